import type { Arena } from '../state/arena.ts';
import { radiusOf } from '../state/cell.ts';
import { distance, ZERO, type Vector } from '../state/geometry.ts';
import { cellIndexOf } from '../state/nearby.ts';
import { newCell, randomBelow, type MutableArena } from './mutable.ts';

const RANDOM_TRIES = 24;
const SWEEP_LINES = 32;
/** The share of the side that random places keep from the walls. */
const WALL_MARGIN = 1 / 12;

/** The distance from a position to the edge of the nearest player's cell; exact as far as `enough`. */
export type Clearance = (at: Vector, enough: number) => number;

export const clearanceIn =
  (arena: Arena): Clearance =>
  (at, enough) => {
    const { nearby, widest } = cellIndexOf(arena);
    let least = enough;
    nearby(at, enough + widest, (cell) => {
      if (cell.kind !== 'ejected')
        least = Math.min(least, distance(at, cell) - radiusOf(cell.mass, arena.settings));
    });
    return least;
  };

/**
 * A place for a body of some radius: `safeDistance` from every player if a few random tries find that,
 * or else the roomiest of them. If even that touches a player, the whole arena is swept for a gap.
 */
export function openPlace(arena: MutableArena, radius: number, clearance: Clearance): Vector {
  const { size, safeDistance } = arena.settings;
  const wanted = radius + safeDistance;
  let best = { at: ZERO, room: -Infinity };
  const consider = (x: number, y: number) => {
    const room = clearance({ x, y }, wanted);
    if (room > best.room) best = { at: { x, y }, room };
  };
  const margin = size * WALL_MARGIN;
  const anywhere = () => margin + randomBelow(arena, size - 2 * margin);
  for (let i = 0; i < RANDOM_TRIES && best.room < wanted; i++) consider(anywhere(), anywhere());
  for (let row = 0; row <= SWEEP_LINES && best.room < radius; row++) {
    for (let column = 0; column <= SWEEP_LINES; column++)
      consider((size * column) / SWEEP_LINES, (size * row) / SWEEP_LINES);
  }
  return best.at;
}

/** Starts a new life, unless the player is alive. */
export function join(arena: MutableArena, id: number, name: string, clearance: Clearance): void {
  if (arena.players.get(id)?.cells.length) return;
  const { startMass } = arena.settings;
  const at = openPlace(arena, radiusOf(startMass, arena.settings), clearance);
  arena.players.set({
    id,
    name,
    cells: [newCell(arena, id, at, startMass)],
    pointer: at,
    averagePoint: at,
    heading: { x: 1, y: 0 },
    bornAt: arena.tick,
    peakScore: startMass,
    pelletsEaten: 0,
    cellsEaten: 0,
    death: null,
  });
}
