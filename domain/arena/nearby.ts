import { clamp, type Vector } from './geometry.ts';

/**
 * Visits every item whose centre is within `reach` of a position, and some that lie a little further.
 * `visit` is handed the position too, so that a loop over all cells needs only one closure.
 */
export type Nearby<T> = <P extends Vector>(at: P, reach: number, visit: (item: T, at: P) => void) => void;

/**
 * The spatial index: a uniform grid with about one item a bucket, filled by a counting sort.
 * Everything moves every tick, so the time to build matters most, and there a packed R-tree (flatbush) lost.
 */
export function indexOf<T extends Vector>(items: readonly T[], worldSize: number): Nearby<T> {
  const side = Math.ceil(Math.sqrt(items.length + 1));
  const scale = side / worldSize;
  const line = (coordinate: number) => clamp(Math.floor(coordinate * scale), 0, side - 1);
  const bucketOf = (item: T) => line(item.y) * side + line(item.x);

  const starts = new Int32Array(side * side + 1);
  for (const item of items) starts[bucketOf(item)]!++;
  for (let i = 1; i < starts.length; i++) starts[i]! += starts[i - 1]!;
  const sorted = items.slice();
  for (let i = items.length - 1; i >= 0; i--) sorted[--starts[bucketOf(items[i]!)]!] = items[i]!;

  return (at, reach, visit) => {
    const left = line(at.x - reach);
    const right = line(at.x + reach);
    for (let row = line(at.y - reach), last = line(at.y + reach); row <= last; row++) {
      for (let i = starts[row * side + left]!, end = starts[row * side + right + 1]!; i < end; i++)
        visit(sorted[i]!, at);
    }
  };
}
