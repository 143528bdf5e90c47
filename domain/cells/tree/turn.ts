import { LEAF_LEVEL, LEAF_SIDE, leafState, type NodeId, type Quadtree } from './quadtree.ts';
import { remapped } from './transform.ts';

/** `clockwise` and `anticlockwise` go by the least step that a lattice has, which on squares is a quarter. */
export type Turn = 'clockwise' | 'anticlockwise' | 'flipHorizontal' | 'flipVertical';
/** A half turn is not two flips, because a board of hexagons may allow it and neither of them. */
export type AnyTurn = Turn | 'halfTurn';

/** Where the cell at (x, y) of a square comes from; `last` is the square's last row and column. */
const SOURCES: Record<AnyTurn, (x: number, y: number, last: number) => [number, number]> = {
  clockwise: (x, y, last) => [y, last - x],
  anticlockwise: (x, y, last) => [last - y, x],
  halfTurn: (x, y, last) => [last - x, last - y],
  flipHorizontal: (x, y, last) => [last - x, y],
  flipVertical: (x, y, last) => [x, last - y],
};

/** Rotates or mirrors squares about the top-left corner of the cell at the origin. */
export function turned(tree: Quadtree, turn: AnyTurn): Quadtree {
  const source = SOURCES[turn];
  const order = [0, 1, 2, 3]
    .map((quadrant) => source(quadrant & 1, quadrant >> 1, 1))
    .map(([x, y]) => x + 2 * y);
  const sources = Array.from({ length: LEAF_SIDE ** 2 }, (_, at) =>
    source(at % LEAF_SIDE, at >> LEAF_LEVEL, LEAF_SIDE - 1),
  );
  const stateAt = (leaf: NodeId, x: number, y: number) => {
    const from = sources[y * LEAF_SIDE + x]!;
    return leafState(tree, leaf, from[0], from[1]);
  };
  return remapped(tree, tree.depth, stateAt, order);
}
