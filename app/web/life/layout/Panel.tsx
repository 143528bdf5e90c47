import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { Button, classes } from '../../../../components/ui/index.ts';

interface PanelProps {
  title: string;
  /** Its height as a sheet, and its width and border as a column. */
  className: string;
  sheet: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A column beside the board, or on a phone a sheet below it. */
export function Panel({ title, className, sheet, onClose, children }: PanelProps) {
  const t = useTranslate();
  const ref = useRef<HTMLElement>(null);
  // A sheet takes the place of the button that opened it.
  useEffect(() => {
    if (sheet) ref.current?.focus();
  }, [sheet]);
  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label={title}
      className={classes(
        'pt:relative pt:flex pt:min-h-0 pt:shrink-0 pt:flex-col pt:bg-surface pt:outline-none',
        sheet && 'pt:rounded-t-2xl pt:border-t pt:shadow-float',
        className,
      )}
    >
      {sheet && (
        <div className="pt:flex pt:items-center pt:justify-between pt:pt-1.5 pt:pr-1.5 pt:pl-4">
          <h2 className="pt:text-base pt:font-semibold">{title}</h2>
          <Button variant="quiet" icon={X} aria-label={t('Close')} onClick={onClose} />
        </div>
      )}
      {children}
    </section>
  );
}
