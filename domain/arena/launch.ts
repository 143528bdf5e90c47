import { centreOf, radiusOf, withinWalls } from './cell.ts';
import { newCell, type Draft, type DraftPlayer } from './draft.ts';
import { along, direction, type Vector } from './geometry.ts';

/** Pointers are whole numbers, so one this close to a centre stands on it and gives no direction. */
const ON_CENTRE = 2;

const aim = (from: Vector, player: DraftPlayer) => direction(from, player.pointer, player.heading, ON_CENTRE);

export function point(player: DraftPlayer, x: number, y: number): void {
  player.pointer = { x, y };
  player.heading = aim(centreOf(player.cells), player);
}

/** Halves every cell that is heavy enough, the heaviest first, for as long as the cap allows. */
export function split(draft: Draft, player: DraftPlayer): void {
  const { settings } = draft;
  const parents = player.cells
    .filter((cell) => cell.mass >= settings.splitMass)
    .sort((a, b) => b.mass - a.mass)
    .slice(0, settings.maxCells - player.cells.length);
  for (const parent of parents) {
    parent.mass /= 2;
    const half = newCell(draft, player.id, parent, parent.mass);
    const flight = settings.splitDistance + radiusOf(half.mass, settings);
    half.kind = 'splitted';
    half.directionPoint = withinWalls(along(parent, aim(parent, player), flight), half.mass, settings);
    half.mergeAt = parent.mergeAt = draft.tick + settings.mergeDelay * settings.ticksPerSecond;
    player.cells.push(half);
  }
}

/** Every cell that is heavy enough throws some mass from its edge. */
export function eject(draft: Draft, player: DraftPlayer): void {
  const { settings } = draft;
  for (const cell of player.cells) {
    if (cell.mass < settings.ejectMass) continue;
    cell.mass -= settings.ejectedMass + settings.ejectCost;
    const way = aim(cell, player);
    const edge = along(cell, way, radiusOf(cell.mass, settings));
    const thrown = newCell(draft, player.id, edge, settings.ejectedMass);
    thrown.kind = 'ejected';
    thrown.directionPoint = withinWalls(along(edge, way, settings.ejectDistance), thrown.mass, settings);
    draft.ejected.push(thrown);
  }
}
