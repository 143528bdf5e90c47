import { HowItWorks } from '../../../components/learn/index.ts';
import { Dialog } from '../../../components/ui/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';

export default function LearnDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  return (
    <Dialog wide title={t('How it works')} onClose={onClose}>
      <HowItWorks onOpened={onClose} />
    </Dialog>
  );
}
