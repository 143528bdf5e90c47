// The fast path of the RLE reader. A soup's marks come in no order that a processor could predict, so in
// `gather` a digit, a dead run and a live run all take the same path, and differ only in their masks.
import { ALIVE } from '../../life/cell.ts';
import { LEAF_SIDE } from '../../plane/quadtree.ts';
import type { Painter } from './painter.ts';

/** A place in the text, and the cell that comes next there. */
export interface Cursor {
  at: number;
  x: number;
  y: number;
}

const DOLLAR = 36;
const ZERO = 48;
const BEFORE_A = 64;
/** What a character is. A dead mark is 0. */
const DIGIT = 1;
const LIVE = 2;
const BLANK = 4;
const OTHER = 8;
const LONGEST_GAP = 255;
const STRETCH = 4096;
/** Keeps the sum of all the runs in the largest input far below 2^53. */
const LONGEST_RUN = 1e7;

function kindsOfCharacters(): Uint8Array {
  const kinds = new Uint8Array(128).fill(OTHER).fill(DIGIT, ZERO, ZERO + 10);
  const marks = { b: 0, '.': 0, o: LIVE, A: LIVE, ' ': BLANK, '\n': BLANK, '\r': BLANK };
  for (const [mark, kind] of Object.entries(marks)) kinds[mark.charCodeAt(0)] = kind;
  return kinds;
}

/** Part of a row, 16 cells to a piece. A piece's upper half spills over into the next. */
class Stretch {
  readonly kinds = kindsOfCharacters();
  readonly pieces = new Int32Array((STRETCH + LONGEST_GAP) / LEAF_SIDE + 3);
  column = 0;
  /** A count that still waits for its mark. */
  count = 0;
  cells = 0;

  /** Takes short two-state runs, and says where it met something else. It stays small, so that it compiles early. */
  gather(text: string, from: number, end: number): number {
    const { kinds, pieces } = this;
    let { column, count } = this;
    let cells = 0;
    let at = from;
    for (; at < end && column < STRETCH; at++) {
      const code = text.charCodeAt(at);
      const kind = kinds[code > 127 ? 0 : code]!;
      if (kind === BLANK) continue;
      const digit = -(kind & DIGIT);
      const length = (count + ((count - 1) >>> 31)) & ~digit;
      const live = length & -(kind >> 1);
      if (kind === OTHER || live > LEAF_SIDE || count > LONGEST_GAP || (count | (code ^ ZERO)) === 0) break;
      pieces[column >> 4]! |= ((1 << live) - 1) << (column & 15);
      count = (count * 10 + code - ZERO) & digit;
      column += length;
      cells += live;
    }
    this.column = column;
    this.count = count;
    this.cells = cells;
    return at;
  }

  /** Paints what was gathered, whose first piece starts at `left`. */
  flush(painter: Painter, left: number, y: number): void {
    const { pieces } = this;
    painter.count(this.cells);
    for (let i = 0, bits = 0; i <= this.column >> 4; i++, bits >>= LEAF_SIDE) {
      bits |= pieces[i]!;
      pieces[i] = 0;
      if (bits & 0xffff) painter.tiles.add(left + i * LEAF_SIDE, y, bits & 0xffff, ALIVE);
    }
  }
}

export type Skim = typeof skim;

let shared: Stretch | undefined;

/**
 * Paints the common items up to `end`, and stops before any other. Rows start at `left`, and the states below
 * `states` stand for themselves.
 */
export function skim(
  text: string,
  cursor: Cursor,
  end: number,
  painter: Painter,
  left: number,
  states: number,
): void {
  const stretch = (shared ??= new Stretch());
  // A refusal may have left cells behind.
  stretch.pieces.fill(0);
  let { at, x, y } = cursor;
  let count = 0;
  while (at < end) {
    const start = x - (stretch.column = x & 15);
    stretch.count = count;
    at = stretch.gather(text, at, end);
    if (stretch.cells > 0) stretch.flush(painter, start, y);
    x = start + stretch.column;
    count = stretch.count;

    const code = at < end ? text.charCodeAt(at) : 0;
    const kind = stretch.kinds[code] ?? OTHER;
    const state = kind === OTHER ? code - BEFORE_A : kind >> 1;
    if (kind === DIGIT) {
      if (count > LONGEST_RUN || (count === 0 && code === ZERO)) break;
      count = count * 10 + code - ZERO;
    } else if (code === DOLLAR) {
      x = left;
      y += count || 1;
      count = 0;
    } else if (kind !== BLANK) {
      if (kind === OTHER && (state < 1 || state > 24 || state >= states)) break;
      if (state) painter.run(x, y, count || 1, state);
      x += count || 1;
      count = 0;
    }
    at++;
  }
  if (count > 0) while (at > cursor.at && /[\d\s]/.test(text[at - 1]!)) at--;
  cursor.at = at;
  cursor.x = x;
  cursor.y = y;
}
