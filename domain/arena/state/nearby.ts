import { playerCells, type Arena } from './arena.ts';
import { heaviestOf, radiusOf, type ArenaCell } from './cell.ts';
import { clamp, type Vector } from './geometry.ts';

/**
 * Visits every item whose centre is within `reach` of a position along both axes, but for the position itself.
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

  const buckets = new Int32Array(items.length);
  const starts = new Int32Array(side * side + 1);
  for (let i = 0; i < items.length; i++) {
    const bucket = line(items[i]!.y) * side + line(items[i]!.x);
    buckets[i] = bucket;
    starts[bucket]!++;
  }
  for (let i = 1; i < starts.length; i++) starts[i]! += starts[i - 1]!;
  const sorted = items.slice();
  // The positions are copied into one array, so that a search reads only the objects that it finds.
  const places = new Float64Array(2 * items.length);
  for (let i = items.length - 1; i >= 0; i--) {
    const item = items[i]!;
    const slot = --starts[buckets[i]!]!;
    sorted[slot] = item;
    places[2 * slot] = item.x;
    places[2 * slot + 1] = item.y;
  }

  return (at, reach, visit) => {
    const { x, y } = at;
    const left = line(x - reach);
    const right = line(x + reach);
    for (let row = line(y - reach), last = line(y + reach); row <= last; row++) {
      for (let i = starts[row * side + left]!, end = starts[row * side + right + 1]!; i < end; i++) {
        if (Math.abs(places[2 * i]! - x) > reach || Math.abs(places[2 * i + 1]! - y) > reach) continue;
        if (sorted[i] !== (at as Vector)) visit(sorted[i]!, at);
      }
    }
  };
}

/** All the cells of a state, ejected mass included, and their index. */
export interface CellIndex {
  readonly cells: readonly ArenaCell[];
  readonly nearby: Nearby<ArenaCell>;
  /** The largest radius. */
  readonly widest: number;
}

let latest: { readonly players: Arena['players']; readonly index: CellIndex } | undefined;

/**
 * The end of a tick, the bots and the next tick's joins all need this index, so the last one is kept. Call it only
 * when the tick's cells have stopped moving and growing, or the kept index would be out of date.
 */
export function cellIndexOf(arena: Arena): CellIndex {
  if (latest?.players === arena.players) return latest.index;
  const cells = playerCells(arena).concat(arena.ejected);
  const widest = cells.length > 0 ? radiusOf(heaviestOf(cells).mass, arena.settings) : 0;
  latest = { players: arena.players, index: { cells, nearby: indexOf(cells, arena.settings.size), widest } };
  return latest.index;
}
