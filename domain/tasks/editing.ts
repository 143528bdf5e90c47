// What an edit of the board, made with any tool, means for the answer.
import { ORIGIN } from '../cells/geometry.ts';
import { overlaid, without } from '../cells/tree/combine.ts';
import { treeBounds, treePopulation } from '../cells/tree/measure.ts';
import { sameTree, type Quadtree } from '../cells/tree/quadtree.ts';
import { behaviourOf, type Rule } from '../rules/rule.ts';
import type { World } from '../world/world.ts';
import {
  answerBetween,
  differing,
  killed,
  movesLeft,
  requireAllowed,
  tidyAnswer,
  treeOfPlacement,
  withoutAnswer,
} from './answer.ts';
import { treeOfSpots } from './picture.ts';
import type { Answer, Placement, Spot, Task } from './task.ts';

/** The piece, of those that are left, that has exactly these cells. One that is not turned comes first. */
function placementOf(cells: Quadtree, task: Task, answer: Answer, rule: Rule): Placement | undefined {
  const { x, y } = treeBounds(cells) ?? ORIGIN;
  const turnCount = behaviourOf(rule).lattice === 'square' ? 4 : 6;
  const hasSize = (piece: number) =>
    treePopulation(treeOfPlacement(task, { piece, x: 0, y: 0 }, rule)) === treePopulation(cells);
  const left = movesLeft(task, answer).pieces.flatMap((count, piece) =>
    count > 0 && hasSize(piece) ? [piece] : [],
  );
  for (const flip of [false, true]) {
    for (let turns = 0; turns < turnCount; turns++) {
      const way = { x: Number(x), y: Number(y), ...(flip && { flip }), ...(turns && { turns }) };
      const piece = left.find((piece) => sameTree(treeOfPlacement(task, { piece, ...way }, rule), cells));
      if (piece !== undefined) return { piece, ...way };
    }
  }
  return undefined;
}

/** Where only one cell may be changed, a second takes the place of the first, so that each try is one click. */
function withOneCellMoved(task: Task, before: Answer, after: Answer): Answer {
  const left = movesLeft(task, after);
  const newer = (list: readonly Spot[] = [], old: readonly Spot[] = []) =>
    list.filter((spot) => String(spot) !== String(old[0]));
  const isChangeOver = task.change === 1 && left.change === -1;
  return {
    ...after,
    ...((isChangeOver || (task.add === 1 && left.add === -1)) && { added: newer(after.added, before.added) }),
    ...((isChangeOver || (task.remove === 1 && left.remove === -1)) && {
      removed: newer(after.removed, before.removed),
    }),
  };
}

/**
 * The answer once `start`, which has `answer` in it, has been edited. Erasing a cell of a piece lifts the whole piece.
 * Refuses what the task does not allow.
 */
export function answerAfterEdit(task: Task, answer: Answer, start: World, edited: World): Answer {
  const { rule } = start;
  const { placed = [], choice } = answer;
  const cellsOf = (placements: readonly Placement[]) =>
    placements
      .map((placement) => treeOfPlacement(task, placement, rule))
      .reduce(overlaid, treeOfSpots([], rule));
  const erased = treeOfSpots(differing(start, edited), rule);
  const kept = placed.filter((one) => sameTree(without(erased, cellsOf([one])), erased));
  const lifted = cellsOf(placed.filter((one) => !kept.includes(one)));

  // A piece that is moved a little lands partly on its own old cells.
  const fresh = treeOfSpots(differing(edited, killed(start, lifted)), rule);
  const put = differing(edited, start).length > 0 && placementOf(fresh, task, { placed: kept }, rule);
  const pieces = put ? [...kept, put] : kept;

  const given = withoutAnswer(start, task, { ...answer, choice: undefined });
  const singles = answerBetween(given, killed(edited, overlaid(lifted, cellsOf(pieces))));
  const next = tidyAnswer({ ...withOneCellMoved(task, answer, singles), placed: pieces, choice });
  requireAllowed(given, task, next);
  return next;
}
