// The one checker. It trusts nothing in an answer, and takes an unknown verdict neither for a pass nor for a miss.
import { lesser } from '../cells/arithmetic.ts';
import { ORIGIN } from '../cells/geometry.ts';
import { clipped } from '../cells/tree/clip.ts';
import { without } from '../cells/tree/combine.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import { advance } from '../engine/advance.ts';
import { searchFate } from '../fate/fate.ts';
import { advanced, isExtinct } from '../fate/search.ts';
import type { Fate, Stable, Verdict } from '../fate/verdict.ts';
import { finished, silently } from '../fate/work.ts';
import { behaviourOf } from '../rules/rule.ts';
import { msg, type Message } from '../text/message.ts';
import { attempt, Refusal } from '../text/problem.ts';
import { copyArea } from '../world/areas.ts';
import { PLANE } from '../world/topology.ts';
import { liveCells, population, treeOf, type World } from '../world/world.ts';
import { differing, requireAllowed, withAnswer } from './answer.ts';
import { inSequence } from './describe.ts';
import { describeDeath, describeEnding, describeObjects, endingOf, isShip } from './ending.ts';
import { spotOf, treeOfPicture, treeOfSpots } from './picture.ts';
import {
  conditionsOf,
  predictionOf,
  rectOf,
  type Answer,
  type Condition,
  type Prediction,
  type Spot,
  type Task,
} from './task.ts';

/** What became of an answer. Plain data, so it can be posted from a worker. */
export interface Check {
  readonly result: 'pass' | 'miss' | 'undecided';
  /** What happened. */
  readonly text: Message;
  /** The generation at which that can be seen. */
  readonly generation?: number;
  /** Cells of that generation that should not be there, or that were marked in error. */
  readonly wrong?: readonly Spot[];
  /** Cells that should be there, or should have been marked. */
  readonly missing?: readonly Spot[];
}

type Checking = Generator<unknown, Check>;
type Of<Kind> = Extract<Condition, { kind: Kind }>;

const judged = (isMet: boolean, text: Message, generation?: bigint | number): Check => ({
  result: isMet ? 'pass' : 'miss',
  text,
  ...(generation !== undefined && { generation: Number(generation) }),
});

/** Growth has no end to show, so it is shown for this many generations. */
const GROWTH_SHOWN = 200n;
/** A cycle is shown for one turn, but at least this long, so that it can be seen to be one. */
const LEAST_SHOWN = 8;

/** The generation by which a player who watches the run has seen how it ends. */
function seenAt(verdict: Verdict, start: World): bigint | undefined {
  if (verdict.kind === 'extinct') return verdict.since;
  if (verdict.kind === 'growing') return start.generation + GROWTH_SHOWN;
  if (verdict.kind === 'unknown') return undefined;
  const { objectsSince, period, ship, escaping } = verdict;
  const isStill = period === 1 && escaping === 0 && !isShip(verdict);
  return objectsSince + BigInt(isStill ? 1 : Math.max(ship?.period ?? period, LEAST_SHOWN));
}

/** A run, whose fate is searched for at most once, and only if a condition asks. */
class Run {
  private known?: Fate;
  readonly start: World;
  private readonly effort: number;

  constructor(start: World, effort: number) {
    this.start = start;
    this.effort = effort;
  }

  *at(generation: number): Generator<unknown, World> {
    return yield* advanced(this.start, BigInt(generation) - this.start.generation);
  }

  /** Judges by the verdict, unless that is unknown. */
  *judge(decide: (verdict: Verdict, fate: Fate) => boolean | Check): Checking {
    this.known ??= yield* silently(searchFate(this.start, { effort: this.effort, onPlane: false }));
    const { verdict } = this.known;
    const text = describeEnding(verdict, this.start);
    if (verdict.kind === 'unknown') return { result: 'undecided', text };
    const decision = decide(verdict, this.known);
    const generation = seenAt(verdict, this.start);
    return typeof decision === 'boolean'
      ? judged(decision, text, generation)
      : { generation: Number(generation), ...decision };
  }
}

const aliveAt = (world: World) =>
  msg('At generation {generation}, {count} {count|cell is|cells are} alive.', {
    generation: world.generation,
    count: population(world),
  });

/** Whether anything is alive at a generation. It needs no verdict, so it is always decided. */
function* checkAlive(run: Run, generation: number, isWanted: boolean): Checking {
  const last = yield* run.at(generation);
  if (!isExtinct(last)) return judged(isWanted, aliveAt(last), generation);
  let [alive, empty] = [Number(run.start.generation) - 1, generation];
  while (empty - alive > 1) {
    const middle = Math.floor((alive + empty) / 2);
    if (isExtinct(yield* run.at(middle))) empty = middle;
    else alive = middle;
  }
  return judged(!isWanted, describeDeath(empty, run.start), empty);
}

