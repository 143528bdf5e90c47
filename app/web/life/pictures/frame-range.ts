import type { Verdict } from '../../../../domain/fate/verdict.ts';
import { greater } from '../../../../domain/cells/geometry.ts';

export const MAX_FRAMES = 1000;
const DEFAULT_FRAMES = 60;

/** A range of generations to film. The camera travels `dx`, `dy` cells over it, to keep pace with a ship. */
export interface FrameRange {
  readonly from: bigint;
  readonly frames: number;
  readonly loop?: { readonly period: number; readonly dx: number; readonly dy: number };
}

/** How a range loops, if its last frame leads back into its first. */
export function loopOf(verdict: Verdict | undefined, from: bigint, frames: number): FrameRange['loop'] {
  if (
    verdict?.kind !== 'stable' ||
    verdict.escaping > 0 ||
    from < verdict.since ||
    frames % verdict.period !== 0
  )
    return undefined;
  const turns = frames / verdict.period;
  return { period: verdict.period, dx: verdict.dx * turns, dy: verdict.dy * turns };
}

/** One turn of the cycle if the pattern is in one, and otherwise a few seconds from the present generation. */
export function suggestRange(verdict: Verdict | undefined, present: bigint): FrameRange {
  if (verdict?.kind === 'stable' && verdict.period > 1 && verdict.period <= MAX_FRAMES) {
    const [from, frames] = [greater(present, verdict.since), verdict.period];
    const loop = loopOf(verdict, from, frames);
    if (loop) return { from, frames, loop };
  }
  // A gun's stream looks the same after each period, once it has left the view.
  const period =
    verdict?.kind === 'growing' && verdict.order === 1 && verdict.period <= MAX_FRAMES
      ? verdict.period
      : DEFAULT_FRAMES;
  return { from: present, frames: period > 1 ? period : DEFAULT_FRAMES };
}
