import { draftOf } from '../life/grid.ts';
import { nextSeed, scramble } from '../random.ts';
import { wallGap, withinWalls, type Cell } from './cell.ts';
import { clamp, type Vector } from './geometry.ts';
import type { Roster } from './roster.ts';
import type { Settings } from './settings.ts';
import type { Arena, Player } from './state.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

export type DraftCell = Writable<Cell>;

export interface DraftPlayer extends Writable<Player> {
  cells: DraftCell[];
}

/** The private copy that the phases of one tick write to. Nobody else sees it until the tick is over. */
export interface Draft extends Writable<Arena> {
  players: Roster<DraftPlayer>;
  ejected: DraftCell[];
}

// The fields are spelt out because spreading made V8 give the copies several shapes, and ticks far slower.

function copyCell({ id, owner, kind, x, y, mass, directionPoint, z, mergeAt }: Cell): DraftCell {
  return { id, owner, kind, x, y, mass, directionPoint, z, mergeAt };
}

const copyPlayer = (player: Player): DraftPlayer => ({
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

export function draftArena(arena: Arena): Draft {
  return {
    ...arena,
    players: arena.players.map(copyPlayer),
    ejected: arena.ejected.map(copyCell),
    food: { ...arena.food, grid: draftOf(arena.food.grid) },
  };
}

/** A whole number from 0 to just below `limit`. */
export function randomBelow(draft: Draft, limit: number): number {
  draft.random = nextSeed(draft.random);
  return Math.floor((scramble(draft.random) / 0x1_0000_0000) * limit);
}

export function newCell(draft: Draft, owner: number, at: Vector, mass: number): DraftCell {
  const place = withinWalls(at, mass, draft.settings);
  const { x, y } = place;
  return { id: draft.nextId++, owner, kind: 'usual', x, y, mass, directionPoint: place, z: 1, mergeAt: 0 };
}

export function confine(cell: DraftCell, settings: Settings): void {
  const gap = wallGap(cell.mass, settings);
  cell.x = clamp(cell.x, gap, settings.size - gap);
  cell.y = clamp(cell.y, gap, settings.size - gap);
}

export function moveCell(cell: DraftCell, to: Vector, settings: Settings): void {
  cell.x = to.x;
  cell.y = to.y;
  confine(cell, settings);
}
