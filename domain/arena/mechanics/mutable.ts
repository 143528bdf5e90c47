import { draftOf } from '../../cells/grid.ts';
import { nextSeed, scramble } from '../../cells/random.ts';
import type { Arena, Player } from '../state/arena.ts';
import { wallGap, withinWalls, type ArenaCell } from '../state/cell.ts';
import { clamp, type Vector } from '../state/geometry.ts';
import type { Roster } from '../state/roster.ts';
import type { ArenaSettings } from '../state/settings.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

export type MutableCell = Writable<ArenaCell>;

export interface MutablePlayer extends Writable<Player> {
  cells: MutableCell[];
}

/** The private copy that the phases of one tick write to. Nobody else sees it until the tick is over. */
export interface MutableArena extends Writable<Arena> {
  players: Roster<MutablePlayer>;
  ejected: MutableCell[];
}

// The fields are spelt out because spreading made V8 give the copies several shapes, and ticks far slower.

function copyCell({ id, owner, kind, x, y, mass, directionPoint, z, mergeAt }: ArenaCell): MutableCell {
  return { id, owner, kind, x, y, mass, directionPoint, z, mergeAt };
}

const copyPlayer = (player: Player): MutablePlayer => ({
  id: player.id,
  name: player.name,
  cells: player.cells.map(copyCell),
  pointer: player.pointer,
  averagePoint: player.averagePoint,
  heading: player.heading,
  bornAt: player.bornAt,
  peakScore: player.peakScore,
  pelletsEaten: player.pelletsEaten,
  cellsEaten: player.cellsEaten,
  death: player.death,
});

export function mutableArena(arena: Arena): MutableArena {
  return {
    ...arena,
    players: arena.players.map(copyPlayer),
    ejected: arena.ejected.map(copyCell),
    food: { ...arena.food, grid: draftOf(arena.food.grid) },
  };
}

/** A whole number from 0 to just below `limit`. */
export function randomBelow(arena: MutableArena, limit: number): number {
  arena.random = nextSeed(arena.random);
  return Math.floor((scramble(arena.random) / 0x1_0000_0000) * limit);
}

export function newCell(arena: MutableArena, owner: number, at: Vector, mass: number): MutableCell {
  const place = withinWalls(at, mass, arena.settings);
  const { x, y } = place;
  return { id: arena.nextId++, owner, kind: 'usual', x, y, mass, directionPoint: place, z: 1, mergeAt: 0 };
}

export function confine(cell: MutableCell, settings: ArenaSettings): void {
  const gap = wallGap(cell.mass, settings);
  cell.x = clamp(cell.x, gap, settings.size - gap);
  cell.y = clamp(cell.y, gap, settings.size - gap);
}

export function moveCell(cell: MutableCell, to: Vector, settings: ArenaSettings): void {
  cell.x = to.x;
  cell.y = to.y;
  confine(cell, settings);
}
