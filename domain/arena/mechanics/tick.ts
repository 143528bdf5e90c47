import { scramble } from '../../cells/random.ts';
import type { Arena } from '../state/arena.ts';
import { Roster } from '../state/roster.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { decay, eat } from './eating.ts';
import { emptyFood, sow } from './food.ts';
import { setDrawPriorities } from './layers.ts';
import { handleQueue, post } from './messages.ts';
import { moveCells } from './movement.ts';
import { mutableArena, type MutableArena } from './mutable.ts';
import { tracePaths } from './paths.ts';
import { settleSiblings } from './siblings.ts';
import { replenishViruses, touchViruses } from './viruses.ts';

/** An arena with its food and viruses, and no players yet. */
export function createArena(seed: number, settings: ArenaSettings): Arena {
  const arena: MutableArena = {
    settings,
    tick: 0,
    random: scramble(seed),
    nextId: 0,
    queue: [],
    players: new Roster(),
    ejected: [],
    viruses: [],
    food: emptyFood(settings),
  };
  sow(arena, 2 * settings.pellets);
  replenishViruses(arena);
  return arena;
}

/** The next state. Replays depend on everything that this does, down to the order of the phases. */
export function tick(before: Arena): Arena {
  const arena = mutableArena(post(before, [{ type: 'food' }]));
  arena.tick++;
  handleQueue(arena, before);
  const paths = tracePaths(arena, () => {
    moveCells(arena);
    settleSiblings(arena);
  });
  eat(arena, paths);
  decay(arena);
  touchViruses(arena, paths);
  replenishViruses(arena);
  setDrawPriorities(arena);
  return arena;
}
