import { useTranslate } from '../../hooks/react/index.ts';
import { Banner } from './Banner.tsx';
import { Button } from './Button.tsx';

interface ProgressBannerProps {
  text: string;
  /** From 0 to 1, if it is known. */
  progress?: number;
  onCancel: () => void;
}

export function ProgressBanner({ text, progress, onCancel }: ProgressBannerProps) {
  const t = useTranslate();
  const actions = (
    <>
      <progress aria-label={text} value={progress} className="pt:w-28" />
      <Button small onClick={onCancel}>
        {t('Cancel')}
      </Button>
    </>
  );
  return <Banner actions={actions}>{text}</Banner>;
}
