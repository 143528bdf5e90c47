import { forwardRef, type ComponentPropsWithoutRef, type CSSProperties, type ReactNode } from 'react';
import { useLanguage, useTheme } from '../../hooks/react/index.ts';
import { classes } from './classes.ts';
import { DOUBLE_CLICK_GUARD } from './double-click.ts';

/** For placing and sizing a component in the host's layout. */
export interface StyleProps {
  className?: string;
  style?: CSSProperties | (CSSProperties & Record<`--petri-${string}`, string>);
}

/** The root of a component: our styles and theme apply inside it, and nowhere else. */
export const Scope = forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(function Scope(
  { className, ...rest },
  ref,
) {
  return (
    <div
      {...rest}
      {...DOUBLE_CLICK_GUARD}
      ref={ref}
      className={classes('petri', className)}
      data-theme={useTheme()}
      lang={useLanguage().code}
    />
  );
});

function show(element: HTMLElement | null) {
  if (!element?.togglePopover) return;
  element.popover = 'manual';
  element.togglePopover(true);
}

/**
 * Draws its children above everything, where no ancestor can clip or cover them. Unlike a portal, it leaves them in
 * place in the document: inside our styles and theme, and inside any modal dialog, fullscreen element or shadow root.
 */
export function TopLayer({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div ref={show} className={classes('pt:fixed pt:z-50 pt:size-0 pt:text-ink', className)}>
      {children}
    </div>
  );
}
