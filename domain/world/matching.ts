// Parts of one world that must match another's, as locked cells must.
import { DEAD } from '../cells/cell.ts';
import { intersection, type Rect } from '../cells/geometry.ts';
import { sameTree } from '../cells/tree/quadtree.ts';
import { withStates } from '../cells/tree/transform.ts';
import { copyArea, pasted } from './areas.ts';
import { cellAt, usableArea, type World } from './world.ts';

/** The part of an area that can hold cells. */
function partOn(world: World, area: Rect): Rect | null {
  const room = usableArea(world);
  return room ? intersection(area, room) : area;
}

/** Whether two worlds have the same cells in an area. What lies off a board counts as dead. */
export function sameWithin(a: World, b: World, area: Rect): boolean {
  // Locks are often many single cells, and a tree for each would slow a stroke.
  if (area.width === 1n && area.height === 1n) {
    const stateIn = (world: World) => (partOn(world, area) ? cellAt(world, area.x, area.y).state : DEAD);
    return stateIn(a) === stateIn(b);
  }
  const states = Math.max(a.rule.states, b.rule.states);
  return sameTree(withStates(copyArea(a, area), states), withStates(copyArea(b, area), states));
}

/** The world with another's cells in some areas. It is the same value if those match already. */
export function withAreasFrom(world: World, source: World, areas: readonly Rect[]): World {
  return areas.reduce((result, area) => {
    const part = partOn(result, area);
    if (!part || sameWithin(result, source, part)) return result;
    return pasted(result, copyArea(source, part), part, 'copy');
  }, world);
}
