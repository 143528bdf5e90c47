import { useEffect, useRef, type ReactNode } from 'react';
import { DEFAULT_NAME, MAX_NAME_LENGTH, type Difficulty, type RoomSetup } from '../../domain/arena/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { FieldError, TextField } from '../ui/fields.tsx';

/** A full room or a busy server is likely to have changed by then. */
const TROUBLE_MILLISECONDS = 60_000;

export const DIFFICULTY_NAMES: Record<Difficulty, Message> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
};

export function describeRoom({ difficulty, livingFood }: RoomSetup): Message {
  const values = { difficulty: DIFFICULTY_NAMES[difficulty] };
  return livingFood
    ? msg('Bots: {difficulty}. The food is alive.', values)
    : msg('Bots: {difficulty}.', values);
}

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
        className="pt:grid pt:grid-cols-1 pt:gap-4 pt:[@media(max-height:480px)]:grid-cols-2 pt:[@media(max-height:480px)]:gap-y-2"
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

export const useCanEnter = (): boolean => useArena(({ server }) => server === 'ready' || server === 'outage');

/** How the attempt to enter a room is going, or why none can be entered. It scrolls into view when it has news. */
export function EntryStatus() {
  const t = useTranslate();
  const server = useArena((state) => state.server);
  const entering = useArena((state) => state.entering);
  const trouble = useArena((state) => state.trouble);
  const { cancelEntry } = useArenaStore().getState();
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (entering || trouble) panel.current!.scrollIntoView({ block: 'nearest' });
    if (!trouble) return undefined;
    const expiry = setTimeout(cancelEntry, TROUBLE_MILLISECONDS);
    return () => clearTimeout(expiry);
  }, [entering, trouble, cancelEntry]);

  function status() {
    if (entering) return t('Connecting…');
    if (server === 'offline') return t('You are offline. Online play resumes when you are connected.');
    if (server === 'unreachable')
      return t('The server cannot be reached. Online play resumes when it answers.');
    return null;
  }

  const text = status();
  return (
    <div
      ref={panel}
      className="pt:flex pt:scroll-my-4 pt:items-center pt:justify-between pt:gap-2 pt:empty:hidden"
    >
      {text ? (
        <p role="status" className="pt:text-[13px] pt:text-muted">
          {text}
        </p>
      ) : (
        <FieldError>{trouble && t(trouble)}</FieldError>
      )}
      {entering && (
        // It slides under the second click of a double click on the button above.
        <Button small variant="quiet" onClick={({ detail }) => detail < 2 && cancelEntry()}>
          {t('Cancel')}
        </Button>
      )}
    </div>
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
