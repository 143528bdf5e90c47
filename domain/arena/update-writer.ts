import { lowBits, lowestBit } from '../cells/bits.ts';
import { radiusOf } from './cell.ts';
import { framing, overview } from './framing.ts';
import type { Vector } from './geometry.ts';
import type { Match } from './match.ts';
import type { Update } from './protocol.ts';
import { cellRow, lifeRow, memberRow, ownCellRow, virusRow } from './rows.ts';
import { playerCells, type Arena } from './state.ts';
import {
  EMPTY_TABLE,
  sortedById,
  tableChanges,
  type Table,
  type TableChanges,
  type TableEntry,
} from './tables.ts';

// Colyseus's own state views would hold a second, mutable copy of the arena, with an object for every pellet.

interface Body extends Vector, TableEntry {
  readonly radius: number;
  /** The player who is sent it wherever it is, if any. */
  readonly player: number | null;
}

/** Everyone in a room. It is the same for all clients, and so are its changes. */
export interface MemberList {
  readonly names: ReadonlyMap<number, string>;
  readonly rows: Table;
  readonly previous: Table;
  readonly changes: TableChanges;
}

export function listMembers(
  arena: Arena,
  match: Match,
  away: ReadonlySet<number>,
  last?: MemberList,
): MemberList {
  const names = new Map(match.bots);
  for (const { id, name } of match.people.values()) names.set(id, name);
  const entryOf = (id: number) => ({
    id,
    row: memberRow(arena.players.get(id)?.cells ?? [], match.bots.has(id), away.has(id), arena.settings),
  });
  const rows = sortedById(Array.from(names.keys(), entryOf));
  const previous = last?.rows ?? EMPTY_TABLE;
  return { names, rows, previous, changes: tableChanges(previous, rows) };
}

/** One tick, made ready once for all clients. */
export interface Broadcast {
  readonly arena: Arena;
  readonly members: MemberList;
  readonly cells: readonly Body[];
  readonly viruses: readonly Body[];
}

export function broadcastOf(arena: Arena, members: MemberList): Broadcast {
  const bodyOf = (
    { id, x, y }: Vector & { id: number },
    mass: number,
    row: Body['row'],
    player: number | null = null,
  ): Body => ({ id, x, y, radius: radiusOf(mass, arena.settings), row, player });
  const cells = [
    ...playerCells(arena).map((cell) => bodyOf(cell, cell.mass, cellRow(cell), cell.owner)),
    ...arena.ejected.map((cell) => bodyOf(cell, cell.mass, cellRow(cell))),
  ];
  const viruses = arena.viruses.map((virus) => bodyOf(virus, arena.settings.virusMass, virusRow(virus)));
  return { arena, members, cells: sortedById(cells), viruses: sortedById(viruses) };
}

/** What the server knows of a client's screen. */
export interface Viewer {
  readonly followed: number | null;
  /** Its width over its height. */
  readonly aspect: number;
  readonly heard: number | null;
  readonly splits: number;
}

interface Sight extends Vector {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** A client's camera runs ahead of the server's, by about this much at a round trip of 400 ms. */
const SIGHT_MARGIN = 220;

function sightOf({ players, settings }: Arena, { followed, aspect }: Viewer): Sight {
  const cells = followed === null ? undefined : players.get(followed)?.cells;
  const { x, y, span } = cells?.length ? framing(cells, settings) : overview(settings);
  const stretch = Math.sqrt(aspect);
  return {
    x,
    y,
    halfWidth: (span * stretch) / 2 + SIGHT_MARGIN,
    halfHeight: span / stretch / 2 + SIGHT_MARGIN,
  };
}

const isInSight = (body: Body, { x, y, halfWidth, halfHeight }: Sight): boolean =>
  Math.abs(body.x - x) < halfWidth + body.radius && Math.abs(body.y - y) < halfHeight + body.radius;

/** Brings `known` up to date within sight. Beyond it, a client keeps the pellets that it last saw. */
function foodChanges({ food, settings }: Arena, sight: Sight, known: Uint32Array): number[] {
  const { width, stride, words } = food.grid;
  const line = (coordinate: number) => Math.floor((coordinate * width) / settings.size);
  const left = Math.max(0, line(sight.x - sight.halfWidth));
  const right = Math.min(width, line(sight.x + sight.halfWidth) + 1);
  const bottom = Math.min(width, line(sight.y + sight.halfHeight) + 1);
  const gaps: number[] = [];
  let lastSite = 0;
  for (let row = Math.max(0, line(sight.y - sight.halfHeight)); row < bottom; row++) {
    for (let word = left >>> 5; word * 32 < right; word++) {
      const at = row * stride + word;
      let changed = words[at]! ^ known[at]!;
      if (changed === 0) continue;
      changed &= ~lowBits(left - word * 32) & lowBits(right - word * 32);
      known[at]! ^= changed;
      for (; changed !== 0; changed &= changed - 1) {
        const site = at * 32 + lowestBit(changed);
        gaps.push(site - lastSite);
        lastSite = site;
      }
    }
  }
  return gaps;
}

/** Remembers a table as a client holds it. */
function createSentTable() {
  let held = EMPTY_TABLE;
  return (table: Table): TableChanges => {
    const changes = tableChanges(held, table);
    held = table;
    return changes;
  };
}

export type UpdateWriter = (broadcast: Broadcast, viewer: Viewer) => Update;

/** Writes the updates of one connection. It must be shown every member list from its first on. */
export function createUpdateWriter(you: number): UpdateWriter {
  const sendCells = createSentTable();
  const sendOwnCells = createSentTable();
  const sendLife = createSentTable();
  const sendViruses = createSentTable();
  let knownMembers = EMPTY_TABLE;
  let knownFood: Uint32Array | undefined;

  function memberChanges({ rows, names, previous, changes }: MemberList): [TableChanges, [number, string][]] {
    if (rows === knownMembers) return [[], []];
    const known = knownMembers;
    knownMembers = rows;
    const shared = known === previous ? changes : tableChanges(known, rows);
    const hasNewRows = Boolean(shared[0]);
    if (!hasNewRows) return [shared, []];
    const knownIds = new Set(known.map(({ id }) => id));
    return [shared, [...names].filter(([id]) => !knownIds.has(id))];
  }

  return ({ arena, members, cells, viruses }, viewer) => {
    const sight = sightOf(arena, viewer);
    const player = arena.players.get(you);
    const ownCells = (player?.cells ?? []).map((cell) => ({ id: cell.id, row: ownCellRow(cell) }));
    knownFood ??= new Uint32Array(arena.food.grid.words.length);
    return [
      arena.tick,
      viewer.heard,
      viewer.splits,
      viewer.followed,
      sendCells(cells.filter((body) => body.player === you || isInSight(body, sight))),
      sendOwnCells(sortedById(ownCells)),
      sendLife(player ? [{ id: you, row: lifeRow(player) }] : EMPTY_TABLE),
      sendViruses(viruses.filter((body) => isInSight(body, sight))),
      ...memberChanges(members),
      foodChanges(arena, sight, knownFood),
    ];
  };
}
