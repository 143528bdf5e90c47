// Walls are often only a frame or a caption. If life never reaches them, the plain rule's fate is the true one.
import { bitLength, greater } from '../../cells/arithmetic.ts';
import { DEAD, depthFor, NEIGHBOUR_OFFSETS, type CellState } from '../../cells/cell.ts';
import { mapStates } from '../../cells/tree/transform.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { wallLiveOrTrail } from '../../rules/marked/convert.ts';
import { WALL } from '../../rules/marked/history.ts';
import { markedRule } from '../../rules/marked/marked.ts';
import { behaviourOf, plainRuleOf } from '../../rules/rule.ts';
import { treeUnderRule } from '../../world/edit.ts';
import { cellAt, occupiedCount, type PlaneWorld } from '../../world/world.ts';
import { moves } from '../cycle.ts';
import { Search } from '../search.ts';
import type { Fate, Verdict } from '../verdict.ts';
import { silently, type Work } from '../work.ts';
import { diameter, horizon } from './look-ahead.ts';
import { planeFate } from './plane.ts';

/** The walls are looked at one by one. */
const MOST_CELLS = 2n ** 16n;
/** Long enough for most patterns that touch a wall to do so. */
const FIRST_LOOK = 256n;

/** Whether no cell beside a wall is alive in any of so many generations. Its trail would show if one had been. */
function* leavesWallsAlone({ start, effort }: Search<PlaneWorld>, generations: bigint): Work<boolean> {
  const { marked } = behaviourOf(start.rule);
  if (!marked || occupiedCount(start) > MOST_CELLS) return false;
  const rule = markedRule(marked.plain, 'History');
  const recording = { ...start, rule, tree: mapStates(start.tree, depthFor(rule.states), wallLiveOrTrail) };
  const later = yield* new Search(start, effort).jump(recording, generations);
  if (!later) return false;
  const isClear = (state: CellState) => state === DEAD || state === WALL;
  return [...treeCells(start.tree)]
    .filter(({ state }) => state === WALL)
    .every(({ x, y }) =>
      NEIGHBOUR_OFFSETS.every(([dx, dy]) => isClear(cellAt(later, x + BigInt(dx), y + BigInt(dy)).state)),
    );
}

/**
 * For how long the walls must be watched. A proof needs one whole turn of a cycle, and a ship must have passed them all,
 * however slow it is: it gains at least a cell in each period.
 */
function watchFor(start: PlaneWorld, verdict: Verdict): bigint {
  const observed = verdict.searched + horizon(start);
  if (verdict.kind !== 'stable' || verdict.certainty !== 'proved') return observed;
  const period = BigInt(verdict.period);
  const firstTurn = verdict.since - start.generation + period;
  const passing = moves(verdict) ? period * (diameter(start) + firstTurn + 1n) : 0n;
  return greater(observed, firstTurn + passing);
}

/** On the plane, the plain rule's verdict and census hold for as long as nothing touches a wall. */
export function* walledFate(search: Search<PlaneWorld>): Work<Fate> {
  const { start, effort } = search;
  if (!start.topology.surface && (yield* leavesWallsAlone(search, FIRST_LOOK))) {
    const rule = plainRuleOf(start.rule);
    const plain = { ...start, rule, tree: treeUnderRule(start.tree, start.rule, rule) };
    // Its early verdicts are kept back, since they may not stand.
    const fate = yield* silently(planeFate(new Search(plain, effort)));
    const generations = 1n << BigInt(bitLength(watchFor(start, fate.verdict)));
    if (fate.verdict.kind !== 'unknown' && (yield* leavesWallsAlone(search, generations))) return fate;
  }
  return yield* planeFate(search);
}
