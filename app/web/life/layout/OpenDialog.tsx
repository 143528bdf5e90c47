import { lazy } from 'react';
import { Deferred } from '../../../../components/ui/index.ts';
import { showDialog, useDialog } from '../common/dialogs.ts';
import { reportFailedPart } from '../../shell/offline.ts';

const DIALOGS = {
  learn: lazy(() => import('../../../../components/learn/HowItWorks.tsx')),
  shortcuts: lazy(() => import('../keyboard/ShortcutsDialog.tsx')),
  gif: lazy(() => import('../pictures/GifDialog.tsx')),
  paste: lazy(() => import('../files/PasteDialog.tsx')),
  tracing: lazy(() => import('../tracing/TracingDialog.tsx')),
  copy: lazy(() => import('../files/CopyDialog.tsx')),
  download: lazy(() => import('../files/DownloadDialog.tsx')),
  about: lazy(() => import('../files/AboutDialog.tsx')),
  choice: lazy(() => import('../files/ChoiceDialog.tsx')),
  shelf: lazy(() => import('../shelves/ShelfDialog.tsx')),
  glossary: lazy(() => import('../../../../components/library/glossary/Glossary.tsx')),
  rules: lazy(() => import('../files/RulesDialog.tsx')),
  save: lazy(() => import('../my-patterns/SaveDialog.tsx')),
  tidy: lazy(() => import('../my-patterns/TidyDialog.tsx')),
  portrait: lazy(() => import('../rules/RulePortrait.tsx')),
  task: lazy(() => import('../tasks/MakeTaskDialog.tsx')),
  share: lazy(() => import('../sharing/ShareDialog.tsx')),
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
