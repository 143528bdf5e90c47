import { lowBits, lowestBit } from '../../cells/arithmetic.ts';
import { playerCells, type Arena, type Virus } from '../state/arena.ts';
import { radiusOf, type ArenaCell } from '../state/cell.ts';
import type { MemberList } from './members.ts';
import type { Update } from './protocol.ts';
import { cellRow, lifeRow, ownCellRow, virusRow } from './rows.ts';
import { boxAround, boxesMeet, sightOf, type SightBox } from './sight.ts';
import {
  EMPTY_TABLE,
  sortedById,
  tableChanges,
  type SyncTable,
  type TableChanges,
  type TableEntry,
} from './tables.ts';

// Updates are written here, and not by Colyseus's state synchronisation, which would need a second, mutable copy of
// the arena with an object for every pellet.

interface Body extends TableEntry {
  readonly box: SightBox;
  /** Its owner, who is sent it even when it is out of sight. */
  readonly player?: number;
}

/** One tick, made ready once for all clients. */
export interface Broadcast {
  readonly arena: Arena;
  readonly members: MemberList;
  readonly cells: readonly Body[];
  readonly viruses: readonly Body[];
}

export function broadcastOf(arena: Arena, members: MemberList): Broadcast {
  const bodyOf = (at: ArenaCell | Virus, mass: number, row: Body['row'], player?: number): Body => ({
    id: at.id,
    row,
    box: boxAround(at, radiusOf(mass, arena.settings)),
    player,
  });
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

/** Brings `known` up to date within sight. Beyond it, a client keeps the pellets that it last saw. */
function foodChanges({ food, settings }: Arena, sight: SightBox, known: Uint32Array): number[] {
  const { width, stride, words } = food.grid;
  const line = (coordinate: number) => Math.floor((coordinate * width) / settings.size);
  const left = Math.max(0, line(sight.left));
  const right = Math.min(width, line(sight.right) + 1);
  const bottom = Math.min(width, line(sight.bottom) + 1);
  const gaps: number[] = [];
  let lastSite = 0;
  for (let row = Math.max(0, line(sight.top)); row < bottom; row++) {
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
  let sent = EMPTY_TABLE;
  return (table: SyncTable): TableChanges => {
    const changes = tableChanges(sent, table);
    sent = table;
    return changes;
  };
}

export type UpdateWriter = (broadcast: Broadcast, viewer: Viewer) => Update;

/** Writes the updates of one connection. */
export function createUpdateWriter(you: number): UpdateWriter {
  const sendCells = createSentTable();
  const sendOwnCells = createSentTable();
  const sendLife = createSentTable();
  const sendViruses = createSentTable();
  let knownMembers = EMPTY_TABLE;
  let knownFood: Uint32Array | undefined;

  return ({ arena, members, cells, viruses }, viewer) => {
    const sight = sightOf(arena, viewer.followed, viewer.aspect);
    const isSent = (body: Body) => boxesMeet(body.box, sight) || body.player === you;
    const player = arena.players.get(you);
    const ownCells = (player?.cells ?? []).map((cell) => ({ id: cell.id, row: ownCellRow(cell) }));
    const memberChanges = members.changesSince(knownMembers);
    knownMembers = members.rows;
    knownFood ??= new Uint32Array(arena.food.grid.words.length);
    return [
      arena.tick,
      viewer.heard,
      viewer.splits,
      viewer.followed,
      sendCells(cells.filter(isSent)),
      sendOwnCells(sortedById(ownCells)),
      sendLife(player ? [{ id: you, row: lifeRow(player) }] : EMPTY_TABLE),
      sendViruses(viruses.filter(isSent)),
      memberChanges.rows,
      memberChanges.newNames,
      foodChanges(arena, sight, knownFood),
    ];
  };
}
