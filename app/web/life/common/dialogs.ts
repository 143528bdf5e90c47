import { create } from 'zustand';

export type DialogName =
  | 'learn'
  | 'shortcuts'
  | 'gif'
  | 'paste'
  | 'tracing'
  | 'download'
  | 'about'
  | 'save'
  | 'tidy'
  | 'share'
  | 'task'
  | 'copy'
  | 'portrait'
  | 'rules'
  | 'shelf'
  | 'glossary'
  | 'choice';

/** The dialog that is open; there is at most one. */
export const useDialog = create<DialogName | null>(() => null);

export const showDialog = (dialog: DialogName | null): void => useDialog.setState(dialog, true);

const TEXT_ENTRY =
  'dialog, [role=dialog], textarea, select, input:not([type=range], [type=checkbox], [type=radio])';

/** Whether keys and the clipboard belong to a field or a dialog just now, and not to the board. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(TEXT_ENTRY) !== null;
