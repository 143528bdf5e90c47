import { depthFor, type CellState } from '../life/cell.ts';
import { magnitude, type Point } from '../life/geometry.ts';
import { treeBounds } from './measure.ts';
import {
  childOf,
  grown,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafState,
  levelReaching,
  type NodeId,
  type Quadtree,
} from './quadtree.ts';
import { RecordSet } from './record-set.ts';
import { TreeBuilder } from './tree-builder.ts';

/**
 * Moves every cell. Each new node is a window onto four old ones, at an offset that depends only on its
 * level, so the cost follows the number of distinct nodes and not the population.
 */
export function translated(tree: Quadtree, by: Point): Quadtree {
  if (tree.root === 0 || (by.x === 0n && by.y === 0n)) return tree;
  const reach = halfSide(tree.level);
  const level = levelReaching({ x: magnitude(by.x) + reach, y: magnitude(by.y) + reach });
  const source = grown(tree, level + 1);
  const [offsetX, offsetY] = [halfSide(level) - by.x, halfSide(level) - by.y];
  const bitsOf = (offset: bigint) =>
    Array.from({ length: level }, (_, bit) => Number((offset >> BigInt(bit)) & 1n));
  const [columnAt, rowAt] = [bitsOf(offsetX), bitsOf(offsetY)];
  const [shiftX, shiftY] = [Number(offsetX & 15n), Number(offsetY & 15n)];
  const builder = new TreeBuilder(tree.depth);
  const windows = new RecordSet(4);
  const results: NodeId[] = [0];

  const { rows } = builder;
  const { leaves } = source;
  const leafWindow = (four: NodeId[]) => {
    for (let i = 0, size = rows.length; i < size; i++) {
      const west = (i & 15) + shiftY < 16 ? 0 : 2;
      const row = i + shiftY - west * 8;
      rows[i] =
        (leaves[row - four[west]! * size]! | (leaves[row - four[west + 1]! * size]! << 16)) >>> shiftX;
    }
    return builder.leaf();
  };
  const [alignedX, alignedY] = [columnAt, rowAt].map((bits) => [...bits, 1].indexOf(1));
  const windowOnto = (four: NodeId[], at: number): NodeId => {
    // Nodes that the window does not reach would only make equal windows look different.
    if (at <= alignedX!) four[1] = four[3] = 0;
    if (at <= alignedY!) four[2] = four[3] = 0;
    const key = windows.addFour(four[0]!, four[1]!, four[2]!, four[3]!);
    if (key < results.length) return results[key]!;
    results.push(0);
    if (at === LEAF_LEVEL) return (results[key] = leafWindow(four));
    const part = (x: number, y: number) => childOf(source, four[(x >> 1) + (y & 2)]!, (x & 1) + 2 * (y & 1));
    return (results[key] = builder.branchOf((quadrant) => {
      const [x, y] = [columnAt[at - 1]! + (quadrant & 1), rowAt[at - 1]! + (quadrant >> 1)];
      return windowOnto([part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)], at - 1);
    }));
  };
  const quarters = [0, 1, 2, 3].map((quadrant) => childOf(source, source.root, quadrant));
  return builder.finish(windowOnto(quarters, level), level);
}

/** Moves the cells so that their bounding box starts at the origin. */
export function atOrigin(tree: Quadtree): Quadtree {
  const bounds = treeBounds(tree);
  return bounds ? translated(tree, { x: -bounds.x, y: -bounds.y }) : tree;
}

/** Rebuilds a tree cell by cell within each distinct leaf. */
export function remapped(
  tree: Quadtree,
  depth: number,
  stateAt: (leaf: NodeId, x: number, y: number) => CellState,
  order?: readonly number[],
): Quadtree {
  const builder = new TreeBuilder(depth);
  const fillRows = (leaf: NodeId) => {
    builder.rows.fill(0);
    for (let y = 0; y < LEAF_SIDE; y++) {
      for (let x = 0; x < LEAF_SIDE; x++) {
        for (let state = stateAt(leaf, x, y), row = y; state; state >>>= 1, row += LEAF_SIDE) {
          builder.rows[row]! |= (state & 1) << x;
        }
      }
    }
  };
  return builder.finish(builder.importer(tree, fillRows, order)(tree.root), tree.level);
}

/** Fits cells to a rule with this many states: states that it lacks become dead. */
export function withStates(tree: Quadtree, states: number): Quadtree {
  const depth = depthFor(states);
  if (depth === tree.depth && states === 1 << depth) return tree;
  return remapped(tree, depth, (leaf, x, y) => {
    const state = leafState(tree, leaf, x, y);
    return state < states ? state : 0;
  });
}
