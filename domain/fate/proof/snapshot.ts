import type { CellState } from '../../cells/cell.ts';
import type { Point, SmallPoint } from '../../cells/geometry.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import type { PlaneWorld } from '../../world/world.ts';
import type { Work } from '../work.ts';

/** A cell, counted from the origin of its snapshot. */
export interface Spot extends SmallPoint {
  readonly state: CellState;
}

/** Cells this far apart share a key. That can only spoil a search, as the checker does not use it. */
const WRAP = 2 ** 26;
const keyOf = (x: number, y: number) => (x % WRAP) * WRAP + (y % WRAP);
/** Tells engines from their products without being costly. These are half of a 5×5 block, round its centre. */
const HALF_BLOCK = Array.from({ length: 12 }, (_, i) => ({
  x: ((i + 3) % 5) - 2,
  y: Math.floor((i + 3) / 5),
}));
const CELLS_PER_SLICE = 2 ** 12;

/** The cells of one generation, in plain numbers and quick to look up. */
export class Snapshot {
  readonly spots: Spot[] = [];
  /** For each cell, its state and which cells of the 5×5 block round it are occupied. */
  readonly surroundings: number[] = [];
  private readonly indices = new Map<number, number>();
  /** For each kind of surroundings, the cells that have it and lie furthest left, right, up and down. */
  readonly outermost = new Map<number, Spot[]>();

  static *of({ tree }: PlaneWorld, origin: Point): Work<Snapshot> {
    const snapshot = new Snapshot();
    for (const { x, y, state } of treeCells(tree)) {
      const spot = { x: Number(x - origin.x), y: Number(y - origin.y), state };
      snapshot.indices.set(keyOf(spot.x, spot.y), snapshot.spots.length);
      snapshot.surroundings.push(state << 24);
      if (snapshot.spots.push(spot) % (4 * CELLS_PER_SLICE) === 0) yield;
    }
    yield* snapshot.findOutermost();
    return snapshot;
  }

  /** The index of the cell that is so many moves on from a spot and has its state, or −1. */
  find({ x, y, state }: Spot, move: SmallPoint, times = 1): number {
    const index = this.indices.get(keyOf(x + times * move.x, y + times * move.y));
    return index !== undefined && this.spots[index]!.state === state ? index : -1;
  }

  private *findOutermost(): Work<void> {
    const { spots, indices, surroundings, outermost } = this;
    for (const [i, { x, y }] of spots.entries()) {
      for (let bit = 0; bit < HALF_BLOCK.length; bit++) {
        const other = indices.get(keyOf(x + HALF_BLOCK[bit]!.x, y + HALF_BLOCK[bit]!.y));
        if (other === undefined) continue;
        surroundings[i]! |= 1 << bit;
        surroundings[other]! |= 1 << (bit + HALF_BLOCK.length);
      }
      if (i % CELLS_PER_SLICE === 0) yield;
    }
    for (const [i, spot] of spots.entries()) {
      const ends = outermost.get(surroundings[i]!);
      if (!ends) {
        outermost.set(surroundings[i]!, [spot, spot, spot, spot]);
        continue;
      }
      const [left, right, top, bottom] = ends as [Spot, Spot, Spot, Spot];
      if ((spot.x - left.x || spot.y - left.y) < 0) ends[0] = spot;
      if ((spot.x - right.x || spot.y - right.y) > 0) ends[1] = spot;
      if ((spot.y - top.y || spot.x - top.x) < 0) ends[2] = spot;
      if ((spot.y - bottom.y || spot.x - bottom.x) > 0) ends[3] = spot;
    }
  }
}

/**
 * The moves that parts of a pattern seem to have made between two snapshots. An engine is the only cells of its kind,
 * and the ends of a stream are the outermost of theirs, so no object needs to be recognised.
 */
export function movesBetween(earlier: Snapshot, later: Snapshot): SmallPoint[] {
  const votes = new Map<string, { move: SmallPoint; count: number }>();
  for (const [surroundings, ends] of earlier.outermost) {
    later.outermost.get(surroundings)?.forEach((end, i) => {
      const move = { x: end.x - ends[i]!.x, y: end.y - ends[i]!.y };
      const key = `${move.x},${move.y}`;
      votes.set(key, { move, count: (votes.get(key)?.count ?? 0) + 1 });
    });
  }
  return [...votes.values()].sort((a, b) => b.count - a.count).map(({ move }) => move);
}
