import { DEAD } from '../life/cell.ts';
import { writeState } from '../life/grid.ts';
import { covers, massOf, radiusOf, type Cell } from './cell.ts';
import type { Draft, DraftCell } from './draft.ts';
import { distance } from './geometry.ts';
import { indexOf } from './nearby.ts';
import { pelletsNear, type Pellet } from './pellets.ts';
import type { Settings } from './settings.ts';
import { playerCells } from './state.ts';

/** Whether one cell may eat another, were it close enough. */
export const isFoodFor = (eater: Cell, food: Cell, settings: Settings): boolean =>
  eater.mass >= food.mass * settings.eatRatio && (food.kind === 'ejected' || food.owner !== eater.owner);

function swallow(draft: Draft, eater: DraftCell, food: DraftCell): void {
  eater.mass += food.mass;
  food.mass = 0;
  if (food.kind === 'ejected') return;
  draft.players.get(eater.owner)!.cellsEaten++;
  const victim = draft.players.get(food.owner)!;
  victim.cells = victim.cells.filter((cell) => cell !== food);
  if (victim.cells.length === 0) victim.death = { tick: draft.tick, eatenBy: eater.owner };
}

export function eat(draft: Draft): void {
  const { settings } = draft;
  const eaters = playerCells(draft);
  const nearby = indexOf(eaters.concat(draft.ejected), settings.size);
  const tryPellet = (pellet: Pellet, eater: DraftCell) => {
    if (distance(eater, pellet) > radiusOf(eater.mass, settings)) return;
    writeState(draft.food.grid, pellet.column, pellet.row, DEAD);
    eater.mass += settings.pelletMass;
    draft.players.get(eater.owner)!.pelletsEaten++;
  };
  const tryCell = (food: DraftCell, eater: DraftCell) => {
    if (food.mass > 0 && isFoodFor(eater, food, settings) && covers(eater, food, settings))
      swallow(draft, eater, food);
  };
  for (const eater of eaters) {
    if (eater.mass === 0) continue;
    const reach = Math.ceil(radiusOf(eater.mass, settings));
    pelletsNear(draft, eater, reach, reach, tryPellet);
    nearby(eater, reach, tryCell);
  }
  draft.ejected = draft.ejected.filter((cell) => cell.mass > 0);
}

/** The rate rises with the score, so that a leader has to keep hunting and can be caught. */
export function decay({ players, settings }: Draft): void {
  for (const player of players.all) {
    const score = massOf(player.cells);
    player.peakScore = Math.max(player.peakScore, score);
    const share = (settings.decay * (1 + score / settings.decayStep)) / settings.ticksPerSecond;
    for (const cell of player.cells) {
      if (cell.mass > settings.startMass) cell.mass = Math.max(settings.startMass, cell.mass * (1 - share));
    }
  }
}
