import { Download } from 'lucide-react';
import { Button, Dialog } from '../../../components/ui/index.ts';
import { useSearch, useTranslate } from '../../../hooks/react/index.ts';
import { exportSearch } from './haul-files.ts';

export function StartOverDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { choice, save, startOver } = useSearch((state) => state);
  const confirm = () => {
    void startOver();
    onClose();
  };
  const actions = (
    <>
      <Button icon={Download} className="pt:mr-auto" onClick={() => void exportSearch(save)}>
        {t('Export')}
      </Button>
      <Button data-autofocus onClick={onClose}>
        {t('Cancel')}
      </Button>
      <Button variant="primary" onClick={confirm}>
        {t('Delete')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Delete this search?')} actions={actions} onClose={onClose}>
      <p className="pt:wrap-anywhere">
        {t(
          'All that was found under {rule}, {symmetry} will be deleted for good. Export it first to keep a copy.',
          {
            rule: choice.rule.notation,
            symmetry: choice.symmetry,
          },
        )}
      </p>
    </Dialog>
  );
}
