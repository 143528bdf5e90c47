import { create } from 'zustand';

/** The file or the pasted text that is being read. */
export const useReading = create<{ name?: string; progress?: number; cancel: () => void } | null>(() => null);
