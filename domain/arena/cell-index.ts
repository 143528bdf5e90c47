import { heaviestOf, radiusOf, type Cell } from './cell.ts';
import { indexOf, type Nearby } from './nearby.ts';
import { playerCells, type Arena } from './state.ts';

/** All the cells of a state, ejected mass included, and their index. */
export interface CellIndex {
  readonly cells: readonly Cell[];
  readonly nearby: Nearby<Cell>;
  /** The largest radius. */
  readonly widest: number;
}

let latest: { readonly players: Arena['players']; readonly index: CellIndex } | undefined;

/**
 * Only for cells that will not move or grow again. The end of a tick, the bots and the joins of the next tick all
 * ask about the same cells, so the last answer is kept.
 */
export function cellIndexOf(arena: Arena): CellIndex {
  if (latest?.players === arena.players) return latest.index;
  const cells = playerCells(arena).concat(arena.ejected);
  const widest = cells.length > 0 ? radiusOf(heaviestOf(cells).mass, arena.settings) : 0;
  latest = { players: arena.players, index: { cells, nearby: indexOf(cells, arena.settings.size), widest } };
  return latest.index;
}
