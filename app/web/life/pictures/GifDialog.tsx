import { useEffect, useRef, useState } from 'react';
import { Button, Dialog, download, FieldError, TextField } from '../../../../components/ui/index.ts';
import { attempt, msg, Refusal, refuse, type Message } from '../../../../domain/text/index.ts';
import {
  FASTEST_GIF,
  loopOf,
  MAX_FRAMES,
  playedRange,
  playedRate,
  suggestRange,
  type FrameRange,
} from '../../../../domain/view/index.ts';
import { parseGeneration } from '../../../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { chosenLoop, isFutureHidden, pause } from '../../../../hooks/store/index.ts';
import { makeGif, requestedRate } from './gif.ts';
import { useCycle } from './use-cycle.ts';

function RangeSummary({ frames, loop }: FrameRange) {
  const t = useTranslate();
  const requested = useLife(requestedRate);
  const rate = Math.round(playedRate(frames, requested) * 10) / 10;
  return (
    <>
      {loop
        ? t('{frames} {frames|frame|frames}. It loops cleanly, because the period is {period}.', {
            frames,
            period: loop.period,
          })
        : t('{frames} {frames|frame|frames}.', { frames })}
      <span className="pt:block pt:text-muted">
        {requested > FASTEST_GIF
          ? t('It plays at {rate} gen/s, slower than the board, because no GIF can play faster.', { rate })
          : t('It plays at {rate} gen/s.', { rate })}
      </span>
    </>
  );
}

export default function GifDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const { cycle, searching } = useCycle();
  const present = useLife(({ world }) => world.generation);
  const earliest = useLife(({ doc }) => doc.start.generation);
  const [typed, setTyped] = useState<{ from: string; to: string }>();
  const [done, setDone] = useState<number>();
  const [failure, setFailure] = useState<Message>();
  const making = useRef<AbortController>(null);
  useEffect(() => {
    pause(store);
    return () => making.current?.abort();
  }, [store]);

  const loop = useLife(chosenLoop);
  const isHidden = useLife(isFutureHidden);
  const played = typeof loop === 'object' ? playedRange(loop, earliest) : undefined;
  const suggested = played ?? suggestRange(cycle, loop === 'period' ? earliest : present);
  const fields = typed ?? {
    from: String(suggested.from),
    to: String(suggested.from + BigInt(suggested.frames - 1)),
  };
  const range = attempt((): FrameRange => {
    if (isHidden) refuse(msg('The task keeps this back until you have earned it.'));
    const [from, to] = [parseGeneration(fields.from), parseGeneration(fields.to)];
    if (from < earliest) refuse(msg('This pattern starts at generation {earliest}.', { earliest }));
    if (to < from) refuse(msg('The last generation must not come before the first.'));
    if (to - from >= MAX_FRAMES)
      refuse(msg('That is too many frames: the limit is {limit}.', { limit: MAX_FRAMES }));
    const frames = Number(to - from) + 1;
    return { from, frames, loop: loopOf(cycle, from, frames) };
  });

  async function make(chosen: FrameRange) {
    const state = store.getState();
    making.current = new AbortController();
    const { signal } = making.current;
    setDone(0);
    try {
      download(state.doc.name ?? 'petri', 'gif', await makeGif(state, chosen, signal, setDone));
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
  const awaitsLoop = searching && !typed && !played;
  return (
    <Dialog
      title={t('Make an animated GIF')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button
            variant="primary"
            disabled={!range.ok || busy || awaitsLoop}
            onClick={() => range.ok && void make(range.value)}
          >
            {t('Save GIF')}
          </Button>
        </>
      }
    >
      <p className="pt:text-muted">{t('It shows the present view, in its colours.')}</p>
      <fieldset disabled={busy} className="pt:grid pt:grid-cols-2 pt:gap-3">
        <TextField
          data-autofocus
          label={t('First generation')}
          value={fields.from}
          onChange={(from) => setTyped({ ...fields, from })}
        />
        <TextField
          label={t('Last generation')}
          value={fields.to}
          onChange={(to) => setTyped({ ...fields, to })}
        />
      </fieldset>
      {range.ok && (
        <p role="status">{awaitsLoop ? t('Looking for a loop…') : <RangeSummary {...range.value} />}</p>
      )}
      <FieldError>{range.ok ? failure && t(failure) : t(range.error.text)}</FieldError>
      {busy && range.ok && (
        <progress
          aria-label={t('Making the GIF')}
          className="pt:w-full"
          value={done}
          max={range.value.frames}
        />
      )}
    </Dialog>
  );
}
