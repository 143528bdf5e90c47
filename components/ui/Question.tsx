import type { ReactNode } from 'react';
import { bringIntoSight } from './fields.tsx';

/** Asked within a form, before a change that would lose something. The children are its answers. */
export function Question({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div
      key={text}
      ref={bringIntoSight}
      className="pt:flex pt:scroll-my-4 pt:flex-wrap pt:gap-2 pt:rounded-lg pt:bg-accent-soft pt:p-3"
    >
      <p role="alert" className="pt:w-full pt:wrap-anywhere">
        {text}
      </p>
      {children}
    </div>
  );
}
