import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ButtonProps } from './Button.tsx';
import { Popover, useClosePopover } from './Popover.tsx';

interface MenuProps {
  label: string;
  trigger: ReactElement<ButtonProps>;
  children: ReactNode;
}

/** A popover of commands, each an ordinary button. */
export function Menu({ label, trigger, children }: MenuProps) {
  return (
    <Popover label={label} trigger={trigger} align="end" className="pt:w-max pt:min-w-56 pt:p-1.5">
      {children}
    </Popover>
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
  const close = useClosePopover();
  return (
    <button
      type="button"
      disabled={disabled}
      onClick={() => {
        close();
        onSelect();
      }}
      className="pt:flex pt:min-h-9 pt:items-center pt:gap-2.5 pt:rounded-md pt:px-2.5 pt:enabled:hover:bg-accent-soft pt:disabled:opacity-40 pt:pointer-coarse:min-h-11"
    >
      <Icon size={16} aria-hidden className="pt:text-muted" />
      {children}
      {shortcut && (
        <span aria-hidden className="pt:ml-auto pt:pl-4 pt:text-xs pt:text-muted pt:pointer-coarse:hidden">
          {shortcut}
        </span>
      )}
    </button>
  );
}

export const MenuSeparator = () => <hr className="pt:my-1.5 pt:border-t" />;
