import { magnitude } from '../arithmetic.ts';
import { depthFor, type CellState } from '../cell.ts';
import type { Point } from '../geometry.ts';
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
  const { leaves, branches } = source;
  const leafWindow = (nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId) => {
    for (let i = 0, size = rows.length; i < size; i++) {
      const lower = (i & 15) + shiftY > 15;
      const row = i + shiftY - (lower ? 16 : 0);
      rows[i] =
        (leaves[row - (lower ? sw : nw) * size]! | (leaves[row - (lower ? se : ne) * size]! << 16)) >>>
        shiftX;
    }
    return builder.leaf();
  };
  const [alignedX, alignedY] = [columnAt, rowAt].map((bits) => [...bits, 1].indexOf(1));
  /** One of the four nodes' sixteen children, by column and row. */
  const part = (key: number, x: number, y: number) =>
    branches[windows.records[key * 4 + (x >> 1) + (y & 2)]! * 4 + (x & 1) + 2 * (y & 1)]!;
  const quarter = (key: number, x: number, y: number, at: number) =>
    windowOnto(part(key, x, y), part(key, x + 1, y), part(key, x, y + 1), part(key, x + 1, y + 1), at);
  const branchWindow = (key: number, below: number) => {
    const x = columnAt[below]!;
    const y = rowAt[below]!;
    return builder.branch(
      quarter(key, x, y, below),
      quarter(key, x + 1, y, below),
      quarter(key, x, y + 1, below),
      quarter(key, x + 1, y + 1, below),
    );
  };
  const windowOnto = (nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId, at: number): NodeId => {
    // Nodes that the window does not reach would only make equal windows look different.
    if (at <= alignedX!) ne = se = 0;
    if (at <= alignedY!) sw = se = 0;
    if (!(nw | ne | sw | se)) return 0;
    const key = windows.addFour(nw, ne, sw, se);
    if (key < results.length) return results[key]!;
    results.push(0);
    results[key] = at === LEAF_LEVEL ? leafWindow(nw, ne, sw, se) : branchWindow(key, at - 1);
    return results[key];
  };
  const corner = (quadrant: number) => childOf(source, source.root, quadrant);
  return builder.finish(windowOnto(corner(0), corner(1), corner(2), corner(3), level), level);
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

/** Gives every cell another state. `convert` must leave dead cells dead. */
export const mapStates = (
  tree: Quadtree,
  depth: number,
  convert: (state: CellState) => CellState,
): Quadtree => remapped(tree, depth, (leaf, x, y) => convert(leafState(tree, leaf, x, y)));

/** Fits cells to a rule with this many states: states that it lacks become dead. */
export function withStates(tree: Quadtree, states: number): Quadtree {
  const depth = depthFor(states);
  if (depth === tree.depth && states === 1 << depth) return tree;
  return mapStates(tree, depth, (state) => (state < states ? state : 0));
}

/** The cells in odd states, as a tree of two states: the first bit plane of each leaf. */
export function oddCellsOfTree(tree: Quadtree): Quadtree {
  const builder = new TreeBuilder(1);
  return builder.finish(builder.importer(tree)(tree.root), tree.level);
}
