import { create } from 'zustand';

export type DialogName =
  | 'learn'
  | 'shortcuts'
  | 'gif'
  | 'paste'
  | 'download'
  | 'about'
  | 'save'
  | 'tidy'
  | 'share'
  | 'copy'
  | 'portrait'
  | 'rules'
  | 'choice';

/** The dialog that is open; there is at most one. */
export const useDialog = create<DialogName | null>(() => null);

export const showDialog = (dialog: DialogName | null): void => useDialog.setState(dialog, true);
