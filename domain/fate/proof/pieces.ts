// Guesses the pieces of a growing pattern from two snapshots, some periods apart.
import type { SmallPoint } from '../../cells/geometry.ts';
import { groupBy } from '../objects/parts.ts';
import type { Work } from '../work.ts';
import type { Snapshot, Spot } from './snapshot.ts';

/** A piece as it stands in the earlier snapshot. `spots` is its copy at the end of the first move's walk. */
export interface Guess {
  readonly spots: readonly Spot[];
  readonly moves: readonly SmallPoint[];
  readonly steps: number;
}

/** Fewer cells than this fall in line by chance. */
const LEAST_STEPS = 2;
const LEAST_SHARE = 3 / 4;

const between = (from: SmallPoint, to: SmallPoint): SmallPoint => ({ x: to.x - from.x, y: to.y - from.y });
const cross = (a: SmallPoint, b: SmallPoint) => a.x * b.y - a.y * b.x;
const lengthOf = ({ x, y }: SmallPoint) => Math.hypot(x, y);

/** Whether a move lies on the line from the first of two others to the second, or in the triangle of three. */
function liesWithin(move: SmallPoint, corners: readonly SmallPoint[]): boolean {
  const rays = corners.map((corner) => between(move, corner));
  const turns = rays.map((ray, i) => cross(ray, rays[(i + 1) % rays.length]!));
  const isBetween = rays.length > 2 || rays[0]!.x * rays[1]!.x + rays[0]!.y * rays[1]!.y <= 0;
  return isBetween && (turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0));
}

const holdsNoOther = (corners: readonly SmallPoint[], moves: readonly SmallPoint[]) =>
  moves.every((move) => corners.includes(move) || !liesWithin(move, corners));

/** Whether two triangles have no area in common, which is so if a side of one has all of the other beyond it. */
function areDisjoint(a: readonly SmallPoint[], b: readonly SmallPoint[]): boolean {
  const keepsOut = (own: readonly SmallPoint[], other: readonly SmallPoint[]) =>
    own.some((from, i) => {
      const side = between(from, own[(i + 1) % 3]!);
      const inward = cross(side, between(from, own[(i + 2) % 3]!));
      return other.every((corner) => cross(side, between(from, corner)) * inward <= 0);
    });
  return keepsOut(a, b) || keepsOut(b, a);
}

/** The triangles of moves that have an area and no other move in them. */
const trianglesOf = (moves: readonly SmallPoint[]): SmallPoint[][] =>
  pairsOf(moves)
    .flatMap(([a, b]) => moves.slice(moves.indexOf(b!) + 1).map((c) => [a!, b!, c]))
    .filter(([a, b, c]) => cross(between(a!, b!), between(a!, c!)) !== 0)
    .filter((corners) => holdsNoOther(corners, moves));

/** The nearest first, so that a stream is divided where something travels beside it. */
const pairsOf = (moves: readonly SmallPoint[]): SmallPoint[][] =>
  moves
    .flatMap((a, i) => moves.slice(i + 1).map((b) => [a, b]))
    .sort(([a, b], [c, d]) => lengthOf(between(a!, b!)) - lengthOf(between(c!, d!)));

/** The cells that are exactly `steps` sideways steps from a corner: one cell of a stream, or a row of a triangle. */
function rowAt(snapshot: Snapshot, corner: Spot, [side, other]: readonly SmallPoint[], steps: number) {
  const first = { ...corner, x: corner.x + steps * side!.x, y: corner.y + steps * side!.y };
  const along = between(side!, other ?? side!);
  const row: number[] = [];
  for (let i = 0; i <= (other ? steps : 0); i++) {
    const index = snapshot.find(first, along, i);
    if (index < 0) return null;
    row.push(index);
  }
  return row;
}

/** The cells of the largest stream or triangle that starts at a corner, row by row. */
function rowsFrom(snapshot: Snapshot, corner: Spot, sides: readonly SmallPoint[], most = Infinity) {
  const rows: number[][] = [];
  while (rows.length <= most) {
    const row = rowAt(snapshot, corner, sides, rows.length);
    if (!row) break;
    rows.push(row);
  }
  return rows;
}

class Cover {
  readonly guesses: Guess[] = [];
  /** For each cell of the earlier snapshot, the moves of the first piece that was found to hold it. */
  private readonly holders: (readonly SmallPoint[] | undefined)[];
  private readonly heldLater: Uint8Array;
  private readonly earlier: Snapshot;
  private readonly later: Snapshot;
  private readonly periods: number;

