import {
  cloneElement,
  createContext,
  useContext,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ButtonProps } from './Button.tsx';
import { classes, FLOATING } from './classes.ts';

// A positioning library would add 30 kB to the page's first load, for the few lines of `place`.

const GAP = 8;

interface PopoverProps {
  label: string;
  /** The button that opens it. */
  trigger: ReactElement<ButtonProps>;
  align?: 'start' | 'center' | 'end';
  /** Replaces the width and spacing of a form. */
  className?: string;
  children: ReactNode;
}

const ClosePopover = createContext(() => {});

/** Closes the surrounding popover, and returns focus to its button. */
export const useClosePopover = () => useContext(ClosePopover);

/** On whichever side of the button has more room, and never off the screen. */
function place(panel: HTMLElement, button: Element, align: PopoverProps['align']) {
  const anchor = button.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const slack = anchor.width - panel.offsetWidth;
  const left = anchor.left + (align === 'start' ? 0 : align === 'end' ? slack : slack / 2);
  const below = innerHeight - anchor.bottom >= anchor.top;
  Object.assign(panel.style, {
    left: `${Math.max(GAP, Math.min(left, clientWidth - panel.offsetWidth - GAP))}px`,
    top: below ? `${anchor.bottom + GAP}px` : 'auto',
    bottom: below ? 'auto' : `${innerHeight - anchor.top + GAP}px`,
    maxHeight: `${(below ? innerHeight - anchor.bottom : anchor.top) - 2 * GAP}px`,
  });
}

export function Popover({
  label,
  trigger,
  align,
  className = 'pt:w-80 pt:gap-4 pt:p-4',
  children,
}: PopoverProps) {
  const [open, setOpen] = useState(false);
  const wrapper = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    wrapper.current?.querySelector('button')?.focus();
  };

  useEffect(() => {
    if (!open) return;
    const whole = wrapper.current!;
    const [button, panel] = [whole.firstElementChild as HTMLElement, whole.lastElementChild as HTMLElement];
    if (typeof panel.showPopover === 'function') {
      // The top layer escapes any ancestor that scrolls or clips.
      panel.popover = 'manual';
      panel.showPopover();
    }
    const reposition = () => place(panel, button, align);
    reposition();
    (panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel).focus();

    const closeIfOutside = (event: Event) => {
      if (event.composedPath().includes(whole)) return;
      setOpen(false);
      // The press was meant to close this, not to draw.
      if (event.type === 'pointerdown' && event.target instanceof HTMLCanvasElement) event.stopPropagation();
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      setOpen(false);
      button.focus();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('pointerdown', closeIfOutside, options);
    addEventListener('focusin', closeIfOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    addEventListener('resize', reposition, options);
    addEventListener('scroll', reposition, options);
    return () => listening.abort();
  }, [open, align]);

  return (
    <div ref={wrapper} className="pt:contents">
      {cloneElement(trigger, {
        'aria-haspopup': 'dialog',
        'aria-expanded': open,
        onClick: () => setOpen(!open),
      })}
      {open && (
        <div
          role="dialog"
          aria-label={label}
          tabIndex={-1}
          className={classes(
            FLOATING,
            'pt:fixed pt:right-auto pt:z-50 pt:flex pt:max-w-[calc(100vw-16px)] pt:flex-col pt:overflow-y-auto pt:outline-none pt:*:shrink-0',
            className,
          )}
        >
          <ClosePopover.Provider value={close}>{children}</ClosePopover.Provider>
        </div>
      )}
    </div>
  );
}
