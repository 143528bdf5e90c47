import { gcd } from '../../cells/arithmetic.ts';
import type { SmallPoint } from '../../cells/geometry.ts';
import { behaviourOf, type Rule } from '../../rules/rule.ts';
import type { Cycle } from '../cycle.ts';

/** The least move that keeps a ship in its lane. */
export function alongLane({ dx, dy }: Pick<Cycle, 'dx' | 'dy'>): SmallPoint {
  const common = gcd(dx, dy);
  return { x: dx / common, y: dy / common };
}

/** Lanes are numbered towards the ship's right. For a glider, they are half a diagonal apart. */
export const laneOf = (along: SmallPoint, { x, y }: SmallPoint): number => along.x * y - along.y * x;

/** The least move to the next lane on the ship's right. */
function acrossLanes(along: SmallPoint): SmallPoint {
  const limit = Math.max(Math.abs(along.x), Math.abs(along.y));
  const range = Array.from({ length: 2 * limit + 1 }, (_, i) => i - limit);
  const length = ({ x, y }: SmallPoint) => x * x + y * y;
  return range
    .flatMap((y) => range.map((x) => ({ x, y })))
    .filter((step) => laneOf(along, step) === 1)
    .sort((a, b) => length(a) - length(b) || Math.abs(a.y) - Math.abs(b.y))[0]!;
}

/** The least moves along a ship's lane and to the next on its right, of those that turn no triangle over. */
export function laneSteps(cycle: Cycle, rule: Rule): { along: SmallPoint; across: SmallPoint } {
  const along = alongLane(cycle);
  const across = acrossLanes(along);
  const turnsOver = ({ x, y }: SmallPoint) => behaviourOf(rule).lattice === 'triangular' && (x + y) % 2 !== 0;
  const evenStep = (step: SmallPoint) => {
    const odd = turnsOver(along) ? along : step;
    return turnsOver(step) ? { x: step.x + odd.x, y: step.y + odd.y } : step;
  };
  return { along: evenStep(along), across: evenStep(across) };
}
