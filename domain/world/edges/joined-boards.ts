// Finite boards whose edges are joined with a twist, a shift or a turn. Copies of such a board tile the plane, so
// the cell at any position follows from which copy it lies in, and where in that copy.
import { modulo } from '../../cells/arithmetic.ts';
import type { Point } from '../../cells/geometry.ts';
import type { FiniteTopology, Surface } from '../topology.ts';

/** The horizontal edges are the top and the bottom. */
export type Edges = 'horizontal' | 'vertical';

/** A Klein bottle or a shifted torus: one pair of edges is twisted, shifted along itself, or both. */
export interface JoinedPair extends Surface {
  readonly edges: Edges;
  readonly shift: number;
}

/** Along one axis: a position within its copy of the board, and which copy that is. */
function placeAlong(position: bigint, cells: number) {
  const size = BigInt(cells);
  const within = modulo(position, size);
  const copy = (position - within) / size;
  return { size, within, copy, odd: copy % 2n !== 0n, reversed: size - 1n - within };
}

type AxisPlace = ReturnType<typeof placeAlong>;
type CellAt = (topology: FiniteTopology, at: Point) => Point;

/** `moved` gives the position along the joined edges, once they have been crossed. */
const acrossPair =
  (moved: (along: AxisPlace, across: AxisPlace, shift: bigint) => bigint): CellAt =>
  ({ width, height, surface }, at) => {
    const { edges, shift } = surface as JoinedPair;
    const [x, y] = [placeAlong(at.x, width), placeAlong(at.y, height)];
    return edges === 'horizontal'
      ? { x: modulo(moved(x, y, BigInt(shift)), x.size), y: y.within }
      : { x: x.within, y: modulo(moved(y, x, BigInt(shift)), y.size) };
  };

export const onShiftedTorus = acrossPair((along, across, shift) => along.within + across.copy * shift);

/** The shift goes the way that Golly runs it, which is opposite to the picture in its manual. */
export const onKleinBottle = acrossPair((along, across, shift) =>
  across.odd ? along.reversed - shift : along.within,
);

export const onCrossSurface: CellAt = ({ width, height }, at) => {
  const [x, y] = [placeAlong(at.x, width), placeAlong(at.y, height)];
  return { x: y.odd ? x.reversed : x.within, y: x.odd ? y.reversed : y.within };
};

/** The top edge is joined to the left, and the bottom to the right. */
export const onSphere: CellAt = ({ width, height }, at) => {
  const [x, y] = [placeAlong(at.x, width), placeAlong(at.y, height)];
  const mirrored = { x: x.odd ? x.reversed : x.within, y: y.odd ? y.reversed : y.within };
  return x.odd === y.odd ? mirrored : { x: mirrored.y, y: mirrored.x };
};
