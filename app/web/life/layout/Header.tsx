import { Share2 } from 'lucide-react';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { Button } from '../../../../components/ui/index.ts';
import { showDialog } from '../common/dialogs.ts';
import { MainMenu } from './MainMenu.tsx';
import { LibraryButton, StatsButton } from './PanelButtons.tsx';

export function Header({ wide }: { wide: boolean }) {
  const t = useTranslate();
  return (
    <>
      {wide && (
        <div className="pt:mr-auto pt:ml-3">
          <LibraryButton />
        </div>
      )}
      <Button
        variant="quiet"
        icon={Share2}
        aria-label={t('Share')}
        className="pt:max-lg:px-2.25"
        onClick={() => showDialog('share')}
      >
        <span className="pt:max-lg:hidden">{t('Share')}</span>
      </Button>
      {wide && <StatsButton />}
      <MainMenu />
    </>
  );
}
