// An answer's changes: making them, taking them back, and whether the task allows them.
import { DEAD } from '../cells/cell.ts';
import { contains, ORIGIN, point, type Point } from '../cells/geometry.ts';
import { overlaid, without } from '../cells/tree/combine.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { treeCells } from '../cells/tree/walk.ts';
import { ruleOf } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { stamp } from '../world/areas.ts';
import { setCells, withRuleAndTopology } from '../world/edit.ts';
import { finiteTopology } from '../world/topology.ts';
import { cellAt, treeOf, type World } from '../world/world.ts';
import { spotsOf, treeOfPiece, treeOfSpots } from './picture.ts';
import { rectOf, type Answer, type Area, type Limit, type Placement, type Spot, type Task } from './task.ts';

const refuseAnswer = (): never => refuse(msg('This answer does not belong to this task.'));

export const treeOfPlacement = (task: Task, placement: Placement, rule: Rule): Quadtree =>
  treeOfPiece(task.pieces?.[placement.piece] ?? refuseAnswer(), placement, rule);

/** All that an answer puts on the board: each piece, and then the single cells. */
const additionsOf = (task: Task, { added = [], placed = [] }: Answer, rule: Rule): Quadtree[] => [
  ...placed.map((placement) => treeOfPlacement(task, placement, rule)),
  treeOfSpots(added, rule),
];

export const addedCells = (task: Task, answer: Answer, rule: Rule): Quadtree =>
  additionsOf(task, answer, rule).reduce(overlaid);

export const killed = (world: World, cells: Quadtree): World =>
  cells.root === 0 ? world : setCells(world, treeCells(cells), DEAD);

const stamped = (world: World, cells: Quadtree) => (cells.root === 0 ? world : stamp(world, cells, ORIGIN));

function withChoice(world: World, task: Task, index: number): World {
  const { rule, edges } = task.choices?.[index] ?? refuseAnswer();
  const { topology } = world;
  const board = edges && topology.kind !== 'plane' && finiteTopology(edges, topology.width, topology.height);
  return withRuleAndTopology(world, rule ? ruleOf(rule) : world.rule, board || topology);
}

/** The given world with an answer's changes made. Refuses cells that are off the board. */
export function withAnswer(given: World, task: Task, answer: Answer): World {
  const { rule } = given;
  const world = stamped(
    killed(given, treeOfSpots(answer.removed ?? [], rule)),
    addedCells(task, answer, rule),
  );
  return answer.choice ? withChoice(world, task, answer.choice) : world;
}

export function withoutAnswer(start: World, task: Task, answer: Answer): World {
  const world = answer.choice ? withChoice(start, task, 0) : start;
  const { rule } = world;
  return stamped(killed(world, addedCells(task, answer, rule)), treeOfSpots(answer.removed ?? [], rule));
}

/** The cells of one world that the other lacks, or has in another state. */
export function differing(world: World, other: World): Spot[] {
  const [tree, otherTree] = [treeOf(world), treeOf(other)];
  const alone = without(tree, otherTree);
  if (world.rule.states === 2) return spotsOf(alone);
  const shared = Array.from(treeCells(without(tree, alone)));
  const changed = shared.filter(({ x, y, state }) => cellAt(other, x, y).state !== state);
  return spotsOf(overlaid(alone, treeFromCells(changed, tree.depth)));
}

/** Without the fields that say nothing, so that equal answers are written alike. */
export const tidyAnswer = (answer: Answer): Answer =>
  Object.fromEntries(
    Object.entries(answer).filter(([, value]) =>
      Array.isArray(value) ? value.length > 0 : value !== undefined,
    ),
  );

/** The single cells that turn one world into another. */
export const answerBetween = (given: World, solved: World): Answer =>
  tidyAnswer({ added: differing(solved, given), removed: differing(given, solved) });

export function isLocked({ locked = [], within }: Task, cell: Point): boolean {
  const holds = (area: Area) => contains(rectOf(area), cell);
  return locked.some(holds) || (within !== undefined && !within.some(holds));
}

const most = (limit: Limit) => (limit === 'any' ? Infinity : limit);

/** How many more cells may be added and removed, and how many of each piece are left. Below 0 where there are too many. */
export function movesLeft(task: Task, { added = [], removed = [], placed = [] }: Answer = {}) {
  const unstated = task.change === undefined ? 0 : 'any';
  return {
    add: most(task.add ?? unstated) - added.length,
    remove: most(task.remove ?? unstated) - removed.length,
    change: most(task.change ?? 'any') - added.length - removed.length,
    pieces: (task.pieces ?? []).map(
      ({ count = 1 }, index) => count - placed.filter(({ piece }) => piece === index).length,
    ),
  };
}

function requireWithinLimits(task: Task, answer: Answer): void {
  const left = movesLeft(task, answer);
  if (left.add < 0) {
    if (task.add)
      refuse(msg('You can add only {count} {count|cell|cells}. Take one back first.', { count: task.add }));
    refuse(
      task.pieces
        ? msg('Choose a piece, and put it on empty cells.')
        : msg('This task lets you add no cells.'),
    );
  }
  if (left.remove < 0) {
    if (task.remove)
      refuse(
        msg('You can remove only {count} {count|cell|cells}. Put one back first.', { count: task.remove }),
      );
    refuse(msg('This task lets you remove none of its cells.'));
  }
  if (left.change < 0)
    refuse(
      msg('You can change only {count} {count|cell|cells}. Change one back first.', { count: task.change! }),
    );
  const spent = task.pieces?.[left.pieces.findIndex((count) => count < 0)];
  if (spent) refuse(msg('No “{name}” is left. Take one off the board first.', { name: spent.name }));
}

/** Refuses an answer that the task does not allow on the given world. */
export function requireAllowed(given: World, task: Task, answer: Answer): void {
  const { removed = [], placed = [] } = answer;
  const additions = additionsOf(task, answer, given.rule);
  const changed = [...removed, ...additions.flatMap(spotsOf)];
  if (changed.some(([x, y]) => isLocked(task, point(x, y)))) refuse(msg('Those cells are locked.'));
  requireWithinLimits(task, answer);
  if (placed.some(({ piece, flip, turns }) => task.pieces![piece]!.fixed && (flip || turns)))
    refuse(msg('This piece cannot be turned or flipped.'));
  if (removed.some(([x, y, state = 1]) => cellAt(given, x, y).state !== state)) refuseAnswer();

  let world = killed(given, treeOfSpots(removed, given.rule));
  for (const cells of additions) {
    if (spotsOf(cells).some(([x, y]) => cellAt(world, x, y).state !== DEAD))
      refuse(msg('Put it on empty cells.'));
    world = stamped(world, cells);
  }
}
