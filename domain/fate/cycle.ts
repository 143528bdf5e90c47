import { gcd, lcm, primeFactors } from '../cells/arithmetic.ts';
import { isOddCell, point, samePoint, type Point } from '../cells/geometry.ts';
import { sameTree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import { behaviourOf, type Rule } from '../rules/rule.ts';
import { acrossEdges } from '../world/topology.ts';
import {
  isPlane,
  occupiedBox,
  population,
  rulesInTurn,
  sameCells,
  type PlaneWorld,
  type World,
} from '../world/world.ts';
import { advanced, type Search } from './search.ts';
import type { Stable } from './verdict.ts';
import type { Work } from './work.ts';

/** The same cells come back after `period` generations, moved by dx and dy. */
export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export const moves = ({ dx, dy }: Cycle): boolean => dx !== 0 || dy !== 0;

export const commonPeriod = (cycles: readonly Cycle[]): number =>
  cycles.reduce((all, { period }) => lcm(all, period), 1);

/** The same, for periods that may line up only after more than 2^53 generations. */
export const exactCommonPeriod = (cycles: readonly Cycle[]): bigint =>
  cycles.reduce((all, { period }) => all * BigInt(period / gcd(period, Number(all % BigInt(period)))), 1n);

/** Further than any strip is wide. */
const FAR = 2n ** 32n;

/** Whether a pattern at `from` would run in just the same way once shifted. */
function isSymmetry({ rule, topology }: PlaneWorld, from: Point, shift: Point): boolean {
  const turnsTriangles = behaviourOf(rule).lattice === 'triangular' && isOddCell(shift);
  const farAhead = { x: from.x + FAR * shift.x, y: from.y + FAR * shift.y };
  const meetsNoEdge = samePoint(acrossEdges(topology, farAhead), farAhead);
  return meetsNoEdge && !turnsTriangles;
}

/** Compares the cells themselves, markings too. Only on the plane does a shifted copy count as a repeat. */
export function cycleBetween(earlier: World, later: World): Cycle | null {
  const period = Number(later.generation - earlier.generation);
  if (period % rulesInTurn(earlier).length !== 0) return null;
  if (!isPlane(earlier) || !isPlane(later))
    return sameCells(earlier, later) ? { period, dx: 0, dy: 0 } : null;
  if (population(earlier) !== population(later)) return null;
  const [from, to] = [occupiedBox(earlier), occupiedBox(later)];
  if (!from || !to || from.width !== to.width || from.height !== to.height) return null;
  const shift = point(to.x - from.x, to.y - from.y);
  if (!isSymmetry(earlier, from, shift)) return null;
  if (!sameTree(translated(earlier.tree, shift), later.tree)) return null;
  return { period, dx: Number(shift.x), dy: Number(shift.y) };
}

/** The least cycle of a world that has this one. */
export function* shortest(world: World, cycle: Cycle): Work<Cycle> {
  let least = cycle;
  let failed = 0;
  for (const prime of primeFactors(cycle.period)) {
    if (prime === failed) continue;
    const shorter = cycleBetween(world, yield* advanced(world, least.period / prime));
    if (shorter) least = shorter;
    else failed = prime;
  }
  return least;
}

/** Bisects for the first world that is in a cycle, given a generation that is known to be. */
export function* firstInCycle<W extends World>(
  start: W,
  inside: bigint,
  inCycle: (world: W) => Work<boolean>,
): Work<W> {
  if (yield* inCycle(start)) return start;
  let before = start;
  for (let end = inside; end - before.generation > 1n;) {
    const middle = yield* advanced(before, (end - before.generation) / 2n);
    if (yield* inCycle(middle)) end = middle.generation;
    else before = middle;
  }
  return yield* advanced(before, 1);
}

export function latticeUnlessSquare(rule: Rule): Pick<Stable, 'lattice'> {
  const { lattice } = behaviourOf(rule);
  return lattice === 'square' ? {} : { lattice };
}

export const proved = ({ searched }: Search, first: World, cycle: Cycle): Stable => ({
  kind: 'stable',
  certainty: 'proved',
  searched,
  since: first.generation,
  objectsSince: first.generation,
  population: population(first),
  ...cycle,
  ...latticeUnlessSquare(first.rule),
  escaping: 0,
});

/** The verdict on a world whose cells are known to repeat, perhaps sooner than `cycle` says. */
export function* provedStable(search: Search, world: World, cycle: Cycle): Work<Stable> {
  const least = yield* shortest(world, cycle);
  // One period after the last world that was not in the cycle. With a long period, starting there saves most of the way.
  let latest = search.start;
  const first = yield* firstInCycle(search.start, world.generation, function* (earlier) {
    const from = latest.generation > earlier.generation ? latest : earlier;
    const later = yield* advanced(from, earlier.generation + BigInt(least.period) - from.generation);
    if (cycleBetween(earlier, later)) return true;
    latest = later;
    return false;
  });
  return proved(search, first, least);
}
