import {
  cloneElement,
  createContext,
  useEffect,
  useState,
  type ComponentType,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import type { ButtonProps } from './Button.tsx';
import { NOT_LOADED } from './Deferred.tsx';
import { dropSecondClick } from './double-click.ts';
import { TopLayer } from './TopLayer.tsx';
import { classes, FLOATING } from './classes.ts';

export interface PanelProps {
  button: HTMLElement;
  label: string;
  align?: 'start' | 'center' | 'end';
  className: string;
  /** Closes the panel and leaves the focus where the user has put it. */
  onDismiss: () => void;
  children: ReactNode;
}

interface PopupProps extends Omit<PanelProps, 'button' | 'onDismiss'> {
  kind: 'dialog' | 'menu';
  trigger: ReactElement<ButtonProps>;
  loadPanel: () => Promise<{ default: ComponentType<PanelProps> }>;
}

const PANEL =
  'pt:flex pt:max-h-(--radix-popper-available-height) pt:max-w-[calc(100vw-16px)] pt:flex-col pt:overflow-y-auto pt:outline-none pt:*:shrink-0';

/** Closes the surrounding popover or menu, and returns the focus to its button. */
export const ClosePopup = createContext(() => {});

function NotLoaded() {
  const t = useTranslate();
  return (
    <p
      role="alert"
      className={classes(FLOATING, 'pt:fixed pt:inset-x-3 pt:top-16 pt:mx-auto pt:w-fit pt:p-3')}
    >
      {t(NOT_LOADED)}
    </p>
  );
}

/**
 * A button and the panel that it opens. Radix weighs 30 kB, so the panel is fetched when the pointer or the focus
 * reaches the button. `lazy` is not used, because React would hold the first opening back for 300 ms.
 */
export function Popup({ kind, trigger, loadPanel, className, ...rest }: PopupProps) {
  const [Panel, setPanel] = useState<ComponentType<PanelProps>>();
  const [button, setButton] = useState<HTMLElement | null>(null);
  const load = () =>
    void loadPanel().then(
      (module) => setPanel(() => module.default),
      () => setPanel(() => NotLoaded),
    );
  const toggle = ({ currentTarget }: MouseEvent<HTMLElement>) => {
    load();
    setButton(button ? null : currentTarget);
  };
  const dismiss = () => setButton(null);
  // Radix would return the focus on a timer, too late for a dialog that notes where to give it back.
  const close = () => {
    dismiss();
    button?.focus();
  };

  useEffect(() => {
    if (!button) return;
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      close();
    };
    const closeWithoutDrawing = (event: PointerEvent) => {
      const [target] = event.composedPath();
      if (!(target instanceof Element) || !target.matches('.petri canvas:not([role=dialog] *)')) return;
      event.stopPropagation();
      dropSecondClick(event);
      dismiss();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('keydown', closeOnEscape, options);
    addEventListener('pointerdown', closeWithoutDrawing, options);
    return () => listening.abort();
  });

  return (
    <ClosePopup.Provider value={close}>
      {cloneElement(trigger, {
        'aria-haspopup': kind,
        'aria-expanded': button !== null,
        onPointerEnter: load,
        onFocus: load,
        onClick: toggle,
      })}
      {button && Panel && (
        <TopLayer>
          <Panel
            {...rest}
            button={button}
            className={classes(FLOATING, PANEL, className)}
            onDismiss={dismiss}
          />
        </TopLayer>
      )}
    </ClosePopup.Provider>
  );
}
