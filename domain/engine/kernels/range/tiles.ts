// The plane as square tiles, each at least twice as wide as a cell can see.
import { highestBit, lowestBit } from '../../../cells/arithmetic.ts';
import {
  childOf,
  grown,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafStart,
  levelReaching,
  type NodeId,
  type Quadtree,
} from '../../../cells/tree/quadtree.ts';
import { TreeBuilder } from '../../../cells/tree/tree-builder.ts';
import { emptyBitmap, type Bounds, type Bitmap, type Window } from './bitmap.ts';

export const emptyBounds = (side: number): Bounds => ({ left: side, top: side, right: 0, bottom: 0 });

export interface Tile {
  /** In tiles. */
  readonly x: bigint;
  readonly y: bigint;
  cells: Bitmap;
  /** Takes the next generation. */
  spare: Bitmap;
  /** Round the cells that are not dead. */
  occupied: Bounds;
  /** Round the cells that can see one. */
  active: Bounds;
  /** Those that have been looked up, in reading order over the 3×3 block. */
  readonly neighbours: (Tile | undefined)[];
}

/** The box round the cells of a window that are not dead. */
export function occupiedIn({ across, down, halfWords }: Bitmap, window: Window): Bounds {
  const box = emptyBounds(down);
  for (let i = window.left; i < window.right; i++) {
    let column = 0;
    for (let plane = i; plane < halfWords.length; plane += across * down) {
      for (let y = window.top; y < window.bottom; y++) {
        const halfWord = halfWords[plane + y * across]!;
        if (halfWord === 0) continue;
        column |= halfWord;
        if (y < box.top) box.top = y;
        if (y >= box.bottom) box.bottom = y + 1;
      }
    }
    if (column === 0) continue;
    box.left = Math.min(box.left, 16 * i + lowestBit(column));
    box.right = 16 * i + highestBit(column) + 1;
  }
  return box;
}

export class TileMap {
  readonly tiles = new Map<string, Tile>();
  readonly side: number;
  private readonly depth: number;
  private readonly level: number;

  constructor(side: number, depth: number) {
    this.side = side;
    this.depth = depth;
    this.level = Math.log2(side);
  }

  at(x: bigint, y: bigint): Tile {
    const key = `${x},${y}`;
    const { side, depth } = this;
    const tile = this.tiles.get(key) ?? {
      x,
      y,
      cells: emptyBitmap(side / 16, side, depth),
      spare: emptyBitmap(side / 16, side, depth),
      occupied: emptyBounds(side),
      active: emptyBounds(side),
      neighbours: Array.from<Tile | undefined>({ length: 9 }),
    };
    this.tiles.set(key, tile);
    return tile;
  }

  /** Makes it if need be, and links the two both ways. */
  neighbour(tile: Tile, dx: number, dy: number): Tile {
    const place = 3 * dy + dx + 4;
    const found = tile.neighbours[place] ?? this.at(tile.x + BigInt(dx), tile.y + BigInt(dy));
    tile.neighbours[place] = found;
    found.neighbours[8 - place] = tile;
    return found;
  }

  /** Drops the tiles that no cell is in or near. */
  sweep(): void {
    for (const [key, tile] of this.tiles) {
      if (tile.active.right > 0 || tile.occupied.right > 0) continue;
      this.tiles.delete(key);
      tile.neighbours.forEach((neighbour, place) => {
        if (neighbour) neighbour.neighbours[8 - place] = undefined;
      });
    }
  }

  /** How many tiles a tree would fill. It visits each distinct node once, so a vast pattern is quick to refuse. */
  countFor(tree: Quadtree): number {
    const counts = new Map<NodeId, number>([[0, 0]]);
    const count = (node: NodeId, level: number): number => {
      if (level <= this.level) return node === 0 ? 0 : 1;
      if (!counts.has(node)) {
        const children = [0, 1, 2, 3].map((quadrant) => count(childOf(tree, node, quadrant), level - 1));
        counts.set(
          node,
          children.reduce((sum, tiles) => sum + tiles),
        );
      }
      return counts.get(node)!;
    };
    return count(tree.root, tree.level);
  }

  load(cells: Quadtree): void {
    const { side } = this;
    const tree = grown(cells, this.level + 1);
    const paint = (bitmap: Bitmap, node: NodeId, x: number, y: number, size: number) => {
      if (node < 0) {
        const start = leafStart(tree, node);
        for (let i = 0; i < LEAF_SIDE * tree.depth; i++) {
          bitmap.halfWords[this.halfWordOf(x, y, i)] = tree.leaves[start + i]!;
        }
      }
      for (let quadrant = 0; quadrant < 4 && node > 0; quadrant++) {
        const half = size / 2;
        paint(
          bitmap,
          childOf(tree, node, quadrant),
          x + half * (quadrant & 1),
          y + half * (quadrant >> 1),
          half,
        );
      }
    };
    const place = (node: NodeId, x: bigint, y: bigint, size: bigint) => {
      if (node === 0) return;
      if (size === 1n) {
        const tile = this.at(x, y);
        paint(tile.cells, node, 0, 0, side);
        tile.occupied = occupiedIn(tile.cells, { left: 0, top: 0, right: side / 16, bottom: side });
        return;
      }
      const half = size / 2n;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        place(childOf(tree, node, quadrant), quadrant & 1 ? x + half : x, quadrant & 2 ? y + half : y, half);
      }
    };
    this.tiles.clear();
    const size = 1n << BigInt(tree.level - this.level);
    place(tree.root, -size / 2n, -size / 2n, size);
  }

  tree(): Quadtree {
    const builder = new TreeBuilder(this.depth);
    const within = (tile: Tile, x: number, y: number, size: number): NodeId => {
      const { left, top, right, bottom } = tile.occupied;
      if (x >= right || y >= bottom || x + size <= left || y + size <= top) return 0;
      if (size > LEAF_SIDE) {
        const half = size / 2;
        return builder.branchOf((quadrant) =>
          within(tile, x + half * (quadrant & 1), y + half * (quadrant >> 1), half),
        );
      }
      for (let i = 0; i < builder.rows.length; i++)
        builder.rows[i] = tile.cells.halfWords[this.halfWordOf(x, y, i)]!;
      return builder.leaf();
    };
    const build = (tiles: Tile[], x: bigint, y: bigint, size: bigint): NodeId => {
      if (tiles.length === 0) return 0;
      if (size === 1n) return within(tiles[0]!, 0, 0, this.side);
      const half = size / 2n;
      const [middleX, middleY] = [x + half, y + half];
      const quadrants: Tile[][] = [[], [], [], []];
      for (const tile of tiles)
        quadrants[Number(tile.x >= middleX) + 2 * Number(tile.y >= middleY)]!.push(tile);
      return builder.branchOf((quadrant) =>
        build(quadrants[quadrant]!, quadrant & 1 ? middleX : x, quadrant & 2 ? middleY : y, half),
      );
    };
    const tiles = [...this.tiles.values()].filter(({ occupied }) => occupied.right > 0);
    const levels = tiles.reduce((most, tile) => Math.max(most, levelReaching(tile)), 1);
    const size = 1n << BigInt(levels);
    return builder.finish(build(tiles, -size / 2n, -size / 2n, size), levels + this.level);
  }

  /** Where a tile keeps one of the rows of the leaf at x, y. */
  private halfWordOf(x: number, y: number, row: number): number {
    const plane = row >> LEAF_LEVEL;
    return ((plane * this.side + y + (row % LEAF_SIDE)) * this.side + x) >> LEAF_LEVEL;
  }
}
