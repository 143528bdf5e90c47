import { playerCells, type Arena } from '../state/arena.ts';
import type { ArenaCell } from '../state/cell.ts';
import { distance, ZERO, type Vector } from '../state/geometry.ts';

/** The straight lines along which the cells moved in this tick. A split half covers more than its own radius. */
export interface Paths {
  /** How far a cell has come. */
  length(cell: ArenaCell): number;
  /** How far the fastest has come. */
  readonly longest: number;
  /** The least distance between the centres at any moment of the tick. The other may be a pellet or a virus. */
  closest(cell: ArenaCell, other: Vector): number;
}

/** Without `sweptContact`, only where the cells stop counts. */
const ENDS_ONLY: Paths = { length: () => 0, longest: 0, closest: distance };

/** The distance from the origin to the nearest point of a segment. */
function distanceToSegment(from: Vector, to: Vector): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const ahead = -(from.x * dx + from.y * dy);
  const lengthSquared = dx * dx + dy * dy;
  if (ahead <= 0) return distance(ZERO, from);
  if (ahead >= lengthSquared) return distance(ZERO, to);
  return Math.abs(from.x * dy - from.y * dx) / Math.sqrt(lengthSquared);
}

const between = (from: Vector, to: Vector): Vector => ({ x: to.x - from.x, y: to.y - from.y });

/** Notes where the cells are, lets `move` move them in place, and returns their paths. */
export function tracePaths(arena: Arena, move: () => void): Paths {
  if (!arena.settings.sweptContact) {
    move();
    return ENDS_ONLY;
  }
  const cells = playerCells(arena).concat(arena.ejected);
  const starts = new Map<Vector, Vector>();
  for (const cell of cells) starts.set(cell, { x: cell.x, y: cell.y });
  move();
  const startOf = (body: Vector) => starts.get(body) ?? body;
  const length = (cell: ArenaCell) => distance(startOf(cell), cell);
  return {
    length,
    longest: cells.reduce((longest, cell) => Math.max(longest, length(cell)), 0),
    closest: (cell, other) => distanceToSegment(between(startOf(cell), startOf(other)), between(cell, other)),
  };
}
