import type { ArenaMatch } from '../match/match.ts';
import { ranked, type Arena, type Standing } from '../state/arena.ts';
import { centreOf, massOf, type ArenaCell } from '../state/cell.ts';
import { ZERO } from '../state/geometry.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { NONE, type SyncRow } from './rows.ts';
import { EMPTY_TABLE, sortedById, tableChanges, type SyncTable, type TableChanges } from './tables.ts';

/** The map shows where everyone is only to within this share of the side. */
const MAP_LINES = 64;

/** What everyone in a room is told of everyone else. */
export interface Member {
  readonly player: number;
  readonly name: string;
  readonly isBot: boolean;
  /** Its connection has dropped, and it may yet come back. */
  readonly isAway: boolean;
  /** Null while it is only watching. */
  readonly life: { readonly score: number; readonly x: number; readonly y: number } | null;
}

function memberRow(
  cells: readonly ArenaCell[],
  isBot: boolean,
  isAway: boolean,
  { size }: ArenaSettings,
): SyncRow {
  const { x, y } = cells.length > 0 ? centreOf(cells) : ZERO;
  const line = (coordinate: number) => Math.floor((coordinate / size) * MAP_LINES);
  const score = cells.length > 0 ? Math.floor(massOf(cells)) : NONE;
  return [score, line(x), line(y), Number(isAway), Number(isBot)];
}

export function memberOf(player: number, name: string, row: SyncRow, { size }: ArenaSettings): Member {
  const [score = NONE, column = 0, line = 0, isAway, isBot] = row;
  const middleOf = (place: number) => ((place + 0.5) * size) / MAP_LINES;
  const life = score === NONE ? null : { score, x: middleOf(column), y: middleOf(line) };
  return { player, name, isBot: Boolean(isBot), isAway: Boolean(isAway), life };
}

/** The leaderboard of a room, most of whose players are out of sight. */
export const rankMembers = (members: readonly Member[]): Standing[] =>
  ranked(members.flatMap(({ player, name, life }) => (life ? [{ player, name, score: life.score }] : [])));

export interface MemberChanges {
  readonly rows: TableChanges;
  readonly newNames: readonly (readonly [player: number, name: string])[];
}

const NO_CHANGES: MemberChanges = { rows: [], newNames: [] };

/** Everyone in a room. It is the same for all clients, so its changes are worked out once for all of them. */
export interface MemberList {
  readonly rows: SyncTable;
  /** For a client that holds the rows of this list, of an earlier one, or none. */
  changesSince(known: SyncTable): MemberChanges;
}

export function listMembers(
  arena: Arena,
  match: ArenaMatch,
  away: ReadonlySet<number>,
  previous = EMPTY_TABLE,
): MemberList {
  const names = new Map(match.bots);
  for (const { id, name } of match.people.values()) names.set(id, name);
  const entryOf = (id: number) => ({
    id,
    row: memberRow(arena.players.get(id)?.cells ?? [], match.bots.has(id), away.has(id), arena.settings),
  });
  const rows = sortedById(Array.from(names.keys(), entryOf));

  function compareWith(known: SyncTable): MemberChanges {
    const knownIds = new Set(known.map(({ id }) => id));
    return { rows: tableChanges(known, rows), newNames: [...names].filter(([id]) => !knownIds.has(id)) };
  }

  const latestChanges = compareWith(previous);
  return {
    rows,
    changesSince(known) {
      if (known === rows) return NO_CHANGES;
      return known === previous ? latestChanges : compareWith(known);
    },
  };
}
