/** A cell that is not dead, with the part of the pattern that it descends from. Lists are in reading order. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly state: number;
  readonly part: number;
}

/** Coordinates must stay within this of 0, where JavaScript keeps them as small integers. */
export const SPOT_RANGE = 2 ** 29;

export const inReadingOrder = (spots: Spot[]): Spot[] => spots.sort((a, b) => a.y - b.y || a.x - b.x);

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function extentOf(spots: readonly Spot[]): Extent {
  let [left, right] = [spots[0]!.x, spots[0]!.x];
  for (const { x } of spots) {
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  const top = spots[0]!.y;
  return { left, top, width: right - left + 1, height: spots.at(-1)!.y - top + 1 };
}

export const shifted = (spots: readonly Spot[], dx: number, dy: number): Spot[] =>
  spots.map(({ x, y, state }) => ({ x: (x + dx) | 0, y: (y + dy) | 0, state, part: 0 }));
