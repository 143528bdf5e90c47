import { bornFromNothing, hasMarkings } from '../rules/rule.ts';
import { PLANE } from '../world/topology.ts';
import { isPlane, treeOf, type FiniteWorld, type PlaneWorld, type World } from '../world/world.ts';
import { excerpt, msg } from '../text/message.ts';
import { attempt, refuse } from '../text/problem.ts';
import { boardFate } from './board/board.ts';
import { extinct, isExtinct, unknown } from './endings.ts';
import { bitLength } from '../cells/arithmetic.ts';
import { plainRuleOf } from '../rules/marked/marked.ts';
import { withRule } from '../world/edit.ts';
import { horizon } from './plane/look-ahead.ts';
import { leavesWallsAlone } from './plane/walls.ts';
import { planeFate } from './plane/plane.ts';
import { Search, type Work } from './search.ts';
import { withoutMarkings } from './unmarked.ts';
import type { Fate, Verdict } from './verdict.ts';

/** How hard `fateOf` looks, and for what. */
export interface FateOptions {
  /** Multiplies the work allowed, which is 1 by default. To look further, try four times as much. */
  readonly effort?: number;
  /** Whether a finite board's start is also tried on the plane, which is extra work. True by default. */
  readonly onPlane?: boolean;
}

/** How far a search has come. `fate` appears once the verdict is known, while its census or `onPlane` is still to come. */
export interface FateProgress {
  readonly searched: bigint;
  readonly fate?: Fate;
}

/** A fuller board would take many slices just to be carried over to the plane, and could not be followed there. */
const MOST_WORDS_FOR_PLANE = 2 ** 19;

/** Runs a method to its end, and reports after each slice of its work. */
function* solve<W extends World>(
  search: Search<W>,
  method: (search: Search<W>) => Work<Fate>,
  fixedProgress?: FateProgress,
): Generator<FateProgress, Fate> {
  if (isExtinct(search.start)) return { verdict: extinct(search, search.start.generation) };
  const work = method(search);
  let soFar: Fate | undefined;
  for (;;) {
    const step = attempt(() => work.next());
    // Looking ahead can pass a limit of the engine, such as the last generation, that the world itself is within.
    if (!step.ok) return soFar ?? { verdict: unknown(search) };
    if (step.value.done) return step.value.value;
    if (step.value.value) soFar = { verdict: step.value.value };
    yield fixedProgress ?? { searched: search.searched, ...(soFar && { fate: soFar }) };
  }
}

/** Long enough to show that most walls which matter do. */
const FIRST_LOOK_AT_WALLS = 256n;

/** On the plane, the plain rule's verdict and census hold for as long as nothing touches a wall. */
function* walledFate(search: Search<PlaneWorld>): Work<Fate> {
  const { start, effort } = search;
  if (!start.topology.surface && (yield* leavesWallsAlone(new Search(start, effort), FIRST_LOOK_AT_WALLS))) {
    const plain = withRule(start, plainRuleOf(start.rule)) as PlaneWorld;
    const work = planeFate(new Search(plain, effort));
    // Its early verdicts are kept back, since they may not stand.
    let step = work.next();
    for (; !step.done; step = work.next()) yield;
    const { kind, searched } = step.value.verdict;
    const generations = 1n << BigInt(bitLength(searched + horizon(start)));
    if (kind !== 'unknown' && (yield* leavesWallsAlone(new Search(start, effort), generations)))
      return step.value;
  }
  return yield* planeFate(search);
}

const ending = (verdict: Verdict) => Object.entries({ ...verdict, searched: 0, certainty: 0 }).join();

function fitsPlane({ rule, grid }: FiniteWorld): boolean {
  return (
    !bornFromNothing(rule) &&
    grid.words.reduce((used, word) => (word ? used + 1 : used), 0) <= MOST_WORDS_FOR_PLANE
  );
}

/** `fateOf` in short slices, for a caller that shows progress, shares its thread or may give up. */
export function* searchFate(start: World, options: FateOptions = {}): Generator<FateProgress, Fate> {
  const { effort = 1, onPlane = true } = options;
  if (!Number.isFinite(effort) || effort <= 0) {
    refuse(msg('The effort must be a number above 0, not “{text}”.', { text: excerpt(String(effort)) }));
  }
  const world = withoutMarkings(start);
  if (isPlane(world))
    return yield* solve(new Search(world, effort), hasMarkings(world.rule) ? walledFate : planeFate);

  const fate = yield* solve(new Search(world, effort), boardFate);
  if (!onPlane || !fitsPlane(world)) return fate;
  const progress = { searched: fate.verdict.searched, fate };
  yield progress;
  const open: PlaneWorld = {
    rule: world.rule,
    topology: PLANE,
    generation: world.generation,
    tree: treeOf(world),
  };
  const { verdict } = yield* solve(new Search(open, effort), planeFate, progress);
  return verdict.kind === 'unknown' || ending(verdict) === ending(fate.verdict)
    ? fate
    : { ...fate, onPlane: verdict };
}

/**
 * How a world ends: it dies out, settles or grows for ever. The work is bounded, so the answer may be `unknown`.
 * @example fateOf(world).verdict // { kind: 'stable', since: 1103n, escaping: 6, … }
 */
export function fateOf(world: World, options?: FateOptions): Fate {
  const search = searchFate(world, options);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
