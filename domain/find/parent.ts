// Running backwards: a pattern that becomes a given one.
import { ALIVE } from '../cells/cell.ts';
import type { Point } from '../cells/geometry.ts';
import { treeFromPositions } from '../cells/tree/convert.ts';
import { advance } from '../engine/advance.ts';
import { msg, type Message } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { sameWithin } from '../world/matching.ts';
import {
  boardArea,
  boundingBox,
  liveCells,
  population,
  sameCells,
  worldOfTree,
  type World,
} from '../world/world.ts';
import { findableRule, requireWhole } from './problem.ts';
import { addGeneration, layerOf, solutions } from './sat/layers.ts';
import { MOST_CELLS, regionOf, regionOfRect, widened, type Region } from './sat/region.ts';
import { FALSE, openSolver, TRUE } from './sat/solver.ts';

export interface ParentOptions {
  /** How far back; 1 by default. */
  readonly generations?: number;
  /** Only the cells in the pattern's bounding box must match. */
  readonly window?: boolean;
  /** Goes on until no parent in the same space has fewer cells. */
  readonly smallest?: boolean;
}

/** Where a search for a parent stands. */
export interface ParentSearch {
  readonly result: 'found' | 'none' | 'unknown';
  readonly generations: number;
  readonly parent?: World;
  /** Whether no parent in the space has fewer cells. */
  readonly smallest?: boolean;
  /** The space: in each generation, no cell is further than this from a live one of the pattern. Absent if it is all patterns. */
  readonly margin?: number;
}

export const PARENT_LIMITS = {
  generations: 32,
  /** The cells that may be alive, in all generations together. */
  cells: MOST_CELLS,
};

/** The margins that are tried in turn, less the number of generations. */
const MARGINS = [1, 3, 7];

/** A space to search. */
interface Attempt {
  /** For each generation before the pattern, the cells that may be alive. */
  readonly free: readonly Region[];
  /** For each generation after the parent, the cells that are held to the rule. */
  readonly ruled: readonly Region[];
}

const fits = ({ free }: Attempt) => free.reduce((sum, { size }) => sum + size, 0) <= PARENT_LIMITS.cells;

/** Nothing ever lives outside the region. */
const closedAttempt = ({ topology }: World, region: Region, generations: number): Attempt => ({
  free: Array<Region>(generations).fill(region),
  ruled: Array<Region>(generations).fill(widened(topology, region, 1)),
});

/** Only the region must match, and all that can affect it is free. So if this fails, the pattern has no parent at all. */
function openAttempt({ topology }: World, region: Region, generations: number): Attempt {
  const cone = [region];
  while (cone.length <= generations) cone.unshift(widened(topology, cone[0]!, 1));
  return { free: cone.slice(0, -1), ruled: cone.slice(1) };
}

async function parentsIn(target: World, { free, ruled }: Attempt, smallest: boolean) {
  const solver = await openSolver();
  const live = regionOf(liveCells(target));
  const layers = free.map((region) => layerOf(region, () => solver.variable()));
  layers.push(layerOf(ruled.at(-1)!, (key) => (live.has(key) ? TRUE : FALSE)));
  function* clauses() {
    for (const [i, cells] of ruled.entries())
      yield* addGeneration(solver, target, cells, layers[i]!, layers[i + 1]!);
  }
  return solutions(solver, clauses(), free[0]!, layers[0]!, smallest ? Infinity : 0);
}

function checkedParent(target: World, cells: readonly Point[], generations: number, window: boolean): World {
  const parent = worldOfTree(target.rule, target.topology, treeFromPositions(cells, ALIVE, 1));
  const later = advance(parent, BigInt(generations));
  if (window ? sameWithin(later, target, boundingBox(target)!) : sameCells(later, target)) return parent;
  throw new Error('A parent that was found does not become the pattern.');
}

const refuseSize = () =>
  refuse(
    msg(
      'A parent of this pattern would be sought among more than {limit} cells. Choose a smaller pattern, or fewer generations.',
      { limit: PARENT_LIMITS.cells },
    ),
  );

/** Yields where the search stands, every fraction of a second. The last value is its result. Throws its refusal. */
export async function* searchParent(
  target: World,
  { generations = 1, window = false, smallest = false }: ParentOptions = {},
): AsyncGenerator<ParentSearch, void> {
  findableRule(target.rule);
  requireWhole('generations', generations, 1, PARENT_LIMITS.generations);
  const box = boundingBox(target) ?? refuse(msg('The pattern has no live cells, so draw some first.'));
  if ((window ? box.width * box.height : population(target)) * BigInt(generations) > PARENT_LIMITS.cells)
    refuseSize();

  /** Gives whether the search must go on in a wider space. */
  async function* search(attempt: Attempt, margin?: number): AsyncGenerator<ParentSearch, boolean> {
    for (const { cells, end } of await parentsIn(target, attempt, smallest)) {
      if (!cells && end === 'exhausted') return true;
      const parent = cells && checkedParent(target, cells, generations, window);
      yield parent
        ? { result: 'found', generations, margin, parent, smallest: end === 'exhausted' }
        : { result: 'unknown', generations, margin };
    }
    return false;
  }

  async function* searchAll(attempt: Attempt): AsyncGenerator<ParentSearch, void> {
    if (!fits(attempt)) refuseSize();
    if (yield* search(attempt)) yield { result: 'none', generations };
  }

  if (window) return yield* searchAll(openAttempt(target, regionOfRect(box), generations));

  const live = regionOf(liveCells(target));
  const board = boardArea(target);
  let exhausted: number | undefined;
  for (const margin of MARGINS.map((spare) => spare + generations)) {
    const region = widened(target.topology, live, margin);
    if (board && board.width * board.height <= Math.min(2 * region.size, MOST_CELLS / generations)) {
      return yield* searchAll(closedAttempt(target, regionOfRect(board), generations));
    }
    const closed = closedAttempt(target, region, generations);
    if (!fits(closed)) break;
    if (!(yield* search(closed, margin))) return;
    exhausted = margin;

    const open = openAttempt(target, region, generations);
    if (!fits(open)) continue;
    for (const { end } of await parentsIn(target, open, false)) {
      if (end === 'exhausted') return yield { result: 'none', generations };
      yield { result: 'unknown', generations, margin };
    }
  }
  yield { result: 'none', generations, margin: exhausted ?? refuseSize() };
}

/** What a search found, or which space it exhausted. */
export function describeParent({ result, generations, parent, smallest, margin }: ParentSearch): Message {
  if (parent) {
    const values = { cells: population(parent), generations, margin: margin ?? 0 };
    if (!smallest) {
      return msg(
        'Found a parent of {cells} {cells|cell|cells}, {generations} {generations|generation|generations} back.',
        values,
      );
    }
    return margin === undefined
      ? msg(
          'The smallest parent, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.',
          values,
        )
      : msg(
          'The smallest parent within {margin} cells of the pattern, {generations} {generations|generation|generations} back, has {cells} {cells|cell|cells}.',
          values,
        );
  }
  if (result === 'unknown') return msg('The search stopped before it found a parent or ruled one out.');
  if (margin !== undefined) {
    return msg('No parent stays within {margin} cells of the pattern. A larger one may exist.', { margin });
  }
  return generations === 1
    ? msg('No pattern of any size becomes this one: it is a Garden of Eden.')
    : msg('No pattern of any size becomes this one in {generations} {generations|generation|generations}.', {
        generations,
      });
}
