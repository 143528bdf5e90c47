import { placedLeafCount } from '../cells/tree/measure.ts';
import { LEAF_SIDE } from '../cells/tree/quadtree.ts';
import type { RangeRule } from '../rules/range/range.ts';
import { behaviourOf } from '../rules/rule.ts';
import { isPlane, type World } from '../world/world.ts';

/** What 256 cells cost under a square neighbourhood, where under Life they cost 1. */
const SQUARE_COST = 48;
/** On the plane the empty cells round a leaf are stepped too. */
const PLANE_SPREAD = 6;

/** A circle is summed along its outline, and a neighbourhood of digits place by place. */
function furtherTerms({ shape, range }: RangeRule): number {
  if (/^[W@]/.test(shape)) return (2 * range + 1) ** 2;
  return /[C2]/.test(shape) ? 4 * range : 0;
}

/** One generation of Larger than Life, in the units of a search. */
export function rangeStepCost(world: World, rule: RangeRule): number {
  const { reach } = behaviourOf(rule);
  const margin = ((4 * reach) / LEAF_SIDE) ** 2;
  const blocks = isPlane(world)
    ? placedLeafCount(world.tree) * PLANE_SPREAD
    : (world.grid.height * world.grid.stride) / 8;
  const lanes = reach < 8 ? 1 : 2;
  return Math.ceil((blocks + margin) * lanes * (SQUARE_COST + 4 * furtherTerms(rule)));
}
