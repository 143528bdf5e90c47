import type { ReactNode } from 'react';
import { useTranslate } from '../../hooks/appearance.tsx';
import { Button } from './Button.tsx';
import { classes, FLOATING } from './classes.ts';
import { BOARD_ICONS } from './icons.tsx';

interface BannerProps {
  tone?: 'info' | 'error';
  actions?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

/** A short floating message. */
export function Banner({ tone = 'info', actions, onDismiss, children }: BannerProps) {
  const t = useTranslate();
  const Icon = BOARD_ICONS[tone];
  return (
    <div
      className={classes(
        FLOATING,
        'pt:pointer-events-auto pt:flex pt:max-w-140 pt:items-start pt:gap-2 pt:py-1 pt:pr-1 pt:pl-3',
      )}
    >
      <Icon
        size={16}
        aria-hidden
        className={classes('pt:mt-2', tone === 'error' ? 'pt:text-danger' : 'pt:text-accent')}
      />
      <div className="pt:flex pt:min-w-0 pt:flex-wrap pt:items-center pt:gap-x-2">
        <div role={tone === 'error' ? 'alert' : 'status'} className="pt:py-1.5 pt:pr-1 pt:wrap-anywhere">
          {children}
        </div>
        {actions}
      </div>
      {onDismiss && (
        <Button
          small
          variant="quiet"
          icon={BOARD_ICONS.close}
          aria-label={t('Dismiss')}
          onClick={onDismiss}
        />
      )}
    </div>
  );
}