const isSoFrom = (verdict: Stable, start: World, fromStart = false) =>
  !fromStart || verdict.objectsSince === start.generation;

function repeats(verdict: Verdict, { period, fromStart }: Of<'repeats'>, start: World): boolean {
  if (verdict.kind !== 'stable' || verdict.escaping > 0 || isShip(verdict)) return false;
  return (period ? verdict.period === period : verdict.period > 1) && isSoFrom(verdict, start, fromStart);
}

function travels(verdict: Verdict, { dx, dy, fromStart }: Of<'travels'>, start: World): boolean {
  if (verdict.kind !== 'stable' || !isShip(verdict)) return false;
  const move = verdict.ship ?? verdict;
  const agrees = (wanted: number | undefined, found: number) =>
    wanted === undefined || Math.sign(wanted) === Math.sign(found);
  return agrees(dx, move.dx) && agrees(dy, move.dy) && isSoFrom(verdict, start, fromStart);
}

function leaves(verdict: Verdict, { census }: Fate, goal: Of<'leaves'>): boolean | Check {
  if (verdict.kind === 'extinct') return false;
  if (!census) {
    const text = msg('Petri cannot tell apart the objects that this leaves.');
    return verdict.kind === 'growing' ? false : { result: 'undecided', text };
  }
  const { object, count = 1, only } = goal;
  const found = census.rows.find(({ apgcode }) => apgcode === object)?.count ?? 0;
  const isMet = only ? found === count && census.rows.length === 1 : found >= count;
  return judged(isMet, msg('It leaves: {objects}.', { objects: describeObjects(census) }));
}

function* checkArea(
  run: Run,
  { kind, area, from, by }: Extract<Condition, { by: number; area: object }>,
): Checking {
  const isWanted = kind === 'reaches';
  let world = yield* run.at(from ?? Number(run.start.generation) + 1);
  for (; world.generation <= by; world = advance(world)) {
    const inside = { ...world, topology: PLANE, tree: copyArea(world, rectOf(area)) };
    if (population(inside) > 0n) {
      const { generation } = world;
      const text = isWanted
        ? msg('A cell enters the target at generation {generation}.', { generation })
        : msg('A cell enters the forbidden area at generation {generation}.', { generation });
      return judged(isWanted, text, generation);
    }
    if (isExtinct(world)) break;
    yield;
  }
  const generation = lesser(world.generation, BigInt(by));
  const text = isWanted
    ? msg('No cell enters the target by generation {by}.', { by })
    : msg('No cell enters the forbidden area up to generation {by}.', { by });
  return judged(!isWanted, text, generation);
}

/** The cells that one tree has too many, and too few, to be the other. */
function compared(found: Quadtree, wanted: Quadtree, { rule, generation }: World) {
  const [a, b] = [found, wanted].map((tree) => ({ rule, generation, topology: PLANE, tree }));
  return { wrong: differing(a!, b!), missing: differing(b!, a!) };
}

function* checkPicture(run: Run, { picture, generation, area, anywhere }: Of<'matches'>): Checking {
  const world = yield* run.at(generation);
  const part = (tree: Quadtree) => (area ? clipped(tree, rectOf(area)) : tree);
  const found = part(treeOf(world));
  let wanted = part(treeOfPicture(picture, world.rule));
  if (anywhere) {
    const [from, to] = [treeBounds(wanted) ?? ORIGIN, treeBounds(found) ?? treeBounds(wanted) ?? ORIGIN];
    wanted = translated(wanted, { x: to.x - from.x, y: to.y - from.y });
  }
  const cells = compared(found, wanted, world);
  const [extra, lacking] = [cells.wrong.length, cells.missing.length];
  if (extra + lacking === 0)
    return judged(
      true,
      msg('At generation {generation} it matches the picture.', { generation }),
      generation,
    );
  const text = inSequence([
    msg('At generation {generation} it differs from the picture.', { generation }),
    ...(extra ? [msg('It has {extra} {extra|cell|cells} too many (×).', { extra })] : []),
    ...(lacking ? [msg('It lacks {lacking} {lacking|cell|cells} (○).', { lacking })] : []),
  ]);
  return { ...judged(false, text, generation), ...cells };
}

