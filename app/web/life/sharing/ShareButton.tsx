import { Share2 } from 'lucide-react';
import { Button } from '../../../../components/ui/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { showDialog } from '../dialogs.ts';

export function ShareButton() {
  const t = useTranslate();
  return (
    <Button
      variant="quiet"
      icon={Share2}
      aria-label={t('Share')}
      className="pt:max-lg:px-2.25"
      onClick={() => showDialog('share')}
    >
      <span className="pt:max-lg:hidden">{t('Share')}</span>
    </Button>
  );
}
