import { centreOf, massOf, radiusOf, speedOf, withinWalls } from '../state/cell.ts';
import { distance, toward, type Vector } from '../state/geometry.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { confine, moveCell, type MutableArena, type MutableCell, type MutablePlayer } from './mutable.ts';

/** A flight slows down over this last stretch, to `FINAL_SPEED_SHARE` of its speed. */
const BRAKING_DISTANCE = 240;
const FINAL_SPEED_SHARE = 0.2;

/**
 * The cells move toward this point, which runs ahead of them toward the pointer. If it were their true average, they
 * would gather there and go nowhere.
 */
function moveAveragePoint(player: MutablePlayer, settings: ArenaSettings): void {
  const { cells } = player;
  const lead = settings.lead + 2 * radiusOf(massOf(cells), settings);
  const centre = cells.length === 1 ? cells[0]! : centreOf(cells);
  player.averagePoint = toward(centre, toward(player.averagePoint, player.pointer, lead), lead);
}

function moveToward(cell: MutableCell, to: Vector, settings: ArenaSettings): void {
  const dx = to.x - cell.x;
  const dy = to.y - cell.y;
  const share = Math.min(1, speedOf(cell.mass, settings) / (Math.sqrt(dx * dx + dy * dy) || 1));
  cell.directionPoint = to;
  cell.x += dx * share;
  cell.y += dy * share;
  confine(cell, settings);
}

/** Returns whether the cell has arrived. */
function moveThrown(cell: MutableCell, speedFactor: number, settings: ArenaSettings): boolean {
  // A cell that grew on the way can no longer get as close to a wall.
  const goal = withinWalls(cell.directionPoint, cell.mass, settings);
  const share = Math.min(1, FINAL_SPEED_SHARE + distance(cell, goal) / BRAKING_DISTANCE);
  const reached = toward(cell, goal, settings.speed * speedFactor * share);
  moveCell(cell, reached, settings);
  return reached === goal;
}

export function moveCells({ players, ejected, settings }: MutableArena): void {
  for (const player of players.all) {
    if (player.death) continue;
    moveAveragePoint(player, settings);
    for (const cell of player.cells) {
      if (cell.kind === 'usual') moveToward(cell, player.averagePoint, settings);
      else if (moveThrown(cell, settings.splitSpeedFactor, settings)) cell.kind = 'usual';
    }
  }
  for (const cell of ejected) moveThrown(cell, settings.ejectSpeedFactor, settings);
}
