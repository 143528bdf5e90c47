import type { Raster } from './raster.ts';

/** Shades 1 to OLDEST count how long a dot has lived; the next TRAIL_LENGTH count how long ago it died. */
export const OLDEST = 64;
export const TRAIL_LENGTH = 24;

/** Ages are kept for the dots in sight and not for cells, so they cost the same whatever the pattern. */
export interface Ages {
  readonly raster: Raster;
  readonly generation: bigint;
  readonly shades: Uint8Array;
}

/** Ages after seeing `dots` at a generation. Going back in time or to another dot size starts them again. */
export function aged(
  earlier: Ages | undefined,
  raster: Raster,
  generation: bigint,
  dots: ArrayLike<number>,
): Ages {
  const known =
    earlier && earlier.raster.shrink === raster.shrink && earlier.generation <= generation
      ? earlier
      : undefined;
  const elapsed = known ? Math.min(Number(generation - known.generation), OLDEST) : 0;
  const { columns = 0, rows = 0, x = raster.x, y = raster.y } = known?.raster ?? {};
  const [right, down] = [Number(raster.x - x), Number(raster.y - y)];
  const shades = new Uint8Array(dots.length);
  for (let row = 0, at = 0; row < raster.rows; row++) {
    const rowWasSeen = row + down >= 0 && row + down < rows;
    for (let column = 0; column < raster.columns; column++, at++) {
      const seen = rowWasSeen && column + right >= 0 && column + right < columns;
      const before = seen ? known!.shades[(row + down) * columns + column + right]! : 0;
      if (dots[at]) shades[at] = before > 0 && before <= OLDEST ? Math.min(before + elapsed, OLDEST) : 1;
      else if (before > 0) {
        // A trail fades by pictures shown, so that it stays visible at any speed.
        const trail = Math.max(before, OLDEST) + Math.min(elapsed, 1);
        shades[at] = trail > OLDEST && trail <= OLDEST + TRAIL_LENGTH ? trail : 0;
      }
    }
  }
  return { raster, generation, shades };
}
