import type { LucideIcon } from 'lucide-react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import type { ButtonProps } from './Button.tsx';
import { ItemComponent } from './menu-context.ts';
import { ClosePopup, Popup } from './Popup.tsx';

interface MenuProps {
  label: string;
  trigger: ReactElement<ButtonProps>;
  children: ReactNode;
}

const loadPanel = () => import('./MenuPanel.tsx');

/** A list of commands, worked by the arrow keys or by typing a command's first letters. */
export function Menu(props: MenuProps) {
  return (
    <Popup
      kind="menu"
      loadPanel={loadPanel}
      align="end"
      className="pt:w-max pt:min-w-56 pt:p-1.5"
      {...props}
    />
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
  const Item = useContext(ItemComponent)!;
  const close = useContext(ClosePopup);
  return (
    // oxlint-disable-next-line react/static-components -- it is always the same component
    <Item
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
    </Item>
  );
}

export const MenuSeparator = () => <hr className="pt:my-1.5 pt:border-t" />;
