import * as Radix from '@radix-ui/react-popover';
import { useState } from 'react';
import { ExistingButton } from './ExistingButton.tsx';
import type { PanelProps } from './Popup.tsx';

/** Radix would start in the first field, which raises a phone's keyboard. */
function focusOnOpening(event: Event) {
  event.preventDefault();
  const panel = event.currentTarget as HTMLElement;
  const start = panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel;
  start.focus({ preventScroll: true });
}

/** Radix keeps the first side that fits, which is too small for a form that loads or grows later. */
function sideWithMoreRoom(button: HTMLElement): 'top' | 'bottom' {
  const { top, bottom } = button.getBoundingClientRect();
  return top > innerHeight - bottom ? 'top' : 'bottom';
}

export default function PopoverPanel({ button, label, onDismiss, ...rest }: PanelProps) {
  const [side] = useState(() => sideWithMoreRoom(button));
  return (
    <Radix.Root open onOpenChange={onDismiss}>
      <Radix.Trigger asChild>
        <ExistingButton button={button} />
      </Radix.Trigger>
      <Radix.Content
        {...rest}
        aria-label={label}
        side={side}
        sideOffset={8}
        collisionPadding={8}
        onOpenAutoFocus={focusOnOpening}
        onCloseAutoFocus={(event) => event.preventDefault()}
      />
    </Radix.Root>
  );
}
