import type { CellState } from '../../life/cell.ts';
import { point } from '../../life/geometry.ts';
import { LEAF_SIDE, levelReaching, type NodeId, type Quadtree } from '../../plane/quadtree.ts';
import { TreeBuilder } from '../../plane/tree-builder.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';

const MAX_MIB = 256;
const RECENT = 1 << 13;

/**
 * The 16×16 tiles that hold cells, never a bounding box. Only recent tiles are looked up: a place that was
 * forgotten gets a second tile, and the two merge in the tree. An exact hash table took most of a sparse read.
 */
export class Tiles {
  private readonly size: number;
  private readonly recent = new Int32Array(RECENT);
  /** Each tile's top-left corner, as x then y. */
  private corners = new Float64Array(2 * 16);
  private rows: Uint16Array;
  private count = 0;

  constructor(depth: number) {
    this.size = LEAF_SIDE * depth;
    this.rows = new Uint16Array(this.size * 16);
  }

  /** Sets the cells marked in the 16 `bits` that start at `left`, which is a multiple of 16. */
  add(left: number, y: number, bits: number, state: CellState): void {
    const row = y & 15;
    const top = y - row;
    const slot = ((left >> 4) + Math.imul(top >> 4, 0x9e37)) & (RECENT - 1);
    let tile = this.recent[slot]! - 1;
    if (tile < 0 || this.corners[tile * 2] !== left || this.corners[tile * 2 + 1] !== top) {
      if (this.count * 2 === this.corners.length) this.grow();
      tile = this.count++;
      this.recent[slot] = tile + 1;
      this.corners[tile * 2] = left;
      this.corners[tile * 2 + 1] = top;
    }
    for (let rest = state, at = tile * this.size + row; rest; rest >>= 1, at += LEAF_SIDE) {
      if (rest & 1) this.rows[at]! |= bits;
    }
  }

  tree(): Quadtree {
    const { corners, size, count } = this;
    const builder = new TreeBuilder(size / LEAF_SIDE);
    // Two rows at a time.
    const [pairs, leaf] = [new Int32Array(this.rows.buffer), new Int32Array(builder.rows.buffer)];
    const order = new Int32Array(count);
    let reach = 0;
    for (let tile = 0; tile < count; tile++) {
      order[tile] = tile;
      reach = Math.max(reach, Math.abs(corners[tile * 2]!), Math.abs(corners[tile * 2 + 1]!));
    }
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
    const merged = (from: number, to: number) => {
      for (let i = 0, width = leaf.length; i < width; i++) {
        let pair = 0;
        for (let at = from; at < to; at++) pair |= pairs[order[at]! * width + i]!;
        leaf[i] = pair;
      }
      return builder.leaf();
    };
    const build = (from: number, to: number, x: number, y: number, half: number): NodeId => {
      if (from === to) return 0;
      if (half < LEAF_SIDE) return merged(from, to);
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
    const level = levelReaching(point(reach, 0));
    const half = 2 ** (level - 1);
    return builder.finish(build(0, count, -half, -half, half), level);
  }

  private grow(): void {
    const { corners, rows } = this;
    if (rows.byteLength >= MAX_MIB * 2 ** 20) {
      refuse(msg('The pattern is too large: the limit is {limit} MiB.', { limit: MAX_MIB }));
    }
    (this.corners = new Float64Array(corners.length * 2)).set(corners);
    (this.rows = new Uint16Array(rows.length * 2)).set(rows);
  }
}