function* checkCondition(run: Run, goal: Condition): Checking {
  switch (goal.kind) {
    case 'dies':
      if (goal.by !== undefined) return yield* checkAlive(run, goal.by, false);
      return yield* run.judge(({ kind }) => kind === 'extinct');
    case 'survives':
      return yield* checkAlive(run, goal.generation, true);
    case 'lasts':
      return yield* run.judge((verdict) => !('since' in verdict) || verdict.since >= goal.generation);
    case 'repeats':
      return yield* run.judge((verdict) => repeats(verdict, goal, run.start));
    case 'travels':
      return yield* run.judge((verdict) => travels(verdict, goal, run.start));
    case 'grows':
      return yield* run.judge(({ kind }) => kind === 'growing');
    case 'leaves':
      return yield* run.judge((verdict, fate) => leaves(verdict, fate, goal));
    case 'reaches':
    case 'avoids':
      return yield* checkArea(run, goal);
    case 'matches':
      return yield* checkPicture(run, goal);
    case 'population': {
      const world = yield* run.at(goal.generation);
      const { least = 0, most = Infinity } = goal;
      return judged(
        population(world) >= least && population(world) <= most,
        aliveAt(world),
        world.generation,
      );
    }
  }
}

/** One miss decides, whatever else is undecided. A pass tells of the condition that takes longest to see. */
function* checkConditions(run: Run, goals: readonly Condition[]): Checking {
  const checks: Check[] = [];
  for (const goal of goals) {
    const check = yield* checkCondition(run, goal);
    if (check.result === 'miss') return check;
    checks.push(check);
  }
  const undecided = checks.find(({ result }) => result === 'undecided');
  return undecided ?? checks.reduce((a, b) => ((b.generation ?? 0) > (a.generation ?? 0) ? b : a));
}

function checkNext(start: World, only: string | undefined, marked: readonly Spot[]): Check {
  const next = advance(start);
  // Under Generations, a cell that has begun to die is no longer alive.
  const aliveIn = (world: World) =>
    treeOfSpots(
      Array.from(liveCells(world))
        .filter(({ state }) => state === 1 || !behaviourOf(world.rule).hasDyingStates)
        .map((cell) => spotOf({ ...cell, state: 1 })),
      world.rule,
    );
  const alive = aliveIn(next);
  const births = without(alive, aliveIn(start));
  const wanted = only === 'births' ? births : only === 'survivors' ? without(alive, births) : alive;
  const cells = compared(treeOfSpots(marked, start.rule), wanted, start);
  const [extra, lacking] = [cells.wrong.length, cells.missing.length];
  if (extra + lacking === 0) return judged(true, msg('Every mark is right.'), next.generation);
  const text = inSequence([
    ...(extra ? [msg('{extra} {extra|mark is|marks are} wrong (×).', { extra })] : []),
    ...(lacking ? [msg('You missed {lacking} {lacking|cell|cells} (○).', { lacking })] : []),
  ]);
  return { ...judged(false, text, next.generation), ...cells };
}

function* checkPrediction(run: Run, goal: Prediction, answer: Answer): Checking {
  if (goal.kind === 'next') return checkNext(run.start, goal.only, answer.next ?? []);
  if (goal.kind === 'ending') return yield* run.judge((_, fate) => endingOf(fate) === answer.ending);
  const { lifespan = NaN } = answer;
  return yield* run.judge(
    (verdict) => 'since' in verdict && Math.abs(Number(verdict.since) - lifespan) <= (goal.tolerance ?? 0),
  );
}

/** `checkAnswer` in short slices. A task without a goal passes at the generation where its ending has been seen. */
export function* checkingAnswer(given: World, task: Task, answer: Answer, effort = 1): Checking {
  const allowed = attempt(() => {
    requireAllowed(given, task, answer);
    return withAnswer(given, task, answer);
  });
  if (!allowed.ok) return judged(false, allowed.error.text);
  const run = new Run(allowed.value, effort);
  const prediction = predictionOf(task);
  try {
    if (prediction) return yield* checkPrediction(run, prediction, answer);
    return yield* task.goal ? checkConditions(run, conditionsOf(task)) : run.judge(() => true);
  } catch (error) {
    // The run has passed a limit of the engine's or of a task's, which says nothing about the answer.
    if (error instanceof Refusal) return { result: 'undecided', text: error.problem.text };
    throw error;
  }
}

/** `given` is the board before the answer's changes. `effort` is as for `fateOf`. */
export const checkAnswer = (given: World, task: Task, answer: Answer, effort = 1): Check =>
  finished(checkingAnswer(given, task, answer, effort));
