import { tick } from '../mechanics/tick.ts';
import type { Arena } from '../state/arena.ts';
import { createMessageLog } from './message-log.ts';
import { fingerprintOf, type Replay } from './replay.ts';

/** A part of a match, with the state that it began in. */
interface LogPart {
  readonly start: Arena;
  readonly log: Uint8Array;
}

const PART_SECONDS = 30;
const PART_BYTES = 128 << 10;
const KEPT_PARTS = 120;
const KEPT_BYTES = 4 << 20;

const bytesIn = (parts: readonly LogPart[]) => parts.reduce((sum, { log }) => sum + log.length, 0);

/** Records a match that may go on for days. It keeps the last hour, or as much of that as fits in `keptBytes`. */
export function createRollingRecorder(seed: number, first: Arena, keptBytes = KEPT_BYTES) {
  const finished: LogPart[] = [];
  const log = createMessageLog(PART_BYTES);
  let start = first;
  let latest = first;

  function beginPart() {
    finished.push({ start, log: log.bytes() });
    while (finished.length > KEPT_PARTS || bytesIn(finished) > keptBytes) finished.shift();
    log.clear();
    start = latest;
  }

  /** The finished parts from the one that holds a tick, or from the earliest that is kept. */
  function finishedSince(since: number): LogPart[] {
    if (start.tick <= since) return [];
    const holder = finished.findLastIndex((part) => part.start.tick <= since);
    return finished.slice(Math.max(0, holder));
  }

  return {
    tick(arena: Arena): Arena {
      const isDue = arena.tick >= start.tick + PART_SECONDS * arena.settings.ticksPerSecond;
      if (isDue || !log.record(arena.queue)) {
        beginPart();
        log.record(arena.queue);
      }
      latest = tick(arena);
      return latest;
    },

    firstTick: (since: number): number => (finishedSince(since)[0]?.start ?? start).tick,

    /** The match as one player saw it, from shortly before a tick or from the earliest that is kept. */
    replay(player: number, since: number): Replay {
      const parts = [...finishedSince(since), { start, log: log.bytes() }];
      const joined = new Uint8Array(bytesIn(parts));
      let offset = 0;
      for (const part of parts) {
        joined.set(part.log, offset);
        offset += part.log.length;
      }
      const opening = parts[0]!.start;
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
