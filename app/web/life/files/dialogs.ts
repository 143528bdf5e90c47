import { create } from 'zustand';

type FileDialog = 'paste' | 'download' | 'about' | 'save' | 'share' | 'copy';

export const useFileDialog = create<{ dialog: FileDialog | null }>(() => ({ dialog: null }));

export const showFileDialog = (dialog: FileDialog | null): void => useFileDialog.setState({ dialog });
