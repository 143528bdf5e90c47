// Turns pixels into cells, one for one.
import { ALIVE } from './cell.ts';
import { emptyGrid, writeState, type Grid } from './grid.ts';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, row by row. */
  readonly data: ArrayLike<number>;
}

export interface Tracing {
  /** Which pixels become live cells. Transparent ones never do. */
  readonly alive: 'dark' | 'light';
  /** From 0 to 1. The higher it is, the more cells come alive. */
  readonly weight: number;
  /** Shows shades as more or fewer cells. */
  readonly dithers: boolean;
}

/** Floyd and Steinberg's shares of a pixel's error, for its neighbours that come later. */
const SPREAD = [
  { dx: 1, dy: 0, share: 7 / 16 },
  { dx: -1, dy: 1, share: 3 / 16 },
  { dx: 0, dy: 1, share: 5 / 16 },
  { dx: 1, dy: 1, share: 1 / 16 },
];

export function traced({ width, height, data }: Pixels, { alive, weight, dithers }: Tracing): Grid {
  // This curve keeps black and white, and brings the shade 1 − `weight` to the middle.
  const gamma = Math.log(0.5) / Math.log(1 - weight);
  const inks = Float32Array.from({ length: width * height }, (_, i) => {
    const lightness = (299 * data[4 * i]! + 587 * data[4 * i + 1]! + 114 * data[4 * i + 2]!) / 255_000;
    return ((alive === 'dark' ? 1 - lightness : lightness) * (data[4 * i + 3]! / 255)) ** gamma;
  });
  const grid = emptyGrid(width, height);
  inks.forEach((ink, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const isAlive = ink >= 0.5;
    if (isAlive) writeState(grid, x, y, ALIVE);
    if (!dithers) return;
    for (const { dx, dy, share } of SPREAD) {
      if (x + dx >= 0 && x + dx < width && y + dy < height)
        inks[i + dy * width + dx]! += (ink - Number(isAlive)) * share;
    }
  });
  return grid;
}
