export { Arena } from './Arena.tsx';
export { PauseButton } from './bars.tsx';
export { BestScoresDialog, ShortcutsDialog } from './dialogs.tsx';
export { isGameKey } from './keyboard.ts';
export { MemberList } from './MemberList.tsx';
