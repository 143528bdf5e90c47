import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../../components/ui/Button.tsx';
import { Dialog } from '../../../../components/ui/Dialog.tsx';
import { download } from '../../../../components/ui/download.ts';
import { FieldError, TextField } from '../../../../components/ui/fields.tsx';
import { parseGeneration } from '../../../../domain/life/generation-text.ts';
import { msg, type Message } from '../../../../domain/text/message.ts';
import { attempt, Refusal, refuse } from '../../../../domain/text/problem.ts';
import { useTranslate } from '../../../../hooks/appearance.tsx';
import { useLife, useLifeStore } from '../../../../hooks/context.ts';
import { pause } from '../../../../hooks/store/playback.ts';
import { loopOf, MAX_FRAMES, suggestFilm, type Film } from './film.ts';
import { makeGif } from './gif.ts';

export default function GifDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const verdict = useLife(({ outlook }) => outlook.fate?.verdict);
  const present = useLife(({ world }) => world.generation);
  const earliest = useLife(({ start }) => start.world.generation);
  const [typed, setTyped] = useState<{ from: string; to: string }>();
  const [done, setDone] = useState<number>();
  const [failure, setFailure] = useState<Message>();
  const making = useRef<AbortController>(null);
  useEffect(() => {
    pause(store);
    return () => making.current?.abort();
  }, [store]);

  const suggested = suggestFilm(verdict, present);
  const range = typed ?? {
    from: String(suggested.from),
    to: String(suggested.from + BigInt(suggested.frames - 1)),
  };
  const film = attempt((): Film => {
    const [from, to] = [parseGeneration(range.from), parseGeneration(range.to)];
    if (from < earliest) refuse(msg('This pattern starts at generation {earliest}.', { earliest }));
    if (to < from) refuse(msg('The last generation must not come before the first.'));
    if (to - from >= MAX_FRAMES)
      refuse(msg('That is too many frames: the limit is {limit}.', { limit: MAX_FRAMES }));
    const frames = Number(to - from) + 1;
    return { from, frames, loop: loopOf(verdict, from, frames) };
  });

  async function make(chosen: Film) {
    const state = store.getState();
    const { signal } = (making.current = new AbortController());
    setDone(0);
    try {
      download(state.start.about?.name ?? 'petri', 'gif', await makeGif(state, chosen, signal, setDone));
      onClose();
    } catch (error) {
      setFailure(
        error instanceof Refusal
          ? error.problem.text
          : msg('The GIF could not be made: {cause}', { cause: String(error) }),
      );
      setDone(undefined);
    }
  }

  const busy = done !== undefined;
  return (
    <Dialog
      title={t('Make an animated GIF')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button
            variant="primary"
            disabled={!film.ok || busy}
            onClick={() => film.ok && void make(film.value)}
          >
            {t('Save GIF')}
          </Button>
        </>
      }
    >
      <p className="pt:text-muted">{t('It shows the present view, with its colours and speed.')}</p>
      <fieldset disabled={busy} className="pt:grid pt:grid-cols-2 pt:gap-3">
        <TextField
          data-autofocus
          label={t('First generation')}
          value={range.from}
          onChange={(from) => setTyped({ ...range, from })}
        />
        <TextField
          label={t('Last generation')}
          value={range.to}
          onChange={(to) => setTyped({ ...range, to })}
        />
      </fieldset>
      {film.ok && (
        <p role="status">
          {film.value.loop
            ? t('{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.', {
                frames: film.value.frames,
                period: film.value.loop.period,
              })
            : t('{frames} {frames|frame|frames}.', { frames: film.value.frames })}
        </p>
      )}
      <FieldError>{film.ok ? failure && t(failure) : t(film.error.text)}</FieldError>
      {busy && film.ok && (
        <progress
          aria-label={t('Making the GIF')}
          className="pt:w-full"
          value={done}
          max={film.value.frames}
        />
      )}
    </Dialog>
  );
}
