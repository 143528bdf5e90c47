import { Microscope } from 'lucide-react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { useClosePopover } from '../ui/Popover.tsx';

/** For a rule's popover, which it closes to make way for the portrait. */
export function PortraitButton({ onShow }: { onShow: () => void }) {
  const t = useTranslate();
  const close = useClosePopover();
  const show = () => {
    close();
    onShow();
  };
  return (
    <Button icon={Microscope} aria-haspopup="dialog" onClick={show}>
      {t('What lives in this rule?')}
    </Button>
  );
}
