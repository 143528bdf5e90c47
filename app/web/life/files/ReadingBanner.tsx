import { ProgressBanner } from '../../../../components/ui/index.ts';
import { excerpt } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { useReading } from './reading.ts';

export function ReadingBanner() {
  const t = useTranslate();
  const reading = useReading();
  if (!reading) return null;
  const { name, progress, cancel } = reading;
  const text = name ? t('Reading {name}…', { name: excerpt(name) }) : t('Reading the pattern…');
  return (
    <div className="pt:pointer-events-none pt:absolute pt:inset-x-2 pt:top-14 pt:z-30 pt:flex pt:justify-center">
      <ProgressBanner text={text} progress={progress} onCancel={cancel} />
    </div>
  );
}
