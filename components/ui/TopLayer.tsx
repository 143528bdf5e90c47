import type { ReactNode } from 'react';
import { classes } from './classes.ts';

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
