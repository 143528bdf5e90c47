// Extended Wechsler format, the part of an apgcode after its underscore: five-row strips, a digit a column.
import type { SmallPoint } from '../cells/geometry.ts';

const STRIP_HEIGHT = 5;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const LONGEST_GAP = 39;
const SHORT_GAPS = ['', '0', 'w', 'x'];

function gap(columns: number): string {
  const rest = columns % LONGEST_GAP;
  return 'yz'.repeat((columns - rest) / LONGEST_GAP) + (SHORT_GAPS[rest] ?? `y${DIGITS[rest - 4]}`);
}

/** An orientation's bits say: mirror left to right (1), mirror top to bottom (2), then swap the axes (4). */
function encode(cells: readonly SmallPoint[], orientation: number): string {
  if (cells.length === 0) return '0';
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  const swap = orientation & 4;
  const width = (swap ? bottom - top : right - left) + 1;
  const strips = Math.floor((swap ? right - left : bottom - top) / STRIP_HEIGHT) + 1;
  const columns = new Uint8Array(width * strips);
  for (const { x, y } of cells) {
    const across = orientation & 1 ? right - x : x - left;
    const down = orientation & 2 ? bottom - y : y - top;
    const row = swap ? across : down;
    columns[Math.floor(row / STRIP_HEIGHT) * width + (swap ? down : across)]! |= 1 << (row % STRIP_HEIGHT);
  }
  let code = '';
  for (let strip = 0; strip < strips; strip++) {
    if (strip > 0) code += 'z';
    for (let x = 0, empty = 0; x < width; x++, empty++) {
      const column = columns[strip * width + x]!;
      if (column === 0) continue;
      code += empty ? gap(empty) + DIGITS[column] : DIGITS[column];
      empty = -1;
    }
  }
  return code;
}

/** The code of cells as they lie. */
export const wechslerOf = (cells: readonly SmallPoint[]): string => encode(cells, 0);

/** The canonical code: the shortest over all phases and eight orientations, and the first of those in ASCII. */
export function leastWechsler(phases: readonly (readonly SmallPoint[])[]): string {
  let least = '';
  for (const cells of phases) {
    for (let orientation = 0; orientation < 8; orientation++) {
      const code = encode(cells, orientation);
      if (!least || code.length < least.length || (code.length === least.length && code < least))
        least = code;
    }
  }
  return least || '0';
}

/** The cells of a code made of digits and lower-case letters. */
export function decodeWechsler(code: string): SmallPoint[] {
  const cells: SmallPoint[] = [];
  for (let at = 0, x = 0, top = 0; at < code.length; at++) {
    const mark = code[at]!;
    if (mark === 'z') [x, top] = [0, top + STRIP_HEIGHT];
    else if (mark === 'y') {
      at++;
      x += 4 + DIGITS.indexOf(code[at]!);
    } else if (mark > 'v') x += SHORT_GAPS.indexOf(mark);
    else {
      const column = DIGITS.indexOf(mark);
      for (let row = 0; row < STRIP_HEIGHT; row++) if ((column >> row) & 1) cells.push({ x, y: top + row });
      x++;
    }
  }
  return cells;
}
