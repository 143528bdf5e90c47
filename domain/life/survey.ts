// How many cells lie where. It lets a picture from far out cost by its pixels, and a worker can prepare it.
import { nodePopulations } from '../plane/measure.ts';
import type { Quadtree } from '../plane/quadtree.ts';
import { lowBits, lowestBit } from './bits.ts';
import type { Grid } from './grid.ts';

/** A grid is surveyed in squares of 2^4 cells a side. */
export const SURVEY_LEVEL = 4;

/** For fields of 1, 2, 4, 8 and 16 bits: every other field of a word. */
const ALTERNATE = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff];

/** Counted in squares. */
export type Window = readonly [left: number, top: number, columns: number, rows: number];

export const squaresAlong = (cells: number, level: number): number => Math.ceil(cells / 2 ** level);

/**
 * The cells that are not dead in squares of 2^`level` a side, up to 16, row by row.
 * All the squares that share a word are summed at once, each in a field of its own.
 */
export function countSquares(
  { width, height, depth, stride, words }: Grid,
  level: number,
  [left, top, columns, rows]: Window = [0, 0, squaresAlong(width, level), squaresAlong(height, level)],
): Uint16Array {
  const counts = new Uint16Array(columns * rows);
  const [side, mask, field] = [1 << level, ALTERNATE[level]!, lowBits(2 << level)];
  const end = Math.min(stride, squaresAlong((left + columns) * side, 5));
  const spread = (fields: number, row: number, firstColumn: number) => {
    while (fields) {
      const shift = lowestBit(fields) & (-2 << level);
      const column = firstColumn + (shift >> level);
      if (column >= 0 && column < columns) counts[row * columns + column] = (fields >>> shift) & field;
      fields &= ~(field << shift);
    }
  };
  for (let row = Math.max(0, -top); row < rows; row++) {
    const bottom = Math.min(height, (top + row + 1) * side);
    for (let word = Math.max(0, (left * side) >> 5); word < end; word++) {
      let even = 0;
      let odd = 0;
      for (let y = (top + row) * side; y < bottom; y++) {
        let bits = words[y * stride + word]! | 0;
        for (let plane = 1; plane < depth; plane++) bits |= words[(plane * height + y) * stride + word]!;
        if (!bits) continue;
        if (level > 0) bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
        if (level > 1) bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
        if (level > 2) bits = (bits + (bits >>> 4)) & 0x0f0f0f0f;
        if (level > 3) bits = (bits + (bits >>> 8)) & 0x00ff00ff;
        even += bits & mask;
        odd += (bits >>> side) & mask;
      }
      spread(even, row, (word << (5 - level)) - left);
      spread(odd, row, (word << (5 - level)) - left + 1);
    }
  }
  return counts;
}

/** The population of each square of a grid, or of each node of a tree. */
export type Survey = Uint16Array | Float64Array;

const surveys = /* @__PURE__ */ new WeakMap<Grid | Quadtree, Survey>();

export const knownSurvey = (cells: Grid | Quadtree): Survey | undefined => surveys.get(cells);

export const keepSurvey = (cells: Grid | Quadtree, survey: Survey): void => void surveys.set(cells, survey);

export function surveyOf(cells: Grid | Quadtree): Survey {
  if (!surveys.has(cells))
    keepSurvey(cells, 'words' in cells ? countSquares(cells, SURVEY_LEVEL) : nodePopulations(cells));
  return surveys.get(cells)!;
}
