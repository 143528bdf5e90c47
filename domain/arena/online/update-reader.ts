import { draftOf } from '../../cells/grid.ts';
import type { FiniteWorld } from '../../world/world.ts';
import { emptyFood } from '../mechanics/food.ts';
import type { Arena } from '../state/arena.ts';
import type { ArenaCell } from '../state/cell.ts';
import { Roster } from '../state/roster.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { memberOf, type Member } from './members.ts';
import type { Update, Welcome } from './protocol.ts';
import { cellOf, playerOf, virusOf } from './rows.ts';
import { EMPTY_TABLE, applyTableChanges, rowIn } from './tables.ts';

/** One tick of a room, as far as one client can see it. */
export interface Report {
  /** It has every member as a player, but only the cells that are in sight. */
  readonly arena: Arena;
  readonly members: readonly Member[];
  readonly followed: number | null;
  readonly heard: number | null;
  readonly splits: number;
}

function applyFoodChanges(
  food: FiniteWorld,
  gaps: readonly number[],
  tick: number,
  settings: ArenaSettings,
): FiniteWorld {
  const grid = gaps.length > 0 ? draftOf(food.grid) : food.grid;
  let site = 0;
  for (const gap of gaps) {
    site += gap;
    grid.words[site >>> 5]! ^= 1 << site;
  }
  const generation = settings.livingFood ? Math.floor(tick / settings.ticksPerGeneration) : 0;
  return { ...food, grid, generation: BigInt(generation) };
}

/** Reads the updates of one connection, in order. */
export function createUpdateReader({ you, settings }: Welcome): (update: Update) => Report {
  const names = new Map<number, string>();
  const tables = {
    cells: EMPTY_TABLE,
    ownCells: EMPTY_TABLE,
    life: EMPTY_TABLE,
    viruses: EMPTY_TABLE,
    members: EMPTY_TABLE,
  };
  let members: readonly Member[] = [];
  let food = emptyFood(settings);

  function arenaAt(tick: number): Arena {
    const ejected: ArenaCell[] = [];
    const owned = new Map(members.map(({ player }): [number, ArenaCell[]] => [player, []]));
    // The table has them by age, as the server does, which matters: the order decides how a player's cells push apart.
    for (const { id, row } of tables.cells) {
      const cell = cellOf(id, row, rowIn(tables.ownCells, id));
      if (cell.kind === 'ejected') ejected.push(cell);
      else owned.get(cell.owner)?.push(cell);
    }
    const players = members
      .filter(({ player }) => player !== you || rowIn(tables.life, you))
      .map(({ player, name }) => playerOf(player, name, owned.get(player)!, rowIn(tables.life, player)));
    const viruses = tables.viruses.map(({ id, row }) => virusOf(id, row));
    return {
      settings,
      tick,
      random: 0,
      nextId: 0,
      queue: [],
      players: Roster.of(players),
      ejected,
      viruses,
      food,
    };
  }

  return ([
    tick,
    heard,
    splits,
    followed,
    cells,
    ownCells,
    life,
    viruses,
    memberChanges,
    newNames,
    foodChanges,
  ]) => {
    tables.cells = applyTableChanges(tables.cells, cells);
    tables.ownCells = applyTableChanges(tables.ownCells, ownCells);
    tables.life = applyTableChanges(tables.life, life);
    tables.viruses = applyTableChanges(tables.viruses, viruses);
    tables.members = applyTableChanges(tables.members, memberChanges);
    for (const [player, name] of newNames) names.set(player, name);
    if (memberChanges.length > 0)
      members = tables.members.map(({ id, row }) => memberOf(id, names.get(id)!, row, settings));
    food = applyFoodChanges(food, foodChanges, tick, settings);
    return { arena: arenaAt(tick), members, followed, heard, splits };
  };
}
