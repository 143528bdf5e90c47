import { useContext, type ReactElement, type ReactNode } from 'react';
import type { ButtonProps } from './Button.tsx';
import { ClosePopup, Popup, type PanelProps } from './Popup.tsx';

interface PopoverProps {
  label: string;
  /** A Button or IconButton. */
  trigger: ReactElement<ButtonProps>;
  /** Which edge lines up with the button's. */
  align?: PanelProps['align'];
  className?: string;
  children: ReactNode;
}

const loadPanel = () => import('./PopoverPanel.tsx');

export const useClosePopover = () => useContext(ClosePopup);

/** A small form beside a button. Mark a field with `data-autofocus` to start there. */
export function Popover({ className = 'pt:w-80 pt:gap-4 pt:p-4', ...rest }: PopoverProps) {
  return <Popup kind="dialog" loadPanel={loadPanel} className={className} {...rest} />;
}
