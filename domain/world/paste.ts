import type { Rect } from '../cells/geometry.ts';
import { overlaid, without } from '../cells/tree/combine.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { withStates } from '../cells/tree/transform.ts';
import { clearArea, copyArea, stamp } from './areas.ts';
import type { World } from './world.ts';

export type PasteMode = 'or' | 'copy' | 'xor' | 'and';

/** What the pasted rectangle holds afterwards. Any state but 0 counts as a cell. */
const RESULTS: Record<Exclude<PasteMode, 'or'>, (under: Quadtree, shape: Quadtree) => Quadtree> = {
  copy: (_, shape) => shape,
  xor: (under, shape) => overlaid(without(under, shape), without(shape, under)),
  and: (under, shape) => without(under, without(under, shape)),
};

/** Combines a shape with the cells in `area`, whose top-left corner is the shape's origin. The rest stays as it is. */
export function pasted(world: World, shape: Quadtree, area: Rect, mode: PasteMode): World {
  if (mode === 'or') return stamp(world, shape, area);
  const result = RESULTS[mode](copyArea(world, area), withStates(shape, world.rule.states));
  return stamp(clearArea(world, area), result, area);
}
