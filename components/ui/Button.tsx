import type { LucideIcon } from 'lucide-react';
import { forwardRef, type ComponentPropsWithoutRef } from 'react';
import { classes, TOUCH_TARGET } from './classes.ts';
import { Tooltip, type TipPlace } from './Tooltip.tsx';

const BASE =
  'pt:inline-flex pt:shrink-0 pt:items-center pt:justify-center pt:gap-1.5 pt:rounded-lg pt:font-medium pt:whitespace-nowrap pt:select-none pt:transition-[background-color] pt:disabled:opacity-40';
const PRESSED =
  'pt:aria-pressed:bg-accent-soft pt:aria-pressed:text-accent pt:aria-expanded:bg-accent-soft pt:aria-expanded:text-accent';
const VARIANTS = {
  primary: 'pt:bg-accent pt:text-on-accent pt:enabled:hover:bg-accent/90',
  outline: `pt:border pt:bg-raised pt:enabled:hover:border-edge ${PRESSED}`,
  quiet: `pt:enabled:hover:bg-ink/7 ${PRESSED}`,
};

const SIZES = {
  normal: { text: 'pt:h-9 pt:px-3', icon: 'pt:size-9' },
  small: { text: 'pt:h-8 pt:px-2.5 pt:text-[13px]', icon: 'pt:size-8' },
};

export interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
  tip?: string;
  /** Shown in the tooltip. */
  shortcut?: string;
  tipAt?: TipPlace;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'outline', small, icon: Glyph, tip, shortcut, tipAt = 'above', className, children, ...rest },
  ref,
) {
  const size = SIZES[small ? 'small' : 'normal'][children ? 'text' : 'icon'];
  const button = (
    <button
      type="button"
      ref={ref}
      className={classes(BASE, TOUCH_TARGET, VARIANTS[variant], size, className)}
      {...rest}
    >
      {Glyph && <Glyph size={small ? 16 : 18} aria-hidden />}
      {children}
    </button>
  );
  if (!tip) return button;
  const hasOpenPopup = Boolean(rest['aria-haspopup'] && rest['aria-expanded']);
  return (
    <Tooltip text={tip} shortcut={shortcut} place={tipAt} isHidden={hasOpenPopup}>
      {button}
    </Tooltip>
  );
});

/** A button that shows only an icon; its label is its name and its tooltip. */
export const IconButton = forwardRef<HTMLButtonElement, ButtonProps & { icon: LucideIcon; label: string }>(
  function IconButton({ label, ...rest }, ref) {
    return <Button variant="quiet" ref={ref} aria-label={label} tip={label} {...rest} />;
  },
);
