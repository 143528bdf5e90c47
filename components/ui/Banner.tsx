import { CircleAlert, Info, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from './Button.tsx';
import { classes, FLOATING } from './classes.ts';

interface BannerProps {
  tone?: 'info' | 'error';
  actions?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

/** A short floating message. */
export function Banner({ tone = 'info', actions, onDismiss, children }: BannerProps) {
  const t = useTranslate();
  const Icon = tone === 'error' ? CircleAlert : Info;
  return (
    <div
      className={classes(
        FLOATING,
        'pt:pointer-events-auto pt:flex pt:max-w-140 pt:items-start pt:gap-2 pt:overflow-y-auto pt:py-1 pt:pr-1 pt:pl-3',
      )}
    >
      <Icon
        size={16}
        aria-hidden
        className={classes(
          'pt:mt-2 pt:pointer-coarse:mt-3.5',
          tone === 'error' ? 'pt:text-danger' : 'pt:text-accent',
        )}
      />
      <div className="pt:flex pt:min-w-0 pt:flex-wrap pt:items-center pt:gap-x-2">
        <div
          role={tone === 'error' ? 'alert' : 'status'}
          className="pt:py-1.5 pt:pr-1 pt:pointer-coarse:py-3 pt:wrap-anywhere"
        >
          {children}
        </div>
        {actions}
      </div>
      {onDismiss && <Button small variant="quiet" icon={X} aria-label={t('Dismiss')} onClick={onDismiss} />}
    </div>
  );
}
