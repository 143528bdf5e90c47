import { centreOf, radiusOf, withinWalls } from '../state/cell.ts';
import { along, direction, distance, type Vector } from '../state/geometry.ts';
import { newCell, type MutableArena, type MutablePlayer } from './mutable.ts';

/** A pointer is rounded, so within this distance of a centre its direction would be only rounding error. */
const ON_CENTRE = 2;

const aim = (from: Vector, player: MutablePlayer) =>
  direction(from, player.pointer, player.heading, ON_CENTRE);

/** How each of a player's cells aims. At rest the pointer lies among them, and they would all aim at one another. */
function aimingOf({ settings }: MutableArena, player: MutablePlayer): (from: Vector) => Vector {
  const isAtRest = distance(centreOf(player.cells), player.pointer) <= ON_CENTRE;
  return (from) => (isAtRest && settings.aimAheadAtRest ? player.heading : aim(from, player));
}

export function point(player: MutablePlayer, x: number, y: number): void {
  player.pointer = { x, y };
  player.heading = aim(centreOf(player.cells), player);
}

/** Halves every cell that is heavy enough, the heaviest first, for as long as the cap allows. */
export function split(arena: MutableArena, player: MutablePlayer): void {
  const { settings } = arena;
  const aimFrom = aimingOf(arena, player);
  const parents = player.cells
    .filter((cell) => cell.mass >= settings.splitMass)
    .sort((a, b) => b.mass - a.mass)
    .slice(0, settings.maxCells - player.cells.length);
  for (const parent of parents) {
    parent.mass /= 2;
    const half = newCell(arena, player.id, parent, parent.mass);
    const flight = settings.splitDistance + radiusOf(half.mass, settings);
    half.kind = 'splitted';
    half.directionPoint = withinWalls(along(parent, aimFrom(parent), flight), half.mass, settings);
    half.mergeAt = parent.mergeAt = arena.tick + settings.mergeDelay * settings.ticksPerSecond;
    player.cells.push(half);
  }
}

/** Every cell that is heavy enough throws some mass from its edge. */
export function eject(arena: MutableArena, player: MutablePlayer): void {
  const { settings } = arena;
  const aimFrom = aimingOf(arena, player);
  for (const cell of player.cells) {
    if (cell.mass < settings.ejectMass) continue;
    cell.mass -= settings.ejectedMass + settings.ejectCost;
    const way = aimFrom(cell);
    const edge = along(cell, way, radiusOf(cell.mass, settings));
    const thrown = newCell(arena, player.id, edge, settings.ejectedMass);
    thrown.kind = 'ejected';
    thrown.directionPoint = withinWalls(along(edge, way, settings.ejectDistance), thrown.mass, settings);
    arena.ejected.push(thrown);
  }
}
