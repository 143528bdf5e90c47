import type { Match } from './match.ts';
import { memberRow } from './rows.ts';
import type { Arena } from './state.ts';
import { EMPTY_TABLE, sortedById, tableChanges, type Table, type TableChanges } from './tables.ts';

export interface MemberChanges {
  readonly rows: TableChanges;
  readonly newNames: readonly (readonly [player: number, name: string])[];
}

const NO_CHANGES: MemberChanges = { rows: [], newNames: [] };

/** Everyone in a room. It is the same for all clients, so its changes are worked out once for all of them. */
export interface MemberList {
  readonly rows: Table;
  /** For a client that holds the rows of this list, of an earlier one, or none. */
  changesSince(known: Table): MemberChanges;
}

export function listMembers(
  arena: Arena,
  match: Match,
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

  function compareWith(known: Table): MemberChanges {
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
