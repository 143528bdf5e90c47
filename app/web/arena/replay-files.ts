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
import { alertError, createAlertSlot, raiseAlert } from '../shell/alerts.ts';

/** If a room's replay cannot be fetched, the user is told why. */
async function replayOf(store: ArenaStore): Promise<Replay | undefined> {
  try {
    return await store.getState().replay();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    alertError(error.problem.text);
    return undefined;
  }
}

export async function watchOwnMatch(store: ArenaStore): Promise<void> {
  const replay = await replayOf(store);
  if (replay) store.getState().watch(replay);
}

export async function saveReplay(store: ArenaStore): Promise<void> {
  const { arena, start, room } = store.getState();
  const recorded = await replayOf(store);
  if (!recorded) return;
  download(`petri-arena-${recorded.seed}`, 'json', writeReplay(recorded));
  const firstTick = recorded.start?.tick ?? 0;
  if (room ? firstTick <= start.tick : firstTick + recorded.ticks >= arena.tick) return;
  const minutes = Math.floor(recorded.ticks / recorded.settings.ticksPerSecond / 60);
  const text = room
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
