import { HowItWorks } from '../../../components/learn/HowItWorks.tsx';
import { Dialog } from '../../../components/ui/Dialog.tsx';
import { useTranslate } from '../../../hooks/react/appearance.tsx';

export default function LearnDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  return (
    <Dialog wide title={t('How it works')} onClose={onClose}>
      <HowItWorks onOpened={onClose} />
    </Dialog>
  );
}
