import { CircleHelp, Share2, type LucideIcon } from 'lucide-react';
import { useLife, useTranslate } from '../../../../hooks/react/index.ts';
import { Button } from '../../../../components/ui/index.ts';
import { showDialog, type DialogName } from '../common/dialogs.ts';
import { MainMenu } from './MainMenu.tsx';
import { LibraryButton, StatsButton } from './PanelButtons.tsx';

/** It keeps only its icon in a narrow window. */
function DialogButton({ icon, label, dialog }: { icon: LucideIcon; label: string; dialog: DialogName }) {
  return (
    <Button
      variant="quiet"
      icon={icon}
      aria-label={label}
      className="pt:max-lg:px-2.25"
      onClick={() => showDialog(dialog)}
    >
      <span className="pt:max-lg:hidden">{label}</span>
    </Button>
  );
}

export function Header({ wide }: { wide: boolean }) {
  const t = useTranslate();
  const { name, author, notes } = useLife(({ doc }) => doc);
  return (
    <>
      {wide && (
        <>
          <div className="pt:ml-3">
            <LibraryButton />
          </div>
          <p className="pt:min-w-0 pt:flex-1 pt:truncate pt:px-3 pt:text-center pt:font-medium" title={notes}>
            {name} <span className="pt:font-normal pt:text-muted">{author}</span>
          </p>
        </>
      )}
      <DialogButton icon={CircleHelp} label={t('How it works')} dialog="learn" />
      <DialogButton icon={Share2} label={t('Share')} dialog="share" />
      {wide && <StatsButton />}
      <MainMenu />
    </>
  );
}
