import { create } from 'zustand';
import { download } from '../../../components/ui/index.ts';
import {
  MAX_REPLAY_BYTES,
  readReplay,
  REPLAY_TOO_LARGE,
  writeReplay,
  type Replay,
} from '../../../domain/arena/index.ts';
import { excerpt, msg, Refusal, type Message } from '../../../domain/text/index.ts';
import type { ArenaStore } from '../../../hooks/store/index.ts';
import { createAlertSlot, raiseAlert } from '../shell/alerts.ts';

/** A room's replay that is on its way. There is one at a time. */
export const useReplayFetch = create<{ fetching: AbortController | null }>(() => ({ fetching: null }));

const setFetchAlert = createAlertSlot();

/** Shows why a replay could not be fetched, until the connection or the match changes. */
function reportFetchFailure(store: ArenaStore, text: Message): void {
  setFetchAlert({ tone: 'error', text });
  const stop = store.subscribe(({ start, room }, before) => {
    if (start === before.start && room?.isConnected === before.room?.isConnected) return;
    setFetchAlert();
    stop();
  });
}

/** Undefined if it fails or is cancelled. A room's takes the place of any that is still on its way. */
async function replayOf(store: ArenaStore, fetching = new AbortController()): Promise<Replay | undefined> {
  const { signal } = fetching;
  const replay = store.getState().replay(signal);
  if (!(replay instanceof Promise)) return replay;
  setFetchAlert();
  useReplayFetch.getState().fetching?.abort();
  useReplayFetch.setState({ fetching });
  signal.addEventListener('abort', () => useReplayFetch.setState({ fetching: null }));
  try {
    const fetched = await replay;
    return signal.aborted ? undefined : fetched;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) reportFetchFailure(store, error.problem.text);
    return undefined;
  } finally {
    fetching.abort();
  }
}

/** Whoever has meanwhile begun another match or another life no longer wants to leave it. */
export async function watchOwnMatch(store: ArenaStore): Promise<void> {
  const fetching = new AbortController();
  const stop = store.subscribe(({ start, mode }, before) => {
    if (start !== before.start || (mode === 'playing' && before.mode !== 'playing')) fetching.abort();
  });
  const replay = await replayOf(store, fetching).finally(stop);
  if (replay) store.getState().watch(replay);
}

export async function saveReplay(store: ArenaStore): Promise<void> {
  const { arena, start } = store.getState();
  const recorded = await replayOf(store);
  if (!recorded) return;
  download(`petri-arena-${recorded.seed}`, 'json', writeReplay(recorded));
  const firstTick = recorded.start?.tick ?? 0;
  if (recorded.start ? firstTick <= start.tick : firstTick + recorded.ticks >= arena.tick) return;
  const minutes = Math.floor(recorded.ticks / recorded.settings.ticksPerSecond / 60);
  const text = recorded.start
    ? msg('The server keeps only the last {minutes} {minutes|minute|minutes} of this match.', { minutes })
    : msg(
        'The recording is full, so the replay holds the first {minutes} {minutes|minute|minutes} of this match.',
        { minutes },
      );
  raiseAlert({ tone: 'info', text });
}

const setFileAlert = createAlertSlot();

/** If the file cannot be watched, the user is told why. */
export async function readReplayFile(file: File): Promise<Replay | undefined> {
  setFileAlert();
  const showProblem = (cause: Message): undefined => {
    setFileAlert({ tone: 'error', text: msg('{file}: {cause}', { file: excerpt(file.name), cause }) });
  };
  if (file.size > MAX_REPLAY_BYTES) return showProblem(REPLAY_TOO_LARGE);
  const text = await file.text().catch(() => null);
  if (text === null) return showProblem(msg('The browser could not read this file.'));
  const replay = readReplay(text);
  return replay.ok ? replay.value : showProblem(replay.error.text);
}
