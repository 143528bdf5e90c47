import { Download, Ellipsis, FolderOpen, Hash, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useSearch, useTranslate } from '../../../hooks/react/index.ts';
import {
  Findings,
  PortraitDialog,
  SearchBar,
  SoupDialog,
  Welcome,
  type ChosenSoup,
} from '../../../components/search/index.ts';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../components/ui/index.ts';
import { pickFile } from '../shell/files.ts';
import { Page } from '../shell/Page.tsx';
import { exportSearch, importSearch, useOverlap } from './haul-files.ts';
import { OverlapDialog } from './OverlapDialog.tsx';
import { StartOverDialog } from './StartOverDialog.tsx';

function SearchMenu({ onSoup, onStartOver }: { onSoup: () => void; onStartOver: () => void }) {
  const t = useTranslate();
  const save = useSearch((state) => state.save);
  const importHaul = useSearch((state) => state.importHaul);
  const hasSoups = useSearch(({ haul }) => Boolean(haul?.soups));
  const isUnreadable = useSearch(({ saveFailure }) => saveFailure !== null);
  return (
    <Menu label={t('Menu')} trigger={<IconButton icon={Ellipsis} label={t('Menu')} tipAt="below-end" />}>
      <MenuItem icon={Download} disabled={!hasSoups} onSelect={() => void exportSearch(save)}>
        {t('Export the search')}
      </MenuItem>
      <MenuItem icon={FolderOpen} onSelect={() => pickFile((file) => void importSearch(file, importHaul))}>
        {t('Import a search…')}
      </MenuItem>
      <MenuItem icon={Hash} onSelect={onSoup}>
        {t('Open a soup by its id…')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} disabled={!hasSoups && !isUnreadable} onSelect={onStartOver}>
        {t('Delete this search…')}
      </MenuItem>
    </Menu>
  );
}

function Results({ onSoup, onPortrait }: { onSoup: (soup: ChosenSoup) => void; onPortrait: () => void }) {
  const haul = useSearch((state) => state.haul);
  if (haul?.soups) return <Findings haul={haul} onSoup={onSoup} onPortrait={onPortrait} />;
  return (
    <div className="pt:flex pt:min-h-0 pt:flex-1 pt:overflow-y-auto">
      {haul && <Welcome onPortrait={onPortrait} />}
    </div>
  );
}

export function SearchPage() {
  const t = useTranslate();
  const { rule } = useSearch(({ choice }) => choice);
  const [dialog, setDialog] = useState<'portrait' | 'start over' | ChosenSoup>();
  const overlap = useOverlap();
  const close = () => setDialog(undefined);
  const showPortrait = () => setDialog('portrait');

  const menu = (
    <SearchMenu onSoup={() => setDialog({ id: '' })} onStartOver={() => setDialog('start over')} />
  );
  return (
    <Page current="search" title={t('Petri: soup search')} header={menu}>
      {/* First for the keyboard, since the gallery has a stop at every card. */}
      <div className="pt:order-1">
        <SearchBar onPortrait={showPortrait} />
      </div>
      <Results onSoup={setDialog} onPortrait={showPortrait} />
      {dialog === 'portrait' && <PortraitDialog rule={rule} onClose={close} />}
      {dialog === 'start over' && <StartOverDialog onClose={close} />}
      {typeof dialog === 'object' && <SoupDialog soup={dialog} onClose={close} />}
      {overlap && <OverlapDialog {...overlap} />}
    </Page>
  );
}
