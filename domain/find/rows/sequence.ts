// The rows of all a ship's generations in one sequence, after Eppstein's "Searching for Spaceships". Row y of
// generation t stands at period·y + move·t, so that generation `period` falls on generation 0, moved. Each new row is
// then bound by three rows already placed: the two above it, and what the one above becomes.
import { gcd, primeFactors } from '../../cells/arithmetic.ts';
import type { SmallPoint } from '../../cells/geometry.ts';
import type { Phase } from '../answer.ts';
import type { Space } from '../problem.ts';
import { turnedTable } from '../symmetry.ts';

/** Rows from the start of the sequence, each a number with a bit for each cell. */
export type Path = readonly number[];

export interface Sequence {
  readonly space: Space;
  /** How many rows the ship moves in a period. The sequence starts at its front. */
  readonly move: number;
  /** Whether the sequence starts at the bottom of the box. */
  readonly upsideDown: boolean;
  /** How many cells of a row are searched: half of a mirrored ship. */
  readonly columns: number;
  /** So many generations would share each index, and stand one after another instead. */
  readonly sharing: number;
  /** How many of the last rows bear on those to come. When they are all empty, the ship has ended. */
  readonly rememberedRows: number;
}

export function sequenceOf(space: Space): Sequence {
  const { period, dy, width, symmetry } = space;
  const move = Math.abs(dy);
  return {
    space,
    move,
    upsideDown: dy > 0,
    columns: symmetry === 'left-right' ? Math.ceil(width / 2) : width,
    sharing: gcd(period, move),
    rememberedRows: 2 * period + Number(move === period),
  };
}

export const tableOf = ({ space, upsideDown }: Sequence): Uint8Array =>
  upsideDown ? turnedTable(space.rule.table, [1, 0, 0, -1]) : space.rule.table;

/** The index of row 0 of a generation, which may be before 0 or past the period. */
function indexOf({ space: { period }, move, sharing }: Sequence, generation: number): number {
  return move * generation + (Math.floor(((generation + period) * sharing) / period) % sharing);
}

/** The length of a sequence in which every ship that fits the box has ended. */
export const placesInBox = ({ space, move, rememberedRows }: Sequence): number =>
  space.period * (space.height! + move + 1) + rememberedRows;

/** For each index modulo the period, the numbers of the kernel's `Slot`. */
export function slotsOf(sequence: Sequence): number[][] {
  const { space, sharing } = sequence;
  const { period, height = 0 } = space;
  const slots: number[][] = [];
  for (let generation = 0; generation < period; generation++) {
    const index = indexOf(sequence, generation);
    const slot = index % period;
    /** To the row that was in this one's place in the ship a fraction of the period earlier. */
    const back = (fraction: number) => (slot % sharing >= sharing / fraction ? -sharing / fraction : 0);
    slots[slot] = [
      indexOf(sequence, generation - 1) - index,
      indexOf(sequence, generation + 1) - index,
      // No ship that fits the box passes this, though some that stop short of it do not fit.
      index + period * height,
      space.symmetry === 'glide-left-right' ? back(2) : 0,
      ...Array.from(new Set(primeFactors(sharing)), back),
    ];
  }
  return slots;
}

/** A generation from 0 to twice the period, with y counted along the sequence. */
function phaseOf(sequence: Sequence, path: Path, generation: number): Phase {
  const { period, width, symmetry } = sequence.space;
  const start = indexOf(sequence, generation);
  const bitOf = (x: number) =>
    symmetry === 'left-right' ? Math.floor(Math.abs(x - (width - 1) / 2)) : width - 1 - x;
  const cells: SmallPoint[] = [];
  for (let y = Math.ceil(-start / period); start + period * y < path.length; y++) {
    for (let x = 0; x < width; x++) if ((path[start + period * y]! >>> bitOf(x)) & 1) cells.push({ x, y });
  }
  return cells;
}

/** Each generation of a path, placed as generation 0 of a box, and the height that the box needs. */
export function placementsOf(sequence: Sequence, path: Path): { cells: Phase; height: number }[] {
  const { period } = sequence.space;
  const phases = Array.from({ length: 2 * period - 1 }, (_, generation) =>
    phaseOf(sequence, path, generation),
  );
  return phases.slice(0, period).map((cells, start) => {
    const shown = phases.slice(start, start + period);
    const top = Math.min(...shown.map((phase) => phase[0]?.y ?? Infinity));
    const bottom = Math.max(...shown.map((phase) => phase.at(-1)?.y ?? -Infinity));
    return {
      cells: cells.map(({ x, y }) => ({ x, y: sequence.upsideDown ? bottom - y : y - top })),
      height: bottom - top + 1,
    };
  });
}
