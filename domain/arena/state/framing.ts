import { leaderboard, type Arena } from './arena.ts';
import { centreOf, massOf, type ArenaCell } from './cell.ts';
import { distance, power, type Vector } from './geometry.ts';
import type { ArenaSettings } from './settings.ts';

// What a player sees. The page points its camera by it, and the server sends no more than that camera needs.

export interface Framing extends Vector {
  /** The side of a square with the area in view. The area is the same on every screen, so none sees more. */
  readonly span: number;
}

const START_SPAN = 1250;

export const overview = ({ size }: ArenaSettings): Framing => ({ x: size / 2, y: size / 2, span: size / 2 });

/** Zooms out with mass, and further if the cells have scattered. */
export function framing(cells: readonly ArenaCell[], settings: ArenaSettings): Framing {
  const centre = centreOf(cells);
  const scatter = Math.max(...cells.map((cell) => distance(cell, centre)));
  const span = START_SPAN * power(massOf(cells) / settings.startMass, 0.18) + 1.2 * scatter;
  return { x: centre.x, y: centre.y, span };
}

/** The camera stays on a player for as long as it lives, then goes to whoever ate it, or else to the leader. */
export function nextFollowed(arena: Arena, followed: number | null): number | null {
  const player = followed === null ? undefined : arena.players.get(followed);
  if (player && !player.death) return followed;
  const eater = player?.death && arena.players.get(player.death.eatenBy);
  return eater && !eater.death ? eater.id : (leaderboard(arena)[0]?.player ?? null);
}
