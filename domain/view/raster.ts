import { lowBits, lowestBit } from '../life/bits.ts';
import { ALIVE } from '../life/cell.ts';
import { intersection, type Point, type Rect } from '../life/geometry.ts';
import { gridState, occupiedWords, type Grid } from '../life/grid.ts';
import { isPlane, type World } from '../life/world.ts';
import {
  childOf,
  grown,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafState,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from '../plane/quadtree.ts';
import { visibleArea, type View } from './camera.ts';

/** A block of dots, each standing for 2^shrink × 2^shrink cells. x and y count dots from the origin. */
export interface Frame extends Point {
  readonly columns: number;
  readonly rows: number;
  readonly shrink: number;
}

/** Dots smaller than this, in CSS pixels, would cost more than they show. */
const SMALLEST_DOT = 0.62;

/** The dots that cover what is in sight of `within`; null if nothing is. */
export function frameOf(view: View, within?: Rect | null): Frame | null {
  const area = within ? intersection(visibleArea(view), within) : visibleArea(view);
  if (!area) return null;
  const shrink = Math.max(0, Math.ceil(Math.log2(SMALLEST_DOT / view.camera.scale)));
  const bits = BigInt(shrink);
  const [x, y] = [area.x >> bits, area.y >> bits];
  const columns = Number(((area.x + area.width - 1n) >> bits) - x) + 1;
  const rows = Number(((area.y + area.height - 1n) >> bits) - y) + 1;
  return { x, y, columns, rows, shrink };
}

export function cellsOfFrame({ x, y, columns, rows, shrink }: Frame): Rect {
  const bits = BigInt(shrink);
  return { x: x << bits, y: y << bits, width: BigInt(columns) << bits, height: BigInt(rows) << bits };
}

/** The bits of a word that lie past the dot which holds this one: its other cells could add nothing. */
const beyondDot = (bit: number, side: number) => ~lowBits((bit | (Math.min(side, 32) - 1)) + 1);

/** Below this many dots a side, offsets from the frame are exact as plain numbers. */
const NUMBER_LEVELS = 30;

/** Visits only nodes that are in the frame and no smaller than a dot, so the population does not matter. */
export function rasteriseTree(cells: Quadtree, frame: Frame): Uint8Array {
  const { columns, rows, shrink } = frame;
  const dots = new Uint8Array(columns * rows);
  const tree = grown(cells, shrink + 1);

  const drawLeaf = (leaf: NodeId, left: number, top: number) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = top + (y >> shrink);
      if (row < 0 || row >= rows) continue;
      for (let bits = occupiedRow(tree, leaf, y); bits;) {
        const x = lowestBit(bits);
        bits &= beyondDot(x, 1 << shrink);
        const column = left + (x >> shrink);
        if (column < 0 || column >= columns) continue;
        dots[row * columns + column] = shrink > 0 || tree.depth === 1 ? ALIVE : leafState(tree, leaf, x, y);
      }
    }
  };
  const drawNear = (node: NodeId, level: number, left: number, top: number) => {
    const side = 1 << (level - shrink);
    if (node === 0 || left >= columns || top >= rows || left + side <= 0 || top + side <= 0) return;
    if (side === 1) dots[top * columns + left] = ALIVE;
    else if (level === LEAF_LEVEL) drawLeaf(node, left, top);
    else {
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        drawNear(
          childOf(tree, node, quadrant),
          level - 1,
          left + (quadrant & 1) * (side >> 1),
          top + (quadrant >> 1) * (side >> 1),
        );
      }
    }
  };
  const drawFar = (node: NodeId, level: number, left: bigint, top: bigint) => {
    const half = halfSide(level - shrink);
    if (node === 0 || left >= columns || top >= rows || left + 2n * half <= 0n || top + 2n * half <= 0n)
      return;
    if (level - shrink < NUMBER_LEVELS) return drawNear(node, level, Number(left), Number(top));
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      drawFar(
        childOf(tree, node, quadrant),
        level - 1,
        quadrant & 1 ? left + half : left,
        quadrant & 2 ? top + half : top,
      );
    }
  };
  const corner = -halfSide(tree.level - shrink);
  drawFar(tree.root, tree.level, corner - frame.x, corner - frame.y);
  return dots;
}

function rasteriseGrid(grid: Grid, frame: Frame): Uint8Array {
  const { columns, rows, shrink } = frame;
  const dots = new Uint8Array(columns * rows);
  const [firstColumn, firstRow, side] = [Number(frame.x), Number(frame.y), 2 ** shrink];
  const [left, right] = [
    Math.max(0, firstColumn * side),
    Math.min(grid.width, (firstColumn + columns) * side),
  ];
  const words = occupiedWords(grid);
  const multiState = shrink === 0 && grid.depth > 1;
  for (let row = Math.max(0, -firstRow); row < rows; row++) {
    const top = (firstRow + row) * side;
    const bottom = Math.min(grid.height, top + side);
    const start = row * columns - firstColumn;
    for (let word = left >>> 5; word * 32 < right; word++) {
      let bits = 0;
      for (let y = top; y < bottom; y++) bits |= words[y * grid.stride + word]!;
      bits &= ~lowBits(left - word * 32) & lowBits(right - word * 32);
      while (bits) {
        const bit = lowestBit(bits);
        const x = word * 32 + bit;
        dots[start + Math.floor(x / side)] = multiState ? gridState(grid, x, top) : ALIVE;
        bits &= beyondDot(bit, side);
      }
    }
  }
  return dots;
}

/** A state for each dot, row by row. A dot of several cells is alive if any of them is not dead. */
export const rasterise = (world: World, frame: Frame): Uint8Array =>
  isPlane(world) ? rasteriseTree(world.tree, frame) : rasteriseGrid(world.grid, frame);
