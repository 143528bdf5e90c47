// A case as unknowns, and the blocks that tie them together. Cells that must be alike are one unknown.
import { likenessesOf } from '../problem.ts';
import { shortPeriod, type Box, type Case } from './cases.ts';

/** A block has the nine cells of the rule's table, from its lowest bit, and the next state of its centre. */
export const SLOTS = 10;
/** In place of an unknown, for a cell outside the box. */
export const OUTSIDE = -1;

export interface Network {
  /** For each cell, by `cellIndex`. Unknowns are numbered in the order in which they are guessed. */
  readonly unknownOf: Int32Array;
  /** A cell of each unknown. */
  readonly cellOf: readonly number[];
  /** The unknown in each slot of each block. */
  readonly slots: readonly number[];
}

/** A generation past the last is an earlier one, moved. */
export function cellIndex(box: Box, x: number, y: number, generation: number): number {
  const { width, height, period } = box;
  if (generation >= period) return cellIndex(box, x - box.dx, y - box.dy, generation - period);
  return x < 0 || y < 0 || x >= width || y >= height ? OUTSIDE : (generation * height + y) * width + x;
}

function forEachCell(
  { width, height, period }: Box,
  visit: (x: number, y: number, generation: number) => void,
) {
  for (let generation = 0; generation < period; generation++) {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(x, y, generation);
  }
}

/** Gives the least of the cells that a cell must be like, which may be `OUTSIDE`. */
function leastAlike(box: Box, { quiet }: Case): (cell: number) => number {
  const links = new Map<number, number>();
  const least = (cell: number): number => (links.has(cell) ? least(links.get(cell)!) : cell);
  function join(one: number, other: number) {
    const [a, b] = [least(one), least(other)];
    if (a !== b) links.set(Math.max(a, b), Math.min(a, b));
  }
  for (const { generations, imageOf } of likenessesOf(box)) {
    forEachCell(box, (x, y, generation) => {
      const image = imageOf({ x, y });
      join(cellIndex(box, x, y, generation), cellIndex(box, image.x, image.y, generation + generations));
    });
  }
  const short = shortPeriod(box);
  for (const { x, y } of quiet) {
    for (let generation = short; generation < box.period; generation++) {
      join(cellIndex(box, x, y, generation), cellIndex(box, x, y, generation - short));
    }
  }
  return least;
}

function slotsOf(box: Box, unknownOf: Int32Array): number[] {
  const { width, height, period, dx, dy } = box;
  const likenesses = likenessesOf(box);
  const at = (x: number, y: number, generation: number) => {
    const cell = cellIndex(box, x, y, generation);
    return cell === OUTSIDE ? OUTSIDE : unknownOf[cell]!;
  };
  const hasEarlierImage = (x: number, y: number, generation: number) =>
    likenesses.some(({ generations, imageOf }) => {
      if (generations > 0) return generation >= generations;
      const image = imageOf({ x, y });
      return image.y < y || (image.y === y && image.x < x);
    });
  const slots: number[] = [];
  for (let y = Math.min(-1, dy); y <= Math.max(height, height - 1 + dy); y++) {
    for (let x = Math.min(-1, dx); x <= Math.max(width, width - 1 + dx); x++) {
      const here: number[][] = [];
      for (let generation = 0; generation < period; generation++) {
        if (hasEarlierImage(x, y, generation)) continue;
        const block: number[] = [];
        for (let bit = 0; bit < 9; bit++)
          block.push(at(x + 1 - (bit % 3), y + 1 - Math.floor(bit / 3), generation));
        block.push(at(x, y, generation + 1));
        const isRepeat = here.some((other) => other.every((unknown, slot) => unknown === block[slot]));
        if (!isRepeat && block.some((unknown) => unknown !== OUTSIDE)) here.push(block);
      }
      for (const block of here) slots.push(...block);
    }
  }
  return slots;
}

export function networkOf(box: Box, chosen: Case): Network {
  const least = leastAlike(box, chosen);
  const ranks: number[] = [];
  forEachCell(box, (x, y, generation) => ranks.push(chosen.rank(x, y, generation)));
  const unknownOf = new Int32Array(ranks.length).fill(OUTSIDE);
  const cellOf: number[] = [];
  for (const cell of [...ranks.keys()].sort((a, b) => ranks[a]! - ranks[b]!)) {
    const alike = least(cell);
    if (alike === OUTSIDE) continue;
    if (unknownOf[alike] === OUTSIDE) unknownOf[alike] = cellOf.push(alike) - 1;
    unknownOf[cell] = unknownOf[alike]!;
  }
  return { unknownOf, cellOf, slots: slotsOf(box, unknownOf) };
}
