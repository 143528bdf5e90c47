import { lowestBit } from '../arithmetic.ts';
import type { Cell } from '../cell.ts';
import {
  childOf,
  halfSide,
  LEAF_SIDE,
  leafState,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from './quadtree.ts';

/** Every occurrence of a leaf, with its top-left corner. */
export function* placedLeaves(tree: Quadtree): Generator<{ leaf: NodeId; x: bigint; y: bigint }> {
  const corner = -halfSide(tree.level);
  const pending = tree.root ? [{ node: tree.root, level: tree.level, x: corner, y: corner }] : [];
  while (pending.length > 0) {
    const { node, level, x, y } = pending.pop()!;
    if (node < 0) {
      yield { leaf: node, x, y };
      continue;
    }
    const half = halfSide(level);
    for (const quadrant of [3, 2, 1, 0]) {
      const child = childOf(tree, node, quadrant);
      if (child)
        pending.push({
          node: child,
          level: level - 1,
          x: quadrant & 1 ? x + half : x,
          y: quadrant & 2 ? y + half : y,
        });
    }
  }
}

/** The cells that are not dead, in no promised order. */
export function* treeCells(tree: Quadtree): Generator<Cell> {
  for (const { leaf, x, y } of placedLeaves(tree)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let bits = occupiedRow(tree, leaf, row); bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        yield { x: x + BigInt(column), y: y + BigInt(row), state: leafState(tree, leaf, column, row) };
      }
    }
  }
}
