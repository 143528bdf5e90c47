import type { Cell, CellState } from '../../life/cell.ts';
import { point } from '../../life/geometry.ts';
import { overlaid } from '../../plane/combine.ts';
import { treeFromCells } from '../../plane/convert.ts';
import { LEAF_SIDE, levelReaching, type NodeId, type Quadtree } from '../../plane/quadtree.ts';
import { RecordSet } from '../../plane/record-set.ts';
import { TreeBuilder } from '../../plane/tree-builder.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { MAX_CELLS, MAX_LEVEL } from '../pattern.ts';

/** Coordinates below this are safe to add as numbers. */
export const NEAR = 2 ** 50;
const MAX_TILE_MIB = 256;
const MAX_FAR_CELLS = 250_000;
const LONG_RUN = 1 << 14;

export const refuseTooWide = (): never =>
  refuse(msg('The pattern is too large: the limit is 2^{limit} cells across.', { limit: MAX_LEVEL }));

const refuseTooMany = (limit: number) =>
  refuse(msg('The pattern has too many live cells: the limit here is {limit}.', { limit }));

/** Collects runs of cells in any order. It keeps only the 16×16 tiles that they touch, never a bounding box. */
export class Painter {
  private readonly depth: number;
  private readonly tiles = new RecordSet(4);
  /** Each tile's top-left corner, as x then y. */
  private readonly corners = [0, 0];
  private rows = new Uint16Array(1024);
  private population = 0;
  /** Painted last, so that a few vast runs meet the limit before they cost anything. */
  private readonly longRuns: [number, number, number, CellState][] = [];
  private readonly farCells: Cell[] = [];
  private left = 0.5;
  private top = 0;
  private start = 0;

  constructor(depth = 1) {
    this.depth = depth;
  }

  run(x: number, y: number, length: number, state: CellState): void {
    if ((this.population += length) > MAX_CELLS) refuseTooMany(MAX_CELLS);
    if (length > LONG_RUN) this.longRuns.push([x, y, length, state]);
    else this.paint(x, y, length, state);
  }

  /** The slow way, for coordinates that a number cannot hold. */
  farRun(x: bigint, y: bigint, length: number, state: CellState): void {
    if (this.farCells.length + length > MAX_FAR_CELLS) {
      refuseTooMany(length > MAX_CELLS ? MAX_CELLS : MAX_FAR_CELLS);
    }
    if (levelReaching({ x, y }) > MAX_LEVEL) refuseTooWide();
    for (let i = 0n; i < length; i++) this.farCells.push({ x: x + i, y, state });
  }

  finish(): Quadtree {
    for (const run of this.longRuns) this.paint(...run);
    const { corners, rows } = this;
    const builder = new TreeBuilder(this.depth);
    const size = builder.rows.length;
    const order = new Int32Array(this.tiles.count).map((_, tile) => tile);
    /** Moves the tiles that lie before `middle` on one axis to the front, and says where the rest begin. */
    const partition = (from: number, to: number, axis: number, middle: number) => {
      for (let i = from; i < to; i++) {
        const tile = order[i]!;
        if (corners[tile * 2 + axis]! >= middle) continue;
        order[i] = order[from]!;
        order[from++] = tile;
      }
      return from;
    };
    const build = (from: number, to: number, x: number, y: number, half: number): NodeId => {
      if (from === to) return 0;
      if (half < LEAF_SIDE) {
        for (let i = 0, start = order[from]! * size; i < size; i++) builder.rows[i] = rows[start + i]!;
        return builder.leaf();
      }
      const south = partition(from, to, 1, y + half);
      const northEast = partition(from, south, 0, x + half);
      const southEast = partition(south, to, 0, x + half);
      return builder.branch(
        build(from, northEast, x, y, half / 2),
        build(northEast, south, x + half, y, half / 2),
        build(south, southEast, x, y + half, half / 2),
        build(southEast, to, x + half, y + half, half / 2),
      );
    };
    const reach = corners.reduce((most, corner) => Math.max(most, Math.abs(corner)));
    const level = levelReaching(point(reach, 0));
    const half = 2 ** (level - 1);
    const near = builder.finish(build(1, order.length, -half, -half, half), level);
    return this.farCells.length ? overlaid(near, treeFromCells(this.farCells, this.depth)) : near;
  }

  private paint(x: number, y: number, length: number, state: CellState): void {
    const row = y & 15;
    while (length > 0) {
      const column = x & 15;
      if (x - column !== this.left || y - row !== this.top) this.moveTo(x - column, y - row);
      const piece = Math.min(length, LEAF_SIDE - column);
      const bits = ((1 << piece) - 1) << column;
      for (let rest = state, at = this.start + row; rest; rest >>= 1, at += LEAF_SIDE) {
        if (rest & 1) this.rows[at]! |= bits;
      }
      x += piece;
      length -= piece;
    }
  }

  private moveTo(left: number, top: number): void {
    // The 1 keeps the tile at the origin from being the all-zero record.
    const tile = this.tiles.addFour(left | 1, top | 0, (left / 2 ** 32) | 0, (top / 2 ** 32) | 0);
    this.left = left;
    this.top = top;
    this.start = tile * LEAF_SIDE * this.depth;
    if (tile * 2 < this.corners.length) return;
    this.corners.push(left, top);
    if (this.start + LEAF_SIDE * this.depth <= this.rows.length) return;
    if (this.rows.byteLength >= MAX_TILE_MIB * 2 ** 20) {
      refuse(msg('The pattern is too large: the limit is {limit} MiB.', { limit: MAX_TILE_MIB }));
    }
    const rows = new Uint16Array(this.rows.length * 2);
    rows.set(this.rows);
    this.rows = rows;
  }
}
