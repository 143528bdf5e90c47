import type { Arena } from './arena.ts';
import { massOf } from './cell.ts';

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
