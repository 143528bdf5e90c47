import { lowestBit } from '../../cells/arithmetic.ts';
import type { Point } from '../../cells/geometry.ts';
import { LEAF_SIDE, leafState, occupiedRow } from '../../cells/tree/quadtree.ts';
import { placedLeaves } from '../../cells/tree/walk.ts';
import { isPlane, treeOf, type World } from '../../world/world.ts';
import { inReadingOrder, COORDINATE_LIMIT, type TrackedCell } from './tracked-cells.ts';

/** A compact pattern evolves as its world does until something can have moved this many cells. */
export const MARGIN = 2 ** 14;
const WIDEST_GAP = 2 * (MARGIN + LEAF_SIDE);

/** A world's cells with small coordinates, and the way back to the real ones. */
export interface CompactPattern {
  readonly cells: TrackedCell[];
  realPosition(x: number, y: number): Point;
}

/** Narrows the gaps along one axis that nothing could cross without passing the margin. */
function compactAxis(coordinates: readonly bigint[]) {
  const sorted = [...new Set(coordinates)].sort((a, b) => (a < b ? -1 : 1));
  const near = new Map<bigint, number>();
  const islands: { from: number; offset: bigint }[] = [];
  let at = 0;
  for (const [i, real] of sorted.entries()) {
    const gap = i === 0 ? Infinity : Number(real - sorted[i - 1]!);
    at += Math.min(gap, WIDEST_GAP);
    if (gap > WIDEST_GAP) islands.push({ from: at - MARGIN - 1, offset: real - BigInt(at) });
    near.set(real, at);
  }
  return {
    fits: at + WIDEST_GAP < COORDINATE_LIMIT,
    small: (real: bigint) => near.get(real)!,
    real: (small: number) => BigInt(small) + islands.findLast(({ from }) => from <= small)!.offset,
  };
}

const UNCHANGED = { fits: true, small: Number, real: BigInt };

/** Null for a pattern with too many far-flung parts. */
export function compacted(world: World): CompactPattern | null {
  const tree = treeOf(world);
  const leaves = [...placedLeaves(tree)];
  const axis = (name: 'x' | 'y') =>
    isPlane(world) ? compactAxis(leaves.map((leaf) => leaf[name])) : UNCHANGED;
  const [across, down] = [axis('x'), axis('y')];
  if (!across.fits || !down.fits) return null;
  const cells: TrackedCell[] = [];
  for (const { leaf, x, y } of leaves) {
    const [left, top] = [across.small(x), down.small(y)];
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let bits = occupiedRow(tree, leaf, row); bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        const state = leafState(tree, leaf, column, row);
        cells.push({ x: (left + column) | 0, y: (top + row) | 0, state, part: cells.length });
      }
    }
  }
  return { cells: inReadingOrder(cells), realPosition: (x, y) => ({ x: across.real(x), y: down.real(y) }) };
}
