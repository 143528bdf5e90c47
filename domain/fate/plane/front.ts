// With many states, a machine can run a counter while its population climbs evenly, and stop when the count runs out.
// So growth under a rule table is believed only when all that changes is one front, which moves on as it was.
import { greater, magnitude } from '../../cells/arithmetic.ts';
import type { Cell } from '../../cells/cell.ts';
import { contains, ORIGIN, padded, type Point, type Rect } from '../../cells/geometry.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { cellAt, occupiedCount, type PlaneWorld } from '../../world/world.ts';
import { advanced, type Search } from '../search.ts';
import type { Work } from '../work.ts';

/** The cells may be turned or mirrored when the population first repeats. */
const MULTIPLES_TRIED = [1, 2, 4];
/** In single cells moved on, for each cell that is compared. */
const COST_PER_CELL = 16;

/** The cells of `from` that `to` does not have, `by` further on. */
const missing = (from: PlaneWorld, to: PlaneWorld, by: Point = ORIGIN): Cell[] =>
  [...treeCells(from.tree)].filter(({ x, y, state }) => cellAt(to, x + by.x, y + by.y).state !== state);

const changedBox = (earlier: PlaneWorld, later: PlaneWorld): Rect | null =>
  treeBounds(treeFromCells([...missing(earlier, later), ...missing(later, earlier)], earlier.tree.depth));

function frontRepeats(first: PlaneWorld, second: PlaneWorld, third: PlaneWorld): boolean {
  const [before, after] = [changedBox(first, second), changedBox(second, third)];
  if (!before || !after || before.width !== after.width || before.height !== after.height) return false;
  const shift = { x: after.x - before.x, y: after.y - before.y };
  // A change spreads one cell a generation, and is decided by cells as far beyond that again.
  const margin =
    2n * (second.generation - first.generation) + greater(magnitude(shift.x), magnitude(shift.y));
  const aroundBefore = padded(before, margin);
  const aroundAfter = padded(after, margin);
  return (
    !missing(first, second, shift).some((cell) => contains(aroundBefore, cell)) &&
    !missing(second, first, { x: -shift.x, y: -shift.y }).some((cell) => contains(aroundAfter, cell))
  );
}

/** Whether the world will grow like this for ever, unless its front runs into something. */
export function* hasSteadyFront(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  period: number,
): Work<boolean> {
  for (const multiple of MULTIPLES_TRIED) {
    if (!search.separating.spend(COST_PER_CELL * Number(occupiedCount(world)))) return false;
    const second = yield* advanced(world, multiple * period);
    if (frontRepeats(world, second, yield* advanced(second, multiple * period))) return true;
  }
  return false;
}
