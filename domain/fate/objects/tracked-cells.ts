import type { SmallPoint } from '../../cells/geometry.ts';

/** A cell that is not dead, with the part of the pattern that it descends from. Lists are in reading order. */
export interface TrackedCell extends SmallPoint {
  readonly state: number;
  readonly part: number;
}

/** Coordinates must stay within this of 0, where JavaScript keeps them as small integers. */
export const COORDINATE_LIMIT = 2 ** 29;

/** Sorts in place. */
export const inReadingOrder = <T extends SmallPoint>(cells: T[]): T[] =>
  cells.sort((a, b) => a.y - b.y || a.x - b.x);

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function extentOf(cells: readonly TrackedCell[]): Extent {
  let [left, right] = [cells[0]!.x, cells[0]!.x];
  for (const { x } of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  const top = cells[0]!.y;
  return { left, top, width: right - left + 1, height: cells.at(-1)!.y - top + 1 };
}

export const shifted = (cells: readonly TrackedCell[], dx: number, dy: number): TrackedCell[] =>
  cells.map(({ x, y, state }) => ({ x: (x + dx) | 0, y: (y + dy) | 0, state, part: 0 }));

/** Whether these are the cells of `from`, moved. */
export const isShifted = (
  cells: readonly TrackedCell[],
  from: readonly TrackedCell[],
  dx: number,
  dy: number,
): boolean =>
  cells.length === from.length &&
  cells.every(
    ({ x, y, state }, i) => x === from[i]!.x + dx && y === from[i]!.y + dy && state === from[i]!.state,
  );
