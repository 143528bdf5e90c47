import * as Radix from '@radix-ui/react-tooltip';
import { useEffect, useState, type FocusEvent, type ReactElement } from 'react';
import { TopLayer } from './Scope.tsx';

const PLACES = {
  above: { side: 'top' },
  'above-start': { side: 'top', align: 'start' },
  'above-end': { side: 'top', align: 'end' },
  below: { side: 'bottom' },
  'below-start': { side: 'bottom', align: 'start' },
  'below-end': { side: 'bottom', align: 'end' },
  right: { side: 'right' },
} as const;

/** Where the tooltip goes if there is room. */
export type TipPlace = keyof typeof PLACES;

const DELAY_MS = 350;

/** After a click or a tap, the focus would leave a tooltip up with nothing to take it down. */
function onlyForKeyboard(event: FocusEvent) {
  if (!event.target.matches(':focus-visible') || !matchMedia('(hover: hover)').matches)
    event.preventDefault();
}

interface TooltipProps {
  text: string;
  shortcut?: string;
  place: TipPlace;
  /** While its button has a menu or a popover open. */
  isHidden: boolean;
  children: ReactElement;
}

export function Tooltip({ text, shortcut, place, isHidden, children }: TooltipProps) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen && isHidden) setOpen(false);

  // Radix would cancel the key, and Escape must still close a dialog or reach the page.
  useEffect(() => {
    if (!isOpen) return;
    const close = ({ key }: KeyboardEvent) => key === 'Escape' && setOpen(false);
    addEventListener('keydown', close, true);
    return () => removeEventListener('keydown', close, true);
  }, [isOpen]);

  return (
    <Radix.Provider disableHoverableContent delayDuration={DELAY_MS} skipDelayDuration={0}>
      <Radix.Root open={isOpen} onOpenChange={setOpen}>
        <Radix.Trigger asChild onFocus={onlyForKeyboard}>
          {children}
        </Radix.Trigger>
        {isOpen && (
          <TopLayer className="pt:pointer-events-none">
            <Radix.Content
              {...PLACES[place]}
              sideOffset={8}
              collisionPadding={4}
              className="pt:rounded-md pt:bg-ink pt:px-2 pt:py-1 pt:text-xs pt:font-medium pt:whitespace-pre pt:text-surface"
            >
              {shortcut ? `${text}  ·  ${shortcut}` : text}
            </Radix.Content>
          </TopLayer>
        )}
      </Radix.Root>
    </Radix.Provider>
  );
}
