// The colour of a dot that stands for several cells: that of the lowest state among them. Rules tend to number what
// moves before what stands still, so signals show on their wires.
import { lowBits, lowestBit } from '../cells/arithmetic.ts';
import type { CellState } from '../cells/cell.ts';
import type { Grid } from '../cells/grid.ts';
import {
  childOf,
  grown,
  LEAF_SIDE,
  leafCountOf,
  leafStart,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from '../cells/tree/quadtree.ts';
import { visitRaster, type Raster } from './raster.ts';

/** The lowest state of some cells of a row, whose bit planes lie `stride` words apart. */
function lowestIn(
  cells: number,
  words: ArrayLike<number>,
  at: number,
  stride: number,
  depth: number,
): CellState {
  let [state, candidates] = [0, cells];
  for (let plane = depth - 1; plane >= 0; plane--) {
    const clear = candidates & ~words[at + plane * stride]!;
    if (clear) candidates = clear;
    else state |= 1 << plane;
  }
  return state;
}

const lower = (a: CellState, b: CellState) => (a && b ? Math.min(a, b) : a | b);

/** The bits of a row that share a dot with the lowest of them. */
const firstDot = (bits: number, shrink: number) =>
  shrink > 4 ? bits : bits & lowBits((lowestBit(bits) | ((1 << shrink) - 1)) + 1);

function statesOfTree(cells: Quadtree, raster: Raster, states: Uint8Array) {
  const { columns, rows, shrink } = raster;
  const tree = grown(cells, shrink + 1);
  const leafCount = leafCountOf(tree);
  const known = new Uint8Array(leafCount + tree.branches.length / 4);
  const inRow = (leaf: NodeId, y: number, bits: number) =>
    bits && lowestIn(bits, tree.leaves, leafStart(tree, leaf) + y, LEAF_SIDE, tree.depth);

  function inNode(node: NodeId): CellState {
    let state = known[leafCount + node]!;
    if (state || node === 0) return state;
    if (node > 0)
      for (let quadrant = 0; quadrant < 4; quadrant++)
        state = lower(state, inNode(childOf(tree, node, quadrant)));
    else for (let y = 0; y < LEAF_SIDE; y++) state = lower(state, inRow(node, y, occupiedRow(tree, node, y)));
    known[leafCount + node] = state;
    return state;
  }

  visitRaster(tree, raster, {
    dot(node, at) {
      states[at] = inNode(node);
    },
    leaf(leaf, left, top) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        const row = top + (y >> shrink);
        if (row < 0 || row >= rows) continue;
        for (let bits = occupiedRow(tree, leaf, y); bits;) {
          const inDot = firstDot(bits, shrink);
          const column = left + (lowestBit(bits) >> shrink);
          const at = row * columns + column;
          bits ^= inDot;
          if (column >= 0 && column < columns) states[at] = lower(states[at]!, inRow(leaf, y, inDot));
        }
      }
    },
  });
}

function statesOfGrid({ height, depth, stride, words }: Grid, raster: Raster, states: Uint8Array) {
  const { columns, rows, shrink } = raster;
  const [left, top] = [Number(raster.x), Number(raster.y)];
  const [firstWord, endWord] = [
    Math.max(0, (left << shrink) >> 5),
    Math.min(stride, (((left + columns) << shrink) + 31) >> 5),
  ];
  const planeSize = height * stride;
  for (let y = Math.max(0, top << shrink); y < Math.min(height, (top + rows) << shrink); y++) {
    for (let word = firstWord; word < endWord; word++) {
      const from = y * stride + word;
      let bits = 0;
      for (let plane = 0; plane < depth; plane++) bits |= words[from + plane * planeSize]!;
      while (bits) {
        const inDot = firstDot(bits, shrink);
        const column = ((word * 32 + lowestBit(bits)) >> shrink) - left;
        const at = ((y >> shrink) - top) * columns + column;
        bits ^= inDot;
        if (column >= 0 && column < columns)
          states[at] = lower(states[at]!, lowestIn(inDot, words, from, planeSize, depth));
      }
    }
  }
}

/** Row by row, the lowest state but 0 among the cells of each dot; 0 where there is none. */
export function lowestStates(cells: Grid | Quadtree, raster: Raster): Uint8Array {
  const states = new Uint8Array(raster.columns * raster.rows);
  if ('words' in cells) statesOfGrid(cells, raster, states);
  else statesOfTree(cells, raster, states);
  return states;
}
