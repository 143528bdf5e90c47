import { massOf } from './cell.ts';
import type { Member } from './rows.ts';
import type { Arena } from './state.ts';

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** The mass of the player's own cells. */
  readonly score: number;
  /** From 1. */
  readonly rank: number;
}

const ranked = (entries: Omit<Standing, 'rank'>[]): Standing[] =>
  entries.sort((a, b) => b.score - a.score).map((standing, i) => ({ ...standing, rank: i + 1 }));

/** The living players, best first. Of two with the same score, the one who joined first leads. */
export const leaderboard = (arena: Arena): Standing[] =>
  ranked(
    arena.players.all
      .filter((player) => !player.death)
      .map(({ id, name, cells }) => ({ player: id, name, score: massOf(cells) })),
  );

/** The leaderboard of a room, most of whose players are out of sight. */
export const rankMembers = (members: readonly Member[]): Standing[] =>
  ranked(members.flatMap(({ player, name, life }) => (life ? [{ player, name, score: life.score }] : [])));
