import type { ReactNode } from 'react';
import { DEFAULT_NAME, MAX_NAME_LENGTH } from '../../domain/arena/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { FieldError, TextField } from '../ui/fields.tsx';

function NameField() {
  const t = useTranslate();
  const name = useArena((state) => state.setup.name);
  const { configure } = useArenaStore().getState();
  return (
    <TextField
      label={t('Your name')}
      placeholder={DEFAULT_NAME}
      value={name}
      maxLength={MAX_NAME_LENGTH}
      enterKeyHint="go"
      onChange={(typed) => configure({ name: typed })}
    />
  );
}

/** Says what the game is, and asks for a name. */
export function EntryForm({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  const t = useTranslate();
  return (
    <>
      <p className="pt:-mt-3 pt:text-muted">
        {t('Swallow anything smaller than you and flee from anything larger. Spiky viruses split big cells.')}
      </p>
      <form
        className="pt:flex pt:flex-col pt:gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <NameField />
        {children}
      </form>
    </>
  );
}

/** How the attempt to enter a room is going, or why the last room was lost. */
export function EntryStatus() {
  const t = useTranslate();
  const isEntering = useArena((state) => state.isEntering);
  const trouble = useArena((state) => state.trouble);
  if (!isEntering) return <FieldError>{trouble && t(trouble)}</FieldError>;
  return (
    <p role="status" className="pt:text-[13px] pt:text-muted">
      {t('Connecting…')}
    </p>
  );
}

export function ControlsHint() {
  const t = useTranslate();
  return (
    <>
      <p className="pt:pointer-coarse:hidden">
        {t('Steer with the mouse or the arrow keys. Space splits, and W ejects mass.')}
      </p>
      <p className="pt:not-pointer-coarse:hidden">
        {t('Hold a finger where you want to go. The buttons split and eject mass.')}
      </p>
    </>
  );
}
