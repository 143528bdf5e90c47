import {
  Blocks,
  Bookmark,
  BookOpen,
  Camera,
  CircleHelp,
  ClipboardPaste,
  Copy,
  Download,
  Film,
  FingerprintPattern,
  FolderOpen,
  Info,
  Keyboard,
  Menu as MenuIcon,
  Plus,
  Puzzle,
  ScrollText,
  Tag,
  Type,
} from 'lucide-react';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../../components/ui/index.ts';
import { showDialog } from '../common/dialogs.ts';
import { showDirecting, showIdentity, showParts } from '../common/panels.ts';
import { copyToClipboard } from '../files/clipboard.ts';
import { pickPattern } from '../files/opening.ts';
import { savePng } from '../pictures/png.ts';
import { newBoard, useSession } from '../saving/session.ts';

export function FileMenuItems() {
  const t = useTranslate();
  const store = useLifeStore();
  const session = useSession();
  return (
    <>
      <MenuItem icon={Plus} shortcut="M" onSelect={() => newBoard(session)}>
        {t('New board')}
      </MenuItem>
      <MenuItem icon={FolderOpen} shortcut="Ctrl+O" onSelect={() => pickPattern(store)}>
        {t('Open a file…')}
      </MenuItem>
      <MenuItem icon={ClipboardPaste} shortcut="Ctrl+V" onSelect={() => showDialog('paste')}>
        {t('Paste or type a pattern…')}
      </MenuItem>
      <MenuItem icon={Type} onSelect={() => showDialog('tracing')}>
        {t('Text or a picture as cells…')}
      </MenuItem>
      <MenuItem icon={ScrollText} onSelect={() => showDialog('rules')}>
        {t('My rules…')}
      </MenuItem>
      <MenuItem icon={Info} onSelect={() => showDialog('about')}>
        {t('About this pattern')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Bookmark} shortcut="Ctrl+S" onSelect={() => showDialog('save')}>
        {t('Save to My patterns…')}
      </MenuItem>
      <MenuItem icon={Copy} shortcut="Ctrl+C" onSelect={() => void copyToClipboard(store)}>
        {t('Copy as RLE')}
      </MenuItem>
      <MenuItem icon={Download} onSelect={() => showDialog('download')}>
        {t('Download…')}
      </MenuItem>
    </>
  );
}

export function MainMenu() {
  const t = useTranslate();
  const store = useLifeStore();
  return (
    <Menu label={t('Menu')} trigger={<IconButton icon={MenuIcon} label={t('Menu')} tipAt="below" />}>
      <FileMenuItems />
      <MenuSeparator />
      <MenuItem icon={Tag} onSelect={() => showDirecting(true)}>
        {t('Label, frame and loop')}
      </MenuItem>
      <MenuItem icon={Puzzle} onSelect={() => showDialog('task')}>
        {t('Make a task…')}
      </MenuItem>
      <MenuItem icon={FingerprintPattern} shortcut="O" onSelect={showIdentity}>
        {t('Identify the object')}
      </MenuItem>
      <MenuItem icon={Blocks} onSelect={showParts}>
        {t('What is it made of?')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Camera} onSelect={() => savePng(store.getState())}>
        {t('Save the view as PNG')}
      </MenuItem>
      <MenuItem icon={Film} onSelect={() => showDialog('gif')}>
        {t('Make an animated GIF…')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={CircleHelp} onSelect={() => showDialog('learn')}>
        {t('How it works')}
      </MenuItem>
      <MenuItem icon={BookOpen} onSelect={() => showDialog('glossary')}>
        {t('Glossary')}
      </MenuItem>
      <MenuItem icon={Keyboard} shortcut="?" onSelect={() => showDialog('shortcuts')}>
        {t('Keyboard shortcuts')}
      </MenuItem>
    </Menu>
  );
}
