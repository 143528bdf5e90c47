// Walls are often only a frame or a caption. If life never reaches them, the plain rule's fate is the true one.
import { ALIVE, DEAD, depthFor, NEIGHBOUR_OFFSETS, type CellState } from '../../cells/cell.ts';
import { mapStates } from '../../cells/tree/transform.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { WALL } from '../../rules/marked/history.ts';
import { isMarkedRule, markedRule } from '../../rules/marked/marked.ts';
import { cellAt, occupiedCount, type PlaneWorld } from '../../world/world.ts';
import type { Search, Work } from '../search.ts';

/** The walls are looked at one by one. */
const MOST_CELLS = 2n ** 16n;

/** A label counts as a trail, since beside a wall it can prevent a birth. */
function inHistory(state: CellState): CellState {
  if (state === WALL || state === DEAD) return state;
  return state % 2 === 1 ? ALIVE : ALIVE + 1;
}

/** Whether no cell beside a wall is alive in any of so many generations. Its trail would show if one had been. */
export function* leavesWallsAlone(search: Search<PlaneWorld>, generations: bigint): Work<boolean> {
  const { start } = search;
  if (!isMarkedRule(start.rule) || occupiedCount(start) > MOST_CELLS) return false;
  const rule = markedRule(start.rule.plain, 'History');
  const recording = { ...start, rule, tree: mapStates(start.tree, depthFor(rule.states), inHistory) };
  const later = yield* search.jump(recording, generations);
  if (!later) return false;
  const isClear = (state: CellState) => state === DEAD || state === WALL;
  return [...treeCells(start.tree)]
    .filter(({ state }) => state === WALL)
    .every(({ x, y }) =>
      NEIGHBOUR_OFFSETS.every(([dx, dy]) => isClear(cellAt(later, x + BigInt(dx), y + BigInt(dy)).state)),
    );
}
