import { Camera, CircleHelp, Film, FingerprintPattern, Keyboard, Menu as MenuIcon, Tag } from 'lucide-react';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../components/ui/index.ts';
import { useLifeStore, useTranslate } from '../../../hooks/react/index.ts';
import { SoupSearchItem } from '../shell/SoupSearchItem.tsx';
import { showDialog } from './dialogs.ts';
import { showDirecting } from './directing/open.ts';
import { FileMenuItems } from './files/FileMenuItems.tsx';
import { showIdentity } from './panels.ts';
import { savePng } from './pictures/png.ts';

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
      <MenuItem icon={FingerprintPattern} shortcut="O" onSelect={showIdentity}>
        {t('Identify the object')}
      </MenuItem>
      <SoupSearchItem />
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
      <MenuItem icon={Keyboard} shortcut="?" onSelect={() => showDialog('shortcuts')}>
        {t('Keyboard shortcuts')}
      </MenuItem>
    </Menu>
  );
}
