import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons for the foot of the dialog. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The content covers the whole dialog, so an event whose target is the dialog itself is on its backdrop. */
const isOnBackdrop = ({ target, currentTarget }: SyntheticEvent) => target === currentTarget;

/** A modal that is open for as long as it is rendered. Mark a field with `data-autofocus` to start there. */
export function Dialog({ title, onClose, wide, actions, children }: DialogProps) {
  const t = useTranslate();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // A drag that selects text and ends outside also gives a click on the backdrop.
  const pressedBackdrop = useRef(false);
  useEffect(() => {
    const dialog = ref.current!;
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape closes it too
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // StrictMode closes and reopens it, and that late event is not the user's doing.
      onClose={(event) => event.currentTarget.open || onClose()}
      onPointerDown={(event) => {
        pressedBackdrop.current = isOnBackdrop(event);
      }}
      onClick={(event) => pressedBackdrop.current && isOnBackdrop(event) && onClose()}
      className={classes(
        'pt:m-auto pt:max-h-[calc(100dvh-24px)] pt:w-[calc(100vw-24px)] pt:flex-col pt:rounded-2xl pt:border pt:bg-raised pt:shadow-float pt:backdrop:bg-[#0008] pt:open:flex',
        wide ? 'pt:max-w-180' : 'pt:max-w-120',
      )}
    >
      <div className="pt:flex pt:items-center pt:justify-between pt:gap-3 pt:pt-3 pt:pr-3 pt:pl-5">
        <h2 id={titleId} className="pt:text-base pt:font-semibold">
          {title}
        </h2>
        <Button variant="quiet" icon={X} aria-label={t('Close')} onClick={onClose} />
      </div>
      <div
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        className="pt:flex pt:flex-col pt:gap-4 pt:overflow-y-auto pt:px-5 pt:pt-2 pt:pb-5 pt:-outline-offset-2 pt:*:shrink-0"
      >
        {children}
      </div>
      {actions && (
        <div className="pt:flex pt:flex-wrap pt:justify-end pt:gap-2 pt:border-t pt:px-5 pt:py-3">
          {actions}
        </div>
      )}
    </dialog>
  );
}