  constructor(earlier: Snapshot, later: Snapshot, periods: number) {
    this.earlier = earlier;
    this.later = later;
    this.periods = periods;
    this.holders = Array.from(earlier.spots, () => undefined);
    this.heldLater = new Uint8Array(later.spots.length);
  }

  /** Adds the streams or triangles between these moves that are `periods` steps larger in the later snapshot. */
  addSpans(moves: readonly SmallPoint[]): boolean {
    const { earlier, later, periods, holders } = this;
    const fills = moves.length === 3 || this.guesses[0]?.moves.length === 3;
    const first = moves[0]!;
    const sides = moves.slice(1).map((move) => between(first, move));
    const isTaken = (index: number) => {
      const holder = holders[index];
      if (!holder || holder === moves) return false;
      return holder.every((move) => liesWithin(move, moves));
    };
    const spans = earlier.spots
      .filter((spot) =>
        sides.every((side) => earlier.find(spot, side) >= 0 && earlier.find(spot, side, -1) < 0),
      )
      .map((spot) => ({ spot, rows: rowsFrom(earlier, spot, sides) }));
    // Along the edge of a filled area, every cell is the corner of some lesser triangle.
    const most = moves.length > 2 ? spans.reduce((all, { rows }) => Math.max(all, rows.length), 0) : 0;
    const leastSteps = Math.max(LEAST_STEPS, Math.floor(most * LEAST_SHARE) - 2);
    const found: number[][][] = [];
    for (const { spot, rows } of spans) {
      const steps = rows.length - 1;
      if (steps < leastSteps || isTaken(rows[steps >> 1]![0]!)) continue;
      const corner = { ...spot, x: spot.x + periods * first.x, y: spot.y + periods * first.y };
      const laterRows = rowsFrom(later, corner, sides, steps + periods);
      if (laterRows.length <= steps + periods) continue;
      // A row that is wholly covered by triangles is only a line drawn through them.
      const isNew = (row: number[]) => !this.heldLater[row[0]!];
      if (fills && moves.length === 2 && !laterRows.some(isNew)) continue;
      for (const row of rows) for (const index of row) holders[index] ??= moves;
      for (const row of laterRows) for (const index of row) this.heldLater[index] = 1;
      found.push(rows);
    }
    // A filled area has rows of every length. They make one piece if the longer ones begin with more cells.
    for (const group of groupBy(found, (rows) => (fills ? 0 : rows.length))) {
      const steps = group.reduce((least, rows) => Math.min(least, rows.length - 1), Infinity);
      const starts = new Set(group.flatMap((rows) => rows.slice(0, rows.length - steps).flat()));
      this.guesses.push({ spots: [...starts].map((index) => earlier.spots[index]!), moves, steps });
    }
    return found.length > 0;
  }

  /** Whether all the other cells of the later snapshot have just moved there. */
  addObjects(moves: readonly SmallPoint[]): boolean {
    const { earlier, later, periods, holders, heldLater } = this;
    const objects = moves.map((): Spot[] => []);
    for (const [index, spot] of later.spots.entries()) {
      if (heldLater[index]) continue;
      const sources = moves.map((move) => earlier.find(spot, move, -periods));
      // Within a filled area any move finds a cell, so it must look the same.
      const isAlike = (source: number) => earlier.surroundings[source] === later.surroundings[index];
      const free = sources.findIndex((source) => isAlike(source) && !holders[source]);
      const chosen = free >= 0 ? free : sources.findIndex(isAlike);
      if (chosen < 0) return false;
      objects[chosen]!.push(earlier.spots[sources[chosen]!]!);
    }
    for (const [i, spots] of objects.entries())
      if (spots.length > 0) this.guesses.push({ spots, moves: [moves[i]!], steps: 0 });
    return true;
  }
}

/** Pieces with these moves that make up both snapshots, which are `periods` apart. Null if some cell fits none. */
export function* guessPieces(
  earlier: Snapshot,
  later: Snapshot,
  periods: number,
  moves: readonly SmallPoint[],
  order: number,
): Work<Guess[] | null> {
  const cover = new Cover(earlier, later, periods);
  const filled: SmallPoint[][] = [];
  for (const triangle of order === 2 ? trianglesOf(moves) : []) {
    if (filled.every((other) => areDisjoint(triangle, other)) && cover.addSpans(triangle))
      filled.push(triangle);
    yield;
  }
  if (order === 2 && filled.length === 0) return null;
  for (const pair of pairsOf(moves)) {
    if (order === 1 || holdsNoOther(pair, moves)) cover.addSpans(pair);
    yield;
  }
  return cover.addObjects(moves) ? cover.guesses : null;
}
