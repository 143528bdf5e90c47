export { Findings } from './Findings.tsx';
export { PortraitDialog } from './PortraitDialog.tsx';
export { SearchBar } from './SearchBar.tsx';
export { CoresButton } from './SearchSettings.tsx';
export { SoupDialog, type ChosenSoup } from './SoupDialog.tsx';
export { Welcome } from './Welcome.tsx';
