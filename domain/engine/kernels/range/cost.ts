import { placedLeafCount } from '../../../cells/tree/measure.ts';
import { LEAF_SIDE } from '../../../cells/tree/quadtree.ts';
import type { RangeRule } from '../../../rules/range/range.ts';
import { behaviourOf } from '../../../rules/rule.ts';
import { isPlane, type World } from '../../../world/world.ts';

/** What 256 cells cost under a square neighbourhood, where under Life they cost 1. */
const SQUARE_COST = 48;
const TAP_COST = 4;
/** On the plane the empty cells round a leaf are stepped too. */
const PLANE_SPREAD = 6;

/** Beyond a square's. A circle is summed along its outline, and a neighbourhood of digits place by place. */
function furtherTaps({ shape, range }: RangeRule): number {
  if (/^[W@]/.test(shape)) return (2 * range + 1) ** 2;
  return /[C2]/.test(shape) ? 4 * range : 0;
}

/** The `stepCost` of the range kernels. */
export function rangeStepCost(world: World): number {
  const rule = world.rule as RangeRule;
  const { reach } = behaviourOf(rule);
  const margin = ((4 * reach) / LEAF_SIDE) ** 2;
  const leaves = isPlane(world)
    ? placedLeafCount(world.tree) * PLANE_SPREAD
    : (world.grid.height * world.grid.stride) / 8;
  const bytesPerTotal = reach < 8 ? 1 : 2;
  return Math.ceil((leaves + margin) * bytesPerTotal * (SQUARE_COST + TAP_COST * furtherTaps(rule)));
}
