import { point } from '../../cells/geometry.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { bornFromNothing } from '../../rules/rule.ts';
import { PLANE } from '../../world/topology.ts';
import { isPlane, occupiedCount, treeOf, type PlaneWorld, type World } from '../../world/world.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { unwrapped } from '../objects/orbit.ts';

const MOST_CELLS = 2 ** 18;

/**
 * The same cells on the plane, in one piece if they lie across the seam of a torus. Null for a board that is too full,
 * or whose rule would not run there in the same way.
 */
export function liftedToPlane(world: World): PlaneWorld | null {
  if (isPlane(world)) return world;
  const { rule, topology, generation } = world;
  if (bornFromNothing(rule) || occupiedCount(world) > MOST_CELLS) return null;
  const tree = treeOf(world);
  if (topology.kind !== 'torus' || topology.surface) return { rule, topology: PLANE, generation, tree };
  const cells = Array.from(treeCells(tree), ({ x, y, state }) => ({
    x: Number(x),
    y: Number(y),
    state,
    part: 0,
  }));
  const whole = unwrapped(cells, topology).map(({ x, y, state }) => ({ ...point(x, y), state }));
  return { rule, topology: PLANE, generation, tree: treeFromCells(whole, tree.depth) };
}
