import { MAX_PLAYER, type ArenaMessage, type PlayerMessage } from '../state/arena.ts';

// The messages of a match as bytes; docs/arena.md gives the layout.

export const MAX_LOG_BYTES = 8 << 20;
const TYPES = ['move', 'split', 'eject', 'join'] as const;
const END_OF_TICK = 0;
/** Leaving is numbered after every other message, so that a log of version 1 reads as it is. */
const FIRST_LEAVE = 1 + (MAX_PLAYER + 1) * TYPES.length;

function numbersOf(message: PlayerMessage): number[] {
  if (message.type === 'leave') return [FIRST_LEAVE + message.player];
  const head = 1 + message.player * TYPES.length + TYPES.indexOf(message.type);
  if (message.type === 'move') return [head, message.x, message.y];
  if (message.type !== 'join') return [head];
  const codePoints = Array.from(message.name, (character) => character.codePointAt(0)!);
  return [head, codePoints.length, ...codePoints];
}

/** Writes into one buffer of a fixed size, so that a match of any length takes the same memory. */
export function createMessageLog(capacity = MAX_LOG_BYTES) {
  const bytes = new Uint8Array(capacity);
  let length = 0;
  let full = false;
  return {
    /** Adds the queue of one tick. False if it did not fit, and from then on. */
    record(queue: readonly ArenaMessage[]): boolean {
      if (full) return false;
      let end = length;
      const numbers = queue.flatMap((message) => (message.type === 'food' ? [] : numbersOf(message)));
      for (let number of [...numbers, END_OF_TICK]) {
        for (; number > 127; number >>>= 7) bytes[end++] = 128 | (number & 127);
        bytes[end++] = number;
      }
      full = end > capacity;
      if (!full) length = end;
      return !full;
    },
    clear(): void {
      length = 0;
      full = false;
    },
    bytes: (): Uint8Array => bytes.slice(0, length),
  };
}

/** The messages of the tick that starts at an offset, and where the next starts; null if the bytes make no sense. */
export function readTick(
  log: Uint8Array,
  offset: number,
): { messages: PlayerMessage[]; next: number } | null {
  let next = offset;
  let valid = true;
  const read = (most: number): number => {
    for (let number = 0, shift = 0; shift < 21 && next < log.length; shift += 7) {
      const byte = log[next++]!;
      number |= (byte & 127) << shift;
      if (number > most) break;
      if (byte < 128) return number;
    }
    valid = false;
    return 0;
  };
  const messages: PlayerMessage[] = [];
  for (;;) {
    const head = read(FIRST_LEAVE + MAX_PLAYER);
    if (!valid || messages.length > 4 * MAX_PLAYER) return null;
    if (head === END_OF_TICK) return { messages, next };
    const player = Math.floor((head - 1) / TYPES.length);
    const type = TYPES[(head - 1) % TYPES.length]!;
    if (head >= FIRST_LEAVE) messages.push({ type: 'leave', player: head - FIRST_LEAVE });
    else if (type === 'move') messages.push({ type, player, x: read(0xffff), y: read(0xffff) });
    else if (type !== 'join') messages.push({ type, player });
    else {
      const codePoints = Array.from({ length: read(64) }, () => read(0x10ffff));
      messages.push({ type, player, name: String.fromCodePoint(...codePoints) });
    }
  }
}
