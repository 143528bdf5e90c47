// Makes a total over a neighbourhood cheap. The total of a row of cells is the difference of two running sums, however
// long the row is. With running sums both east and south, a square takes four terms, or taps: one at each corner. With
// sums along the diagonals too, so do other polygons. So a polygon costs the same at any range, and a circle its outline.
import type { Offset } from '../../../cells/cell.ts';
import type { Stencil } from '../../../rules/range/shapes.ts';

/** One term of a total: `factor` times the running sum at this offset from the cell. */
export interface Tap {
  readonly dx: number;
  readonly dy: number;
  readonly factor: number;
}

const EAST: Offset = [1, 0];
const SOUTH: Offset = [0, 1];
const SOUTH_EAST: Offset = [1, 1];
const SOUTH_WEST: Offset = [-1, 1];

export const SUMMED_AREA: readonly Offset[] = [EAST, SOUTH];

const CANDIDATES: readonly (readonly Offset[])[] = [
  [],
  [SOUTH],
  SUMMED_AREA,
  [SOUTH_EAST, SOUTH_WEST],
  [EAST, SOUTH, SOUTH_EAST],
  [EAST, SOUTH_EAST, SOUTH_WEST],
  [EAST, SOUTH, SOUTH_EAST, SOUTH_WEST],
  [EAST, EAST, SOUTH, SOUTH],
  [
    [2, 0],
    [0, 2],
  ],
];

/** No candidate's directions add up to more along either axis. */
export const MAX_DRIFT = 3;
const TAPS_PER_RUNNING_SUM = 3;

function differences({ across, down, weights }: Stencil, directions: readonly Offset[], flipped: boolean) {
  const width = 2 * across + 1;
  const pitch = width + 2 * MAX_DRIFT;
  const factors = new Int32Array(pitch * (2 * down + 2 + MAX_DRIFT));
  for (let y = 0; y <= 2 * down; y++) {
    const start = (flipped ? 2 * down - y : y) * width;
    factors.set(weights.subarray(start, start + width), (y + MAX_DRIFT) * pitch + MAX_DRIFT);
  }
  for (const [dx, dy] of directions) {
    const offset = dy * pitch + dx;
    for (let i = offset; i < factors.length; i++) factors[i - offset]! -= factors[i]!;
  }
  return { factors, pitch };
}

/** The directions of the running sums that make this stencil cheapest. */
export function directionsFor(stencil: Stencil): readonly Offset[] {
  const costs = CANDIDATES.map((directions) => {
    const { factors } = differences(stencil, directions, false);
    let cost = TAPS_PER_RUNNING_SUM * directions.length;
    for (let i = 0; i < factors.length; i++) if (factors[i] !== 0) cost++;
    return cost;
  });
  return CANDIDATES[costs.indexOf(Math.min(...costs))]!;
}

/** The taps come in fours, and first those that go +1, −1, +1, −1, which need no multiplying. */
export function tapsFor(stencil: Stencil, directions: readonly Offset[], flipped: boolean): Tap[] {
  const { factors, pitch } = differences(stencil, directions, flipped);
  const all: Tap[] = [];
  for (let i = 0; i < factors.length; i++) {
    if (factors[i] === 0) continue;
    const dx = (i % pitch) - MAX_DRIFT - stencil.across;
    const dy = Math.floor(i / pitch) - MAX_DRIFT - stencil.down;
    all.push({ dx, dy, factor: factors[i]! });
  }
  const added = all.filter(({ factor }) => factor === 1);
  const taken = all.filter(({ factor }) => factor === -1);
  const paired: Tap[] = [];
  while (added.length > 0 && taken.length > 0) paired.push(added.pop()!, taken.pop()!);
  const others = all.filter(({ factor }) => Math.abs(factor) > 1);
  const taps = paired.concat(added, taken, others);
  while (taps.length % 4 !== 0 || taps.length === 0) taps.push({ dx: 0, dy: 0, factor: 0 });
  return taps;
}
