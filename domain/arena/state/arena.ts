import type { FiniteWorld } from '../../world/world.ts';
import { massOf, type ArenaCell } from './cell.ts';
import type { Vector } from './geometry.ts';
import type { ReadonlyRoster } from './roster.ts';
import type { ArenaSettings } from './settings.ts';

/** Players are numbered from 0. A number says nothing of who has it: a person or a bot. */
export const MAX_PLAYER = 1023;

/** All that a person, a bot or a replay can say. */
export type PlayerMessage =
  | { readonly type: 'join'; readonly player: number; readonly name: string }
  | { readonly type: 'move'; readonly player: number; readonly x: number; readonly y: number }
  | { readonly type: 'split' | 'eject' | 'leave'; readonly player: number };

export type ArenaMessage = PlayerMessage | { readonly type: 'food' };

/** A player's present life, or the last one if no cell is left. */
export interface Player {
  readonly id: number;
  readonly name: string;
  readonly cells: readonly ArenaCell[];
  readonly pointer: Vector;
  readonly averagePoint: Vector;
  /** The way it last pointed, for aiming when the pointer is on a cell's centre. */
  readonly heading: Vector;
  readonly bornAt: number;
  readonly peakScore: number;
  readonly pelletsEaten: number;
  readonly cellsEaten: number;
  readonly death: { readonly tick: number; readonly eatenBy: number } | null;
}

export interface Virus extends Vector {
  readonly id: number;
}

/** A match at one tick. It never changes: `post` and `tick` return new ones. */
export interface Arena {
  readonly settings: ArenaSettings;
  readonly tick: number;
  /** The state of the seeded generator. */
  readonly random: number;
  readonly nextId: number;
  readonly queue: readonly ArenaMessage[];
  readonly players: ReadonlyRoster<Player>;
  readonly ejected: readonly ArenaCell[];
  readonly viruses: readonly Virus[];
  /** A live cell for each pellet. */
  readonly food: FiniteWorld;
}

/** Every cell that belongs to a player. */
export function playerCells<C>(arena: { players: { all: readonly { cells: readonly C[] }[] } }): C[] {
  const cells: C[] = [];
  for (const player of arena.players.all) for (const cell of player.cells) cells.push(cell);
  return cells;
}

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** The mass of the player's own cells. */
  readonly score: number;
  /** From 1. */
  readonly rank: number;
}

export const ranked = (entries: Omit<Standing, 'rank'>[]): Standing[] =>
  entries.sort((a, b) => b.score - a.score).map((standing, i) => ({ ...standing, rank: i + 1 }));

/** The living players, best first. Of two with the same score, the one who joined first leads. */
export const leaderboard = (arena: Arena): Standing[] =>
  ranked(
    arena.players.all
      .filter((player) => !player.death)
      .map(({ id, name, cells }) => ({ player: id, name, score: massOf(cells) })),
  );
