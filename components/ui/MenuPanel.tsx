import * as Radix from '@radix-ui/react-dropdown-menu';
import { useContext, useEffect, useRef, type KeyboardEvent } from 'react';
import { ExistingButton } from './ExistingButton.tsx';
import { ItemComponent } from './menu-context.ts';
import { ClosePopup, type PanelProps } from './Popup.tsx';

export default function MenuPanel({ button, label, onDismiss, children, ...rest }: PanelProps) {
  const close = useContext(ClosePopup);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const firstItem = menu.current!.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])');
    if (button.matches(':focus-visible')) firstItem?.focus({ preventScroll: true });
  }, [button]);

  function keepKey(event: KeyboardEvent) {
    // A letter finds a command here, and must not also run the page's shortcut.
    event.stopPropagation();
    if (event.key === 'Tab') close();
  }

  return (
    // A modal menu would add a style element, which the site's policy forbids.
    <Radix.Root open modal={false} onOpenChange={onDismiss}>
      <Radix.Trigger asChild>
        <ExistingButton button={button} />
      </Radix.Trigger>
      <Radix.Content
        {...rest}
        ref={menu}
        loop
        // On a phone the menu scrolls, and what scrolls must be able to take the focus.
        tabIndex={0}
        aria-label={label}
        aria-labelledby={undefined}
        sideOffset={8}
        collisionPadding={8}
        onKeyDown={keepKey}
        // The button's own click closes the menu.
        onInteractOutside={(event) => button.contains(event.target as Node) && event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <ItemComponent.Provider value={Radix.Item}>{children}</ItemComponent.Provider>
      </Radix.Content>
    </Radix.Root>
  );
}
