import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from './Button.tsx';

interface StepperProps {
  /** From 0; undefined while all are shown. */
  index: number | undefined;
  count: number;
  onChange: (index: number) => void;
}

/** Goes round several things of one kind, one at a time. */
export function Stepper({ index, count, onChange }: StepperProps) {
  const t = useTranslate();
  return (
    <div className="pt:flex pt:items-center pt:justify-between pt:gap-1 pt:self-stretch">
      <Button
        small
        icon={ChevronLeft}
        aria-label={t('The previous one')}
        onClick={() => onChange(((index ?? 0) + count - 1) % count)}
      />
      <span aria-live="polite" className="pt:text-center pt:text-[13px] pt:text-muted">
        {index === undefined ? t('One by one') : t('{number} of {count}', { number: index + 1, count })}
      </span>
      <Button
        small
        icon={ChevronRight}
        aria-label={t('The next one')}
        onClick={() => onChange(((index ?? -1) + 1) % count)}
      />
    </div>
  );
}
