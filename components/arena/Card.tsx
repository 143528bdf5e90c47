import { useEffect, useId, useRef, type ReactNode } from 'react';

/**
 * A panel over the middle of the arena. It is not modal, so that the header stays in reach.
 * It takes the focus itself: on a button, a last Space meant for a split would dismiss it unread.
 */
export function Card({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('dialog, [role=dialog], [role=menu]'))
      panel.current!.focus({ preventScroll: true });
  }, []);
  return (
    <div className="pt:absolute pt:inset-0 pt:flex pt:overflow-y-auto pt:bg-sunken/45 pt:p-3">
      <section
        ref={panel}
        tabIndex={-1}
        aria-labelledby={titleId}
        className="pt:m-auto pt:flex pt:w-full pt:max-w-92 pt:flex-col pt:gap-4 pt:rounded-2xl pt:border pt:bg-raised pt:p-5 pt:shadow-float pt:outline-none pt:[@media(max-height:480px)]:max-w-160 pt:[@media(max-height:480px)]:gap-3 pt:[@media(max-height:480px)]:py-3"
      >
        <h2 id={titleId} className="pt:text-xl pt:font-semibold pt:wrap-anywhere">
          {title}
        </h2>
        {children}
      </section>
    </div>
  );
}
