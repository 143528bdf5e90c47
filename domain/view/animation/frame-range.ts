import { greater } from '../../cells/arithmetic.ts';
import type { Cycle } from './cycle.ts';

export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 60;

/** The generations of an animation. The camera travels `dx`, `dy` cells over them, to keep pace with a ship. */
export interface FrameRange {
  readonly from: bigint;
  readonly frames: number;
  readonly loop?: { readonly period: number; readonly dx: number; readonly dy: number };
}

/** How a range loops, if its last frame leads back into its first. */
export function loopOf(cycle: Cycle | undefined, from: bigint, frames: number): FrameRange['loop'] {
  if (!cycle || from < cycle.since || frames % cycle.period !== 0) return undefined;
  const turns = frames / cycle.period;
  return { period: cycle.period, dx: cycle.dx * turns, dy: cycle.dy * turns };
}

/** One turn of the cycle if there is one, and otherwise a few seconds from the present generation. */
export function suggestRange(cycle: Cycle | undefined, present: bigint): FrameRange {
  if (!cycle || cycle.period === 1 || cycle.period > MAX_FRAMES)
    return { from: present, frames: DEFAULT_FRAMES };
  const from = greater(present, cycle.since);
  return { from, frames: cycle.period, loop: loopOf(cycle, from, cycle.period) };
}
