// A band is some rows of a board, cut out with a margin above and below and stepped as a board of its own. What goes
// wrong at the cuts moves inwards by the rule's reach each generation, and spoils only the margins.
import type { Grid } from '../../cells/grid.ts';
import type { FiniteWorld } from '../../world/world.ts';
import type { BoardEngine } from '../kernels/kernel.ts';

export interface Band {
  /** Its rows of the board. */
  readonly top: number;
  readonly bottom: number;
  /** The same with the margins, which on a torus may lie past the edges. */
  readonly outerTop: number;
  readonly outerBottom: number;
}

export interface SteppedBand {
  readonly grid: Grid;
  readonly changingShare: number;
}

/** Every band starts on an even row, because that decides which way a triangular cell points. */
export function bandsOf({ topology }: FiniteWorld, count: number, reach: number): Band[] {
  const { kind, height } = topology;
  const margin = reach + (reach % 2);
  const cut = (i: number) => (i === count ? height : 2 * Math.floor((i * height) / count / 2));
  const withinWalls = (y: number) => (kind === 'torus' ? y : Math.max(0, Math.min(y, height)));
  return Array.from({ length: count }, (_, i) => ({
    top: cut(i),
    bottom: cut(i + 1),
    outerTop: withinWalls(cut(i) - margin),
    outerBottom: withinWalls(cut(i + 1) + margin),
  }));
}

/** Rows of `from` wrap round. */
function copyRows(from: Grid, fromTop: number, to: Grid, toTop: number, rows: number): void {
  const top = (fromTop + from.height) % from.height;
  const unbroken = Math.min(rows, from.height - top);
  for (let plane = 0; plane < from.depth; plane++) {
    const start = (plane * from.height + top) * from.stride;
    const words = from.words.subarray(start, start + unbroken * from.stride);
    to.words.set(words, (plane * to.height + toTop) * to.stride);
  }
  if (unbroken < rows) copyRows(from, 0, to, toTop + unbroken, rows - unbroken);
}

/** A band as a world of its own, in words that `room` provides. */
export function cutBand(world: FiniteWorld, band: Band, room: (words: number) => Uint32Array): FiniteWorld {
  const { depth, stride } = world.grid;
  const height = band.outerBottom - band.outerTop;
  const grid = { ...world.grid, height, words: room(height * stride * depth) };
  copyRows(world.grid, band.outerTop, grid, 0, height);
  return { ...world, grid, topology: { ...world.topology, height } };
}

/** Writes a stepped band, without its margins, into a draft of the whole board. */
export const pasteBand = (draft: Grid, { top, bottom, outerTop }: Band, stepped: Grid): void =>
  copyRows(stepped, top - outerTop, draft, top, bottom - top);

export function stepBand(engine: BoardEngine, band: FiniteWorld, generations: number): SteppedBand {
  engine.load(band);
  engine.step(generations);
  return { grid: engine.grid(), changingShare: engine.changingShare?.() ?? 1 };
}
