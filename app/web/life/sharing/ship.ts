import { cycleOf, type Velocity } from '../../../../domain/view/index.ts';
import type { FateSearch } from '../../../../hooks/store/index.ts';

/** The pattern's velocity, if its fate is to travel as a whole. */
export function shipVelocity({ fate }: FateSearch): Velocity | undefined {
  const { dx = 0, dy = 0, period } = cycleOf(fate?.verdict) ?? {};
  return dx || dy ? { dx, dy, period } : undefined;
}
