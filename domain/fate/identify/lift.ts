import { point } from '../../cells/geometry.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { bornFromNothing, hasMarkings, isLive } from '../../rules/rule.ts';
import { PLANE } from '../../world/topology.ts';
import {
  cellAt,
  isPlane,
  occupiedCount,
  population,
  treeOf,
  type PlaneWorld,
  type World,
} from '../../world/world.ts';
import { unwrapped } from '../objects/orbit.ts';
import { advanced } from '../search.ts';
import type { Work } from '../work.ts';

const MOST_CELLS = 2 ** 18;

/**
 * The same cells on the plane, joined up again if they lie across the seam of a torus. Null for a board that is too full,
 * or whose rule would not run there in the same way.
 */
export function liftedToPlane(world: World): PlaneWorld | null {
  if (isPlane(world)) return { ...world, topology: PLANE };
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

/** Whether a board's edges, and its walls under History, leave one period of an object undisturbed. */
export function* runsAlike(board: World, free: PlaneWorld, period: number): Work<boolean> {
  const onBoard = yield* advanced(board, period);
  const onPlane = yield* advanced(free, period);
  if (population(onBoard) !== population(onPlane)) return false;
  for (const { x, y, state } of treeCells(onPlane.tree)) {
    const there = cellAt(onBoard, x, y).state;
    if (hasMarkings(board.rule) ? !isLive(board.rule, there) : there !== state) return false;
  }
  return true;
}
