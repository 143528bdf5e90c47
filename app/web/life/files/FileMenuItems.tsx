import { Bookmark, ClipboardPaste, Copy, Download, FolderOpen, Info, Plus, ScrollText } from 'lucide-react';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { MenuItem, MenuSeparator } from '../../../../components/ui/index.ts';
import { showDialog } from '../dialogs.ts';
import { newBoard, useSession } from '../saving/session.ts';
import { copyToClipboard } from './clipboard.ts';
import { pickPattern } from './opening.ts';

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
