import * as Radix from '@radix-ui/react-dropdown-menu';
import type { LucideIcon } from 'lucide-react';
import { createContext, useContext, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { ButtonProps } from './Button.tsx';
import { usePopup } from './Popover.tsx';
import { TopLayer } from './Scope.tsx';

interface MenuProps {
  label: string;
  trigger: ReactElement<ButtonProps>;
  children: ReactNode;
}

const CloseContext = createContext(() => {});

/** A list of commands, worked by the arrow keys or by typing a command's first letters. */
export function Menu({ label, trigger, children }: MenuProps) {
  const { open, setOpen, button, content, close } = usePopup(label, 'pt:w-max pt:min-w-56 pt:p-1.5');

  function keepKey(event: KeyboardEvent) {
    // A letter finds a command here, and must not also run the page's shortcut.
    event.stopPropagation();
    if (event.key === 'Tab') close();
  }

  return (
    // A modal menu would add a style element, which the site's policy forbids.
    <Radix.Root open={open} onOpenChange={setOpen} modal={false}>
      <Radix.Trigger asChild ref={button}>
        {trigger}
      </Radix.Trigger>
      {open && (
        <TopLayer>
          {/* On a phone the menu scrolls, and what scrolls must be able to take the focus. */}
          <Radix.Content {...content} loop align="end" tabIndex={0} onKeyDown={keepKey}>
            <CloseContext.Provider value={close}>{children}</CloseContext.Provider>
          </Radix.Content>
        </TopLayer>
      )}
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  shortcut?: string;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, shortcut, disabled, onSelect, children }: MenuItemProps) {
  const close = useContext(CloseContext);
  return (
    <Radix.Item
      disabled={disabled}
      onSelect={() => {
        close();
        onSelect();
      }}
      className="pt:flex pt:min-h-9 pt:cursor-pointer pt:items-center pt:gap-2.5 pt:rounded-md pt:px-2.5 pt:-outline-offset-2 pt:select-none pt:hover:outline-none pt:data-disabled:cursor-default pt:data-disabled:opacity-40 pt:data-highlighted:bg-accent-soft pt:pointer-coarse:min-h-11"
    >
      <Icon size={16} aria-hidden className="pt:text-muted" />
      {children}
      {shortcut && (
        <span aria-hidden className="pt:ml-auto pt:pl-4 pt:text-xs pt:text-muted pt:pointer-coarse:hidden">
          {shortcut}
        </span>
      )}
    </Radix.Item>
  );
}

export const MenuSeparator = () => <hr className="pt:my-1.5 pt:border-t" />;
