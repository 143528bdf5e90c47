// Extended Wechsler format, the part of an apgcode after its prefix: five-row strips, a digit a column. Cells of many
// states take several such layers, joined by underscores.
import type { SmallPoint } from '../cells/geometry.ts';

const STRIP_HEIGHT = 5;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const LONGEST_GAP = 39;
const SHORT_GAPS = ['', '0', 'w', 'x'];

function gap(columns: number): string {
  const rest = columns % LONGEST_GAP;
  return 'yz'.repeat((columns - rest) / LONGEST_GAP) + (SHORT_GAPS[rest] ?? `y${DIGITS[rest - 4]}`);
}

/** One layer's code. None of its cells may lie above the corner or to the left of it. */
export function encodeWechsler(cells: readonly SmallPoint[], corner: SmallPoint): string {
  if (cells.length === 0) return '0';
  let [width, height] = [0, 0];
  for (const { x, y } of cells) {
    width = Math.max(width, x - corner.x + 1);
    height = Math.max(height, y - corner.y + 1);
  }
  const strips = Math.ceil(height / STRIP_HEIGHT);
  const columns = new Uint8Array(width * strips);
  for (const { x, y } of cells) {
    const row = y - corner.y;
    columns[Math.floor(row / STRIP_HEIGHT) * width + x - corner.x]! |= 1 << (row % STRIP_HEIGHT);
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

/** The cells of one layer, whose code is made of digits and lower-case letters. */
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
