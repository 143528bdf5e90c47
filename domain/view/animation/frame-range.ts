import { greater } from '../../cells/arithmetic.ts';
import type { LoopRange } from '../direction/direction.ts';
import type { Repetition } from './cycle.ts';

export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 60;

/** The generations of an animation. The camera travels `dx`, `dy` cells over them, to keep pace with a ship. */
export interface FrameRange {
  readonly from: bigint;
  readonly frames: number;
  readonly loop?: { readonly period: number; readonly dx: number; readonly dy: number };
}

/** How a range loops, if its last frame leads back into its first. */
export function loopOf(cycle: Repetition | undefined, from: bigint, frames: number): FrameRange['loop'] {
  if (!cycle || from < cycle.since || frames % cycle.period !== 0) return undefined;
  const turns = frames / cycle.period;
  return { period: cycle.period, dx: cycle.dx * turns, dy: cycle.dy * turns };
}

/** What a board with this loop or stop plays before it turns or pauses, as far as an animation can hold it. */
export function playedRange(
  { from = 0, to, stop }: LoopRange<number>,
  start: bigint,
): FrameRange | undefined {
  const first = greater(BigInt(from), start);
  const end = Math.min(to ?? Infinity, stop !== undefined && stop > first ? stop + 1 : Infinity);
  if (end === Infinity || end <= first) return undefined;
  return { from: first, frames: Math.min(end - Number(first), MAX_FRAMES) };
}

/** One turn of the cycle if there is one, and otherwise a few seconds from the present generation. */
export function suggestRange(cycle: Repetition | undefined, present: bigint): FrameRange {
  if (!cycle || cycle.period === 1 || cycle.period > MAX_FRAMES)
    return { from: present, frames: DEFAULT_FRAMES };
  const from = greater(present, cycle.since);
  return { from, frames: cycle.period, loop: loopOf(cycle, from, cycle.period) };
}
