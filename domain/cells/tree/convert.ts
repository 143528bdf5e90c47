import { lowBits } from '../arithmetic.ts';
import type { Cell, CellState } from '../cell.ts';
import { point, type Position, type Rect } from '../geometry.ts';
import type { Grid } from '../grid.ts';
import { overlaid } from './combine.ts';
import {
  childOf,
  grown,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafStart,
  levelReaching,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from './quadtree.ts';
import { TreeBuilder } from './tree-builder.ts';
import { NEAR_LIMIT, TreeDraft } from './tree-draft.ts';

/** A grid's rows in half-words, which are as wide as a leaf. */
const halfWordsOf = ({ words }: Grid) => new Uint16Array(words.buffer, words.byteOffset, words.length * 2);

/** The cells of a grid, at the same coordinates. With `near`, only the leaves that touch that rectangle. */
export function treeFromGrid(grid: Grid, near?: Rect): Quadtree {
  const { width, height, depth, stride } = grid;
  const [left, top] = near ? [Number(near.x), Number(near.y)] : [0, 0];
  const right = near ? Math.min(width, left + Number(near.width)) : width;
  const bottom = near ? Math.min(height, top + Number(near.height)) : height;
  const halfWords = halfWordsOf(grid);
  const builder = new TreeBuilder(depth);
  const build = (x: number, y: number, side: number): NodeId => {
    if (x >= right || y >= bottom || x + side <= left || y + side <= top) return 0;
    if (side > LEAF_SIDE) {
      const half = side / 2;
      return builder.branch(
        build(x, y, half),
        build(x + half, y, half),
        build(x, y + half, half),
        build(x + half, y + half, half),
      );
    }
    for (let i = 0; i < builder.rows.length; i++) {
      const row = y + (i % LEAF_SIDE);
      builder.rows[i] =
        row < height ? halfWords[((i >>> LEAF_LEVEL) * height + row) * stride * 2 + (x >>> LEAF_LEVEL)]! : 0;
    }
    return builder.leaf();
  };
  const level = levelReaching(point(width - 1, height - 1));
  return builder.finish(builder.branch(0, 0, 0, build(0, 0, 2 ** (level - 1))), level);
}

/** Lays a tree's cells over a draft grid of the same depth, in place. Cells off the grid are left out. */
export function paintTree(draft: Grid, cells: Quadtree): Grid {
  const { width, height, depth, stride } = draft;
  const halfWords = halfWordsOf(draft);
  const level = levelReaching(point(width - 1, height - 1));
  const tree = grown(cells, level);
  const { leaves } = tree;
  const step = stride * 2;
  const paintLeaf = (leaf: NodeId, corner: number, rows: number, onGrid: number) => {
    for (let row = 0, start = leafStart(tree, leaf); row < rows; row++) {
      const covered = depth > 1 ? occupiedRow(tree, leaf, row) : leaves[start + row]!;
      for (let plane = 0; plane < depth; plane++) {
        const at = corner + (plane * height + row) * step;
        halfWords[at] = (halfWords[at]! & ~covered) | (leaves[start + plane * LEAF_SIDE + row]! & onGrid);
      }
    }
  };
  const paint = (node: NodeId, x: number, y: number, side: number): void => {
    if (node === 0 || x >= width || y >= height) return;
    if (node > 0) {
      const half = side / 2;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        paint(childOf(tree, node, quadrant), x + (quadrant & 1) * half, y + (quadrant >> 1) * half, half);
      }
      return;
    }
    paintLeaf(node, y * step + (x >>> LEAF_LEVEL), Math.min(LEAF_SIDE, height - y), lowBits(width - x));
  };
  let corner = childOf(tree, tree.root, 3);
  for (let reached = tree.level; reached > level; reached--) corner = childOf(tree, corner, 0);
  paint(corner, 0, 0, 2 ** (level - 1));
  return draft;
}

/** A tree of these cells; where two share a position, the later one stands. */
export function treeFromCells(cells: readonly Cell[], depth = 1): Quadtree {
  const level = cells.reduce((most, cell) => Math.max(most, levelReaching(cell)), LEAF_LEVEL + 1);
  const builder = new TreeBuilder(depth);
  const build = (within: readonly Cell[], x: bigint, y: bigint, side: bigint): NodeId => {
    if (within.length === 0) return 0;
    if (side > LEAF_SIDE) {
      const half = side / 2n;
      const [middleX, middleY] = [x + half, y + half];
      const quadrants: Cell[][] = [[], [], [], []];
      for (const cell of within)
        quadrants[(cell.x < middleX ? 0 : 1) + (cell.y < middleY ? 0 : 2)]!.push(cell);
      return builder.branchOf((quadrant) =>
        build(quadrants[quadrant]!, quadrant & 1 ? middleX : x, quadrant & 2 ? middleY : y, half),
      );
    }
    builder.rows.fill(0);
    for (const cell of within) {
      const column = Number(cell.x - x);
      for (let plane = 0, row = Number(cell.y - y); plane < depth; plane++, row += LEAF_SIDE) {
        builder.rows[row] = (builder.rows[row]! & ~(1 << column)) | (((cell.state >>> plane) & 1) << column);
      }
    }
    return builder.leaf();
  };
  const half = halfSide(level);
  return builder.finish(build(cells, -half, -half, 2n * half), level);
}

/** A tree with one state at all these positions. It suits millions, as it needs bigints only for far ones. */
export function treeFromPositions(positions: Iterable<Position>, state: CellState, depth: number): Quadtree {
  const near = new TreeDraft(depth);
  const far: Cell[] = [];
  const isNear = (value: number) => Number.isInteger(value) && Math.abs(value) < NEAR_LIMIT;
  for (const position of positions) {
    const x = Number(position.x);
    const y = Number(position.y);
    if (isNear(x) && isNear(y)) near.add(x - (x & 15), y, 1 << (x & 15), state);
    else far.push({ ...point(position.x, position.y), state });
  }
  return overlaid(treeFromCells(far, depth), near.tree());
}
