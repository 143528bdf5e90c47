import { tick } from '../mechanics/tick.ts';
import type { Arena } from '../state/arena.ts';
import { createMessageLog } from './message-log.ts';
import { fingerprintOf, type Replay } from './replay.ts';

/** A stretch of a match, with the state that it began in. */
interface Stretch {
  readonly start: Arena;
  readonly log: Uint8Array;
}

const STRETCH_SECONDS = 30;
const STRETCH_BYTES = 128 << 10;
const KEPT_STRETCHES = 120;
const KEPT_BYTES = 4 << 20;

const bytesIn = (stretches: readonly Stretch[]) => stretches.reduce((sum, { log }) => sum + log.length, 0);

/** Records a match that may go on for days. It keeps the last hour, or as much of that as fits in `keptBytes`. */
export function createRollingRecorder(seed: number, first: Arena, keptBytes = KEPT_BYTES) {
  const finished: Stretch[] = [];
  const log = createMessageLog(STRETCH_BYTES);
  let start = first;
  let latest = first;

  function beginStretch() {
    finished.push({ start, log: log.bytes() });
    while (finished.length > KEPT_STRETCHES || bytesIn(finished) > keptBytes) finished.shift();
    log.clear();
    start = latest;
  }

  /** The finished stretches from the one that holds a tick, or from the earliest that is kept. */
  function finishedSince(since: number): Stretch[] {
    if (start.tick <= since) return [];
    const holder = finished.findLastIndex((stretch) => stretch.start.tick <= since);
    return finished.slice(Math.max(0, holder));
  }

  return {
    tick(arena: Arena): Arena {
      const isDue = arena.tick >= start.tick + STRETCH_SECONDS * arena.settings.ticksPerSecond;
      if (isDue || !log.record(arena.queue)) {
        beginStretch();
        log.record(arena.queue);
      }
      latest = tick(arena);
      return latest;
    },

    firstTick: (since: number): number => (finishedSince(since)[0]?.start ?? start).tick,

    /** The match as one player saw it, from shortly before a tick or from the earliest that is kept. */
    replay(player: number, since: number): Replay {
      const stretches = [...finishedSince(since), { start, log: log.bytes() }];
      const joined = new Uint8Array(bytesIn(stretches));
      let offset = 0;
      for (const stretch of stretches) {
        joined.set(stretch.log, offset);
        offset += stretch.log.length;
      }
      const opening = stretches[0]!.start;
      return {
        seed,
        settings: first.settings,
        player,
        start: opening,
        ticks: latest.tick - opening.tick,
        log: joined,
        ending: fingerprintOf(latest),
      };
    },
  };
}
