import { countBits, highestBit, lowestBit } from '../life/bits.ts';
import type { Cell } from '../life/cell.ts';
import type { Rect } from '../life/geometry.ts';
import {
  childOf,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafState,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from './quadtree.ts';

export function treePopulation(tree: Quadtree): bigint {
  const { branches } = tree;
  const leafCount = tree.leaves.length / (LEAF_SIDE * tree.depth);
  const counts = new Float64Array(leafCount + branches.length / 4);
  for (let leaf = -1; leaf > -leafCount; leaf--) {
    for (let y = 0; y < LEAF_SIDE; y++) counts[leafCount + leaf]! += countBits(occupiedRow(tree, leaf, y));
  }
  for (let i = 4; i < branches.length; i++)
    counts[leafCount + (i >>> 2)]! += counts[leafCount + branches[i]!]!;

  // Only the few nodes whose count is too large for a float are summed again as bigints.
  const large = new Map<NodeId, bigint>();
  const exact = (node: NodeId): bigint => {
    const count = counts[leafCount + node]!;
    if (count <= Number.MAX_SAFE_INTEGER) return BigInt(count);
    if (!large.has(node)) {
      large.set(
        node,
        [0, 1, 2, 3].reduce((sum, quadrant) => sum + exact(childOf(tree, node, quadrant)), 0n),
      );
    }
    return large.get(node)!;
  };
  return exact(tree.root);
}

/** The least or greatest coordinate of any cell, found by following only the nodes along that side. */
function extreme(tree: Quadtree, axis: 'x' | 'y', greatest: boolean): bigint {
  const halves =
    axis === 'x'
      ? [
          [0, 2],
          [1, 3],
        ]
      : [
          [0, 1],
          [2, 3],
        ];
  let frontier: Iterable<NodeId> = [tree.root];
  const childrenIn = (half: number) => {
    const children = new Set<NodeId>();
    for (const node of frontier)
      for (const quadrant of halves[half]!) children.add(childOf(tree, node, quadrant));
    children.delete(0);
    return children;
  };
  let position = 0n;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outer = childrenIn(Number(greatest));
    const half = Number(greatest === outer.size > 0);
    frontier = outer.size > 0 ? outer : childrenIn(half);
    position = position * 2n + BigInt(half);
  }
  let occupied = 0;
  for (const leaf of frontier) {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = occupiedRow(tree, leaf, y);
      if (row) occupied |= axis === 'x' ? row : 1 << y;
    }
  }
  return (
    position * 16n + BigInt(greatest ? highestBit(occupied) : lowestBit(occupied)) - halfSide(tree.level)
  );
}

export function treeBounds(tree: Quadtree): Rect | null {
  if (tree.root === 0) return null;
  const [x, y] = [extreme(tree, 'x', false), extreme(tree, 'y', false)];
  return { x, y, width: extreme(tree, 'x', true) - x + 1n, height: extreme(tree, 'y', true) - y + 1n };
}

/** Every occurrence of a leaf, with its top-left corner. */
export function* placedLeaves(tree: Quadtree): Generator<{ leaf: NodeId; x: bigint; y: bigint }> {
  const corner = -halfSide(tree.level);
  const pending = tree.root ? [{ node: tree.root, level: tree.level, x: corner, y: corner }] : [];
  for (let next; (next = pending.pop());) {
    const { node, level, x, y } = next;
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
