import { DEAD } from '../../cells/cell.ts';
import { writeState } from '../../cells/grid.ts';
import { playerCells } from '../state/arena.ts';
import { coveringDistance, massOf, radiusOf, type ArenaCell } from '../state/cell.ts';
import { indexOf } from '../state/nearby.ts';
import { pelletsNear, type Pellet } from '../state/pellets.ts';
import type { ArenaSettings } from '../state/settings.ts';
import type { MutableArena, MutableCell } from './mutable.ts';
import type { Paths } from './paths.ts';

/** Whether one cell may eat another, were it close enough. */
export const isFoodFor = (eater: ArenaCell, food: ArenaCell, settings: ArenaSettings): boolean =>
  eater.mass >= food.mass * settings.eatRatio && (food.kind === 'ejected' || food.owner !== eater.owner);

function swallow(arena: MutableArena, eater: MutableCell, food: MutableCell): void {
  eater.mass += food.mass;
  food.mass = 0;
  if (food.kind === 'ejected') return;
  arena.players.get(eater.owner)!.cellsEaten++;
  const victim = arena.players.get(food.owner)!;
  victim.cells = victim.cells.filter((cell) => cell !== food);
  if (victim.cells.length === 0) victim.death = { tick: arena.tick, eatenBy: eater.owner };
}

export function eat(arena: MutableArena, paths: Paths): void {
  const { settings } = arena;
  const eaters = playerCells(arena);
  const nearby = indexOf(eaters.concat(arena.ejected), settings.size);
  const tryPellet = (pellet: Pellet, eater: MutableCell) => {
    if (paths.closest(eater, pellet) > radiusOf(eater.mass, settings)) return;
    writeState(arena.food.grid, pellet.column, pellet.row, DEAD);
    eater.mass += settings.pelletMass;
    arena.players.get(eater.owner)!.pelletsEaten++;
  };
  const tryCell = (food: MutableCell, eater: MutableCell) => {
    if (food.mass === 0 || !isFoodFor(eater, food, settings)) return;
    if (paths.closest(eater, food) < coveringDistance(eater, food, settings)) swallow(arena, eater, food);
  };
  for (const eater of eaters) {
    if (eater.mass === 0) continue;
    const reach = Math.ceil(radiusOf(eater.mass, settings) + paths.length(eater));
    pelletsNear(arena, eater, reach, reach, tryPellet);
    nearby(eater, reach + paths.longest, tryCell);
  }
  arena.ejected = arena.ejected.filter((cell) => cell.mass > 0);
}

/** The rate rises with the score, so that a leader has to keep hunting and can be caught. */
export function decay({ players, settings }: MutableArena): void {
  for (const player of players.all) {
    const score = massOf(player.cells);
    player.peakScore = Math.max(player.peakScore, score);
    const share = (settings.decay * (1 + score / settings.decayStep)) / settings.ticksPerSecond;
    for (const cell of player.cells) {
      if (cell.mass > settings.startMass) cell.mass = Math.max(settings.startMass, cell.mass * (1 - share));
    }
  }
}
