import { lazy } from 'react';
import { Deferred } from '../../../components/ui/Deferred.tsx';
import { withArea } from '../../../hooks/dictionaries.ts';
import { reportFailedPart } from '../shell/offline.ts';
import { showDialog, useDialog } from './dialogs.ts';

const DIALOGS = {
  learn: lazy(() => withArea('library', import('./LearnDialog.tsx'))),
  shortcuts: lazy(() => withArea('dialogs', import('./ShortcutsDialog.tsx'))),
  gif: lazy(() => withArea('dialogs', import('./pictures/GifDialog.tsx'))),
  paste: lazy(() => withArea('dialogs', import('./files/PasteDialog.tsx'))),
  copy: lazy(() => withArea('dialogs', import('./files/CopyDialog.tsx'))),
  download: lazy(() => withArea('dialogs', import('./files/DownloadDialog.tsx'))),
  about: lazy(() => withArea('dialogs', import('./files/AboutDialog.tsx'))),
  save: lazy(() => withArea('dialogs', import('./saving/SaveDialog.tsx'))),
  share: lazy(() => withArea('dialogs', import('./sharing/ShareDialog.tsx'))),
};

const close = () => showDialog(null);

function fail() {
  close();
  reportFailedPart();
}

/** Whichever dialog is open. Each is fetched when it is first asked for. */
export function OpenDialog() {
  const name = useDialog();
  if (!name) return null;
  const Dialog = DIALOGS[name];
  return (
    <Deferred key={name} onFailure={fail}>
      <Dialog onClose={close} />
    </Deferred>
  );
}
