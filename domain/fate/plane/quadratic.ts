import { greater } from '../../cells/arithmetic.ts';
import { distinctLeafCount, placedLeafCount } from '../../cells/tree/measure.ts';
import { population, type PlaneWorld } from '../../world/world.ts';
import { isLifeLike } from '../objects/separate.ts';
import { proveGrowth } from '../proof/growth.ts';
import { outlineOf } from '../proof/outline.ts';
import { generationCost, type Search } from '../search.ts';
import type { Sample } from '../trend/trend.ts';
import type { Fate } from '../verdict.ts';
import type { Work } from '../work.ts';
import { diameter } from './look-ahead.ts';

/** A regular pattern is followed at least this far, and no further than `LAST_DOUBLING` doublings beyond. */
const REGULAR_HORIZON = 2 ** 20;
const LAST_DOUBLING = 8;
/** Chaos cannot be followed far, so it must have reached this size instead. */
const CHAOTIC_POPULATION = 2 ** 15;
/** How much the t² term may change over two doublings. Under Sierpiński-like growth it changes by 16/9. */
const DRIFT = 1.35;
const CHECK_TOLERANCE = 1.3;
/**
 * How fast √population climbs in the last quarter, over the second: 1 if quadratic, 0.84 if Sierpiński-like, 0.65 if
 * linear.
 */
const LEAST_CLIMB = 0.9;
/** Chaos must fill one cell in this many of its box. The ash of Life has about one in 35. */
const LEAST_FILL = 16n;

/** The coefficient of t² in the parabola through three samples. */
function curvature([a, b, c]: readonly Sample[]): number {
  const slope = (from: Sample, to: Sample) => (to.cells - from.cells) / (to.time - from.time);
  return (slope(b!, c!) - slope(a!, b!)) / (c!.time - a!.time);
}

/** Whether the last five samples bend alike, with the t² term making up much of the population. */
function isParabola(samples: readonly Sample[]): boolean {
  if (samples.length < 5) return false;
  const bends = [5, 4, 3].map((back) => curvature(samples.slice(-back)));
  const { time, cells } = samples.at(-1)!;
  const least = Math.min(...bends);
  return least * time ** 2 > cells / 4 && Math.max(...bends) < least * DRIFT;
}

function extrapolated(samples: readonly Sample[], time: number): number {
  const [b, c] = [samples.at(-2)!, samples.at(-1)!];
  const slope = (c.cells - b.cells) / (c.time - b.time);
  return c.cells + (time - c.time) * (slope + curvature(samples.slice(-3)) * (time - b.time));
}

/**
 * HashLife gains nothing where most tiles differ. They do in a large machine too, until its output outweighs it,
 * but unlike chaos a machine makes few new kinds of tile.
 */
function isChaotic({ tree }: PlaneWorld, earlier: PlaneWorld): boolean {
  const distinct = distinctLeafCount(tree);
  return (
    tree.depth > 1 ||
    (distinct > 1.5 * distinctLeafCount(earlier.tree) && distinct > placedLeafCount(tree) / 4)
  );
}

const sizeOf = (start: PlaneWorld) => Number(greater(diameter(start), 16n));

const chaosIsFarEnough = ({ time, cells }: Sample, start: PlaneWorld) =>
  cells >= CHAOTIC_POPULATION && time >= 4 * sizeOf(start);

export const quadratic = ({ searched }: Search): Fate => ({
  verdict: { kind: 'growing', certainty: 'observed', searched, order: 2 },
});

/** The population gives no period, so the search for a proof starts from the least. */
function* provedIfPossible(search: Search<PlaneWorld>): Work<Fate> {
  const { verdict } = quadratic(search);
  // Most breeders have no proof, and are slow to give up on.
  yield verdict;
  const proof = yield* proveGrowth(search, search.start, 2, 1);
  return proof ? { verdict: { ...verdict, certainty: 'proved' }, outline: outlineOf(proof) } : { verdict };
}

/**
 * For chaos that spreads too slowly, or from too large a start, for five doublings to be afforded. It must fill
 * its area, and the square root of its traced population must have climbed along a straight line.
 */
export function spreadsSteadily(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  populations: readonly number[],
): Fate | null {
  const time = populations.length - 1;
  const isWhole = world.generation - search.start.generation === BigInt(time);
  if (
    !isLifeLike(world) ||
    !isWhole ||
    !isChaotic(world, search.start) ||
    !chaosIsFarEnough({ time, cells: populations[time]! }, search.start)
  )
    return null;
  // A dirty puffer can keep to the line by chance, but it fills no area.
  if (population(world) * LEAST_FILL < diameter(world) ** 2n) return null;
  const root = (share: number) => Math.sqrt(populations[Math.floor(time * share)]!);
  for (let step = 8; step < 32; step++) if (root((step + 1) / 32) <= root(step / 32)) return null;
  const climbs = [1, 2, 3].map((quarter) => root((quarter + 1) / 4) - root(quarter / 4));
  const steady = climbs[2]! > climbs[0]! * LEAST_CLIMB && Math.max(...climbs) < Math.min(...climbs) * DRIFT;
  return steady ? quadratic(search) : null;
}

/** Samples the population at doubling times from the start, for as long as it grows at least linearly. */
export function* growsQuadratically(search: Search<PlaneWorld>, firstTime: number): Work<Fate | null> {
  const { start } = search;
  if (!isLifeLike(start)) return null;
  const budget = search.stepping.renewed();
  const samples: Sample[] = [];
  let world = start;
  let chaotic = isChaotic(start, start);
  function* sampleAt(time: number): Work<Sample | null> {
    const generations = start.generation + BigInt(time) - world.generation;
    if (chaotic && !budget.spend(2 * generationCost(world) * Number(generations))) return null;
    const reached = yield* search.jump(world, generations);
    if (!reached) return null;
    world = reached;
    return { time, cells: Number(population(world)) };
  }

  const regularEnd = Math.max(REGULAR_HORIZON, 64 * sizeOf(start));
  for (let time = firstTime; time <= regularEnd * 2 ** LAST_DOUBLING; time *= 2) {
    const earlier = world;
    const sample = yield* sampleAt(time);
    if (!sample) return null;
    chaotic = isChaotic(world, earlier);
    samples.push(sample);
    const [early, middle] = [samples.at(-5), samples.at(-3)];
    if (early && middle && sample.cells - middle.cells <= 3 * Math.abs(middle.cells - early.cells))
      return null;

    const farEnough = chaotic ? chaosIsFarEnough(sample, start) : time >= regularEnd;
    if (!farEnough || !isParabola(samples)) continue;
    // Replicators can look quadratic at every doubling and collapse in between, so the check falls between two.
    const check = yield* sampleAt(4 * Math.round((time * 1.382) / 4));
    if (!check) return null;
    const miss = (check.cells - sample.cells) / (extrapolated(samples, check.time) - sample.cells);
    if (miss > CHECK_TOLERANCE || miss < 1 / CHECK_TOLERANCE) continue;
    search.recordReached(world);
    return chaotic || !search.extras.proof ? quadratic(search) : yield* provedIfPossible(search);
  }
  return null;
}
