import { scramble } from '../random.ts';
import { draftArena, type Draft } from './draft.ts';
import { decay, eat } from './eating.ts';
import { emptyFood, sow } from './food.ts';
import { setDrawPriorities } from './layers.ts';
import { handleQueue, post } from './messages.ts';
import { moveCells } from './movement.ts';
import { Roster } from './roster.ts';
import type { Settings } from './settings.ts';
import { settleSiblings } from './siblings.ts';
import type { Arena } from './state.ts';
import { replenishViruses, touchViruses } from './viruses.ts';

/** An arena with its food and viruses, and no players yet. */
export function createArena(seed: number, settings: Settings): Arena {
  const draft: Draft = {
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
  sow(draft, 2 * settings.pellets);
  replenishViruses(draft);
  return draft;
}

/** The next state. Replays depend on everything that this does, down to the order of the phases. */
export function tick(arena: Arena): Arena {
  const draft = draftArena(post(arena, [{ type: 'food' }]));
  draft.tick++;
  handleQueue(draft, arena);
  moveCells(draft);
  settleSiblings(draft);
  eat(draft);
  decay(draft);
  touchViruses(draft);
  replenishViruses(draft);
  setDrawPriorities(draft);
  return draft;
}
