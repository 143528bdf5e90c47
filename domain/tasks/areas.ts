// The parts of the board that a task speaks of.
import { intersection, padded, rect, union, type Rect } from '../cells/geometry.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import { attempt } from '../text/problem.ts';
import { homeArea } from '../view/home.ts';
import { boardArea, occupiedBox, type World } from '../world/world.ts';
import { treeOfPicture } from './picture.ts';
import { conditionsOf, rectOf, type Task } from './task.ts';

/** Wider than any area that a task can name. */
const EVERYWHERE = rect(-(2n ** 42n), -(2n ** 42n), 2n ** 43n, 2n ** 43n);

/** What is left of a rectangle round a hole: above, below, to the left and to the right. */
function around(area: Rect, hole: Rect): Rect[] {
  const cut = intersection(area, hole);
  if (!cut) return [area];
  const [right, bottom] = [cut.x + cut.width, cut.y + cut.height];
  return [
    rect(area.x, area.y, area.width, cut.y - area.y),
    rect(area.x, bottom, area.width, area.y + area.height - bottom),
    rect(area.x, cut.y, cut.x - area.x, cut.height),
    rect(right, cut.y, area.x + area.width - right, cut.height),
  ].filter(({ width, height }) => width > 0n && height > 0n);
}

/** The cells for which `isLocked` holds, as rectangles. */
export function lockedRects({ locked = [], within }: Task, world: World): Rect[] {
  const board = boardArea(world) ?? EVERYWHERE;
  const outside = within?.reduce((rest, free) => rest.flatMap((area) => around(area, rectOf(free))), [board]);
  return [...(outside ?? []), ...locked.flatMap((area) => intersection(board, rectOf(area)) ?? [])];
}

const MARGIN = 3n;

/** The cells to show when a board opens: its home, and on the plane all that its task points at. */
export function openingArea(start: World, task?: Task): Rect {
  if (!task || boardArea(start)) return homeArea(start);
  const goals = conditionsOf(task);
  const areas = [...(task.within ?? []), ...goals.flatMap((goal) => ('area' in goal && goal.area) || [])];
  const pictures = goals.flatMap((goal) => {
    const tree =
      goal.kind === 'matches' && !goal.anywhere && attempt(() => treeOfPicture(goal.picture, start.rule));
    return (tree && tree.ok && treeBounds(tree.value)) || [];
  });
  // Where the player's cells are known to lie close by, they are shown large enough for a finger.
  const cells = (task.within ?? task.goal?.kind === 'next') && occupiedBox(start);
  return [...areas.map(rectOf), ...pictures]
    .map((area) => padded(area, MARGIN))
    .reduce(union, cells ? padded(cells, MARGIN) : homeArea(start));
}
