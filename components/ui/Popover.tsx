import * as Radix from '@radix-ui/react-popover';
import {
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
import { dropSecondClick } from './double-click.ts';
import { TopLayer } from './Scope.tsx';

const CloseContext = createContext(() => {});

/** Closes the surrounding popover, and returns the focus to its button. */
export const useClosePopover = () => useContext(CloseContext);

/** What a popover and a menu have in common: the props of their Radix parts, and the way to close them. */
export function usePopup(label: string, className: string) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  // Radix returns the focus on a timer, which would take it from whatever the popup has opened meanwhile.
  function close() {
    setOpen(false);
    button.current?.focus();
  }

  // A press on a board only closes the popup, and does not draw.
  useEffect(() => {
    if (!open) return;
    const onPress = (event: PointerEvent) => {
      const [target] = event.composedPath();
      if (!(target instanceof Element) || !target.matches('.petri canvas:not([role=dialog] *)')) return;
      event.stopPropagation();
      dropSecondClick(event);
      setOpen(false);
    };
    addEventListener('pointerdown', onPress, true);
    return () => removeEventListener('pointerdown', onPress, true);
  }, [open]);

  const content = {
    'aria-label': label,
    sideOffset: 8,
    collisionPadding: 8,
    className: classes(
      FLOATING,
      'pt:flex pt:max-h-(--radix-popper-available-height) pt:max-w-[calc(100vw-16px)] pt:flex-col pt:overflow-y-auto pt:outline-none pt:*:shrink-0',
      className,
    ),
    onEscapeKeyDown: close,
    onCloseAutoFocus: (event: Event) => event.preventDefault(),
  };
  return { open, setOpen, button, content, close };
}

/** Radix would start in the first field, which raises a phone's keyboard. */
function focusOnOpening(event: Event) {
  event.preventDefault();
  const panel = event.currentTarget as HTMLElement;
  const start = panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel;
  start.focus({ preventScroll: true });
}

/** Radix keeps the first side that fits, which is too small for a form that grows later. */
function sideWithMoreRoom(button: HTMLElement): 'top' | 'bottom' {
  const { top, bottom } = button.getBoundingClientRect();
  return top > innerHeight - bottom ? 'top' : 'bottom';
}

interface PopoverProps {
  label: string;
  /** A Button or IconButton. */
  trigger: ReactElement<ButtonProps>;
  /** Which edge lines up with the button's. */
  align?: 'start' | 'center' | 'end';
  className?: string;
  children: ReactNode;
}

/** A small form beside a button. Mark a field with `data-autofocus` to start there. */
export function Popover({
  label,
  trigger,
  align,
  className = 'pt:w-80 pt:gap-4 pt:p-4',
  children,
}: PopoverProps) {
  const { open, setOpen, button, content, close } = usePopup(label, className);
  const [side, setSide] = useState<'top' | 'bottom'>();
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger
        asChild
        ref={button}
        onClick={({ currentTarget }) => setSide(sideWithMoreRoom(currentTarget))}
      >
        {trigger}
      </Radix.Trigger>
      {open && (
        <TopLayer>
          <Radix.Content {...content} side={side} align={align} onOpenAutoFocus={focusOnOpening}>
            <CloseContext.Provider value={close}>{children}</CloseContext.Provider>
          </Radix.Content>
        </TopLayer>
      )}
    </Radix.Root>
  );
}
