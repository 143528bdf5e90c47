// Lists of cells with small coordinates, and the islands of touching cells by which parts are looked up.
import { lowestBit } from '../cells/arithmetic.ts';
import { NEIGHBOUR_OFFSETS } from '../cells/cell.ts';
import type { SmallPoint } from '../cells/geometry.ts';
import { childOf, LEAF_SIDE, occupiedRow, type NodeId, type Quadtree } from '../cells/tree/quadtree.ts';
import { groupBy, islandsOf, Parts } from '../fate/objects/parts.ts';
import { inReadingOrder } from '../fate/objects/tracked-cells.ts';
import { ORIENTATIONS } from '../rules/orientations.ts';

export type Shape = readonly SmallPoint[];

/** A cell as one number, for sets and maps. */
export const keyOf = ({ x, y }: SmallPoint): number => x * 2 ** 26 + y;

/** The cells that are not dead, in reading order. */
export function shapeOf(tree: Quadtree): SmallPoint[] {
  const leaves: (SmallPoint & { leaf: NodeId })[] = [];
  function visit(node: NodeId, x: number, y: number, half: number) {
    if (node < 0) leaves.push({ leaf: node, x: x | 0, y: y | 0 });
    for (let quadrant = 0; node > 0 && quadrant < 4; quadrant++)
      visit(childOf(tree, node, quadrant), x + half * (quadrant & 1), y + half * (quadrant >> 1), half / 2);
  }
  const half = 2 ** (tree.level - 1);
  visit(tree.root, -half, -half, half);

  const cells: SmallPoint[] = [];
  for (const band of groupBy(inReadingOrder(leaves), ({ y }) => y)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (const { leaf, x, y } of band) {
        for (let bits = occupiedRow(tree, leaf, row); bits; bits &= bits - 1)
          cells.push({ x: x + lowestBit(bits), y: y + row });
      }
    }
  }
  return cells;
}

export const distinct = (cells: Shape): SmallPoint[] => [
  ...new Map(cells.map((cell) => [keyOf(cell), cell])).values(),
];

export function isAmong(cells: Shape): (cell: SmallPoint) => boolean {
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

/** The cells that touch a shape and are not in it. */
export function borderOf(cells: Shape): SmallPoint[] {
  const seen = new Set(cells.map(keyOf));
  const border: SmallPoint[] = [];
  for (const { x, y } of cells) {
    for (const [dx, dy] of NEIGHBOUR_OFFSETS) {
      const cell = { x: x + dx, y: y + dy };
      if (!seen.has(keyOf(cell))) border.push(cell);
      seen.add(keyOf(cell));
    }
  }
  return border;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(cells: Shape): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export const isWithin = ({ left, top, right, bottom }: Bounds, { x, y }: SmallPoint): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** A shape's first cell in reading order, and a hash that is the same wherever the shape lies. */
export interface Fingerprint extends SmallPoint {
  hash: number;
}

/** Adds a cell to a hash. The order of the cells does not matter, and the result stays a small integer. */
export function hashedWith(hash: number, dx: number, dy: number): number {
  const mixed = Math.imul(Math.imul(dy, 40503) + dx + 1, 0x9e3779b1);
  return (hash + (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2)) & 0x3fffffff;
}

export function fingerprintOf(cells: Shape): Fingerprint {
  const { x, y } = cells.reduce((first, cell) => ((cell.y - first.y || cell.x - first.x) < 0 ? cell : first));
  return { x, y, hash: cells.reduce((hash, cell) => hashedWith(hash, cell.x - x, cell.y - y), 0) };
}

/** The same as `islandsOf(cells, 1).map(fingerprintOf)`, fast enough for every generation of a large board. */
export function islandFingerprints(cells: Shape): Fingerprint[] {
  const islands = new Parts(cells.length);
  let above = 0;
  for (let i = 1; i < cells.length; i++) {
    const { x, y } = cells[i]!;
    if (cells[i - 1]!.y === y && cells[i - 1]!.x === x - 1) islands.join(i - 1, i);
    while ((cells[above]!.y - (y - 1) || cells[above]!.x - (x - 1)) < 0) above++;
    for (let j = above; cells[j]!.y < y && cells[j]!.x <= x + 1; j++) islands.join(j, i);
  }
  const found: Fingerprint[] = [];
  const numberOfRoot = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const { x, y } = cells[i]!;
    const root = islands.root(i);
    numberOfRoot[root] ||= found.push({ x, y, hash: 0 });
    const island = found[numberOfRoot[root]! - 1]!;
    island.hash = hashedWith(island.hash, x - island.x, y - island.y);
  }
  return found;
}

/** Tells whether an island is one of these pictures, in any orientation. */
function recogniserOf(...pictures: string[]): (island: Shape) => boolean {
  const shapes = pictures.map((picture) =>
    picture.split('/').flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index: x }) => ({ x, y }))),
  );
  const hashes = new Set(
    shapes.flatMap((cells) => ORIENTATIONS.square.map((turn) => fingerprintOf(cells.map(turn)).hash)),
  );
  return (island) => hashes.has(fingerprintOf(island).hash);
}

export const isBlockOrEater = /* @__PURE__ */ recogniserOf('oo/oo', 'oo/o.o/..o/..oo');
const isGlider = /* @__PURE__ */ recogniserOf('.o/..o/ooo', 'o.o/.oo/.o');

/** Gliders come and go, so they are no part of what makes a gun or a circuit. */
export const islandsButGliders = (cells: Shape): Shape[] =>
  islandsOf(cells, 1).filter((island) => !isGlider(island));
