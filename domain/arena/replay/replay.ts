import { post } from '../mechanics/messages.ts';
import { createArena, tick } from '../mechanics/tick.ts';
import { playerCells, type Arena } from '../state/arena.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { createMessageLog, readTick } from './message-log.ts';

/** A whole match. The log holds the bots' messages too, so it does not depend on how they think. */
export interface Replay {
  readonly seed: number;
  readonly settings: ArenaSettings;
  /** Whose match it is: the camera starts on this player, who has the accent colour. */
  readonly player: number;
  /** For a recording that begins in the middle of a match. Any other begins with the arena that the seed gives. */
  readonly start: Arena | null;
  readonly ticks: number;
  readonly log: Uint8Array;
  /** The fingerprint of the last state. */
  readonly ending: number;
}

/** 32-bit FNV-1a over UTF-16 code units. */
export function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Tells two states apart, down to the last bit of a position. Replays store it, so it must never change. */
export function fingerprintOf(arena: Arena): number {
  const cells = [...playerCells(arena), ...arena.ejected].flatMap(({ owner, x, y, mass }) => [
    owner,
    x,
    y,
    mass,
  ]);
  const viruses = arena.viruses.flatMap(({ x, y }) => [x, y]);
  const numbers = Float64Array.from([arena.tick, arena.random, ...cells, ...viruses]);
  return checksumOf(`${new Uint32Array(numbers.buffer).join()};${arena.food.grid.words.join()}`);
}

/** A moment of a replay. */
export interface Playhead {
  readonly arena: Arena;
  readonly offset: number;
}

export const rewound = ({ seed, settings, start }: Replay): Playhead => ({
  arena: start ?? createArena(seed, settings),
  offset: 0,
});

/** One tick on; the same playhead at the end. */
export function playOn(replay: Replay, playhead: Playhead): Playhead {
  const read = readTick(replay.log, playhead.offset);
  return read ? { arena: tick(post(playhead.arena, read.messages)), offset: read.next } : playhead;
}

/** After how many ticks its player is first alive. It is 0 for one who only watched. */
export function entranceOf({ player, start, log }: Replay): number {
  if (start?.players.get(player)?.cells.length) return 0;
  for (let ticks = 1, read = readTick(log, 0); read; ticks++, read = readTick(log, read.next))
    if (read.messages.some((message) => message.type === 'join' && message.player === player)) return ticks;
  return 0;
}

/** Runs the ticks of a match that began as `start` and notes their messages, until the log is full. */
export function createRecorder(seed: number, start: Arena, capacity?: number) {
  const log = createMessageLog(capacity);
  let lastRecorded = start;
  return {
    tick(arena: Arena): Arena {
      const next = tick(arena);
      if (log.record(arena.queue)) lastRecorded = next;
      return next;
    },
    replay: (player: number): Replay => ({
      seed,
      settings: start.settings,
      player,
      start: null,
      ticks: lastRecorded.tick,
      log: log.bytes(),
      ending: fingerprintOf(lastRecorded),
    }),
  };
}
