import { floorModulo } from '../../cells/arithmetic.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { sameTree } from '../../cells/tree/quadtree.ts';
import { behaviourOf, hasMarkings } from '../../rules/rule.ts';
import { population, type PlaneWorld } from '../../world/world.ts';
import { takeCensus } from '../census/take-census.ts';
import { cycleBetween, exactCommonPeriod, firstInCycle, moves, provedStable } from '../cycle.ts';
import { cellsAt, isLifeLike, separate, type Separation } from '../objects/separate.ts';
import { byVelocity, nextEncounter } from '../objects/trajectory.ts';
import { proveEscape } from '../proof/escape.ts';
import { advanced, type Search } from '../search.ts';
import type { Stable } from '../verdict.ts';
import type { Work } from '../work.ts';
import { horizon, sampleAhead, type Finding } from './look-ahead.ts';
import type { PopulationLog } from './population-log.ts';
import type { Progression } from './progression.ts';
import { repeatsWhole } from './repeat.ts';

const NEAR_FUTURE = 1024;
/** Oscillators that take longer than this to line up are checked one by one. */
const LONGEST_PERIOD_RUN = 2 ** 16;

/** The population that these objects add up to at any generation. */
function populationFormula({ generation, objects }: Separation): (at: bigint) => number {
  const byPeriod = new Map<number, number[]>();
  for (const { period, orbit } of objects) {
    const sums = byPeriod.get(period);
    byPeriod.set(
      period,
      orbit.phases.map((phase, i) => phase.length + (sums?.[i] ?? 0)),
    );
  }
  const cycles = [...byPeriod.values()];
  return (at) => cycles.reduce((all, sums) => all + sums[floorModulo(at - generation, sums.length)]!, 0);
}

/** This can be later than the population settles: a pulsar's predecessor may have as many cells as the pulsar. */
function* objectsFinalSince(before: PlaneWorld, separation: Separation, since: bigint): Work<bigint> {
  const earliest = yield* advanced(before, since - before.generation);
  const first = yield* firstInCycle(earliest, separation.generation, function* ({ tree, generation }) {
    yield;
    return sameTree(tree, treeFromCells(cellsAt(separation, generation), tree.depth));
  });
  return first.generation;
}

/** Whether the world is made of objects that will never meet. `longest` bounds the period of each. */
export function* separatesForGood(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  log: PopulationLog,
  longest: number,
): Work<Finding> {
  const separation = yield* separate(world, search.separating, longest);
  if (!separation || separation.objects.length === 0) return null;
  const { rule, generation, objects } = separation;
  const encounter = yield* nextEncounter(objects, generation, behaviourOf(rule).reach, search.separating);
  if (encounter !== null) return { quietUntil: encounter };

  // The separation ran on past the log's end, and the last change may lie in between.
  const formula = populationFormula(separation);
  let settled = world;
  while (settled.generation < generation) {
    const from = settled.generation + 1n;
    const traced = yield* search.trace(settled, Number(generation - settled.generation));
    if (!traced?.populations.every((count, i) => count === formula(from + BigInt(i)))) return null;
    settled = traced.world;
  }
  const together = byVelocity(objects).length === 1;
  const staying = objects.filter((object) => !moves(object));
  const exactPeriod = exactCommonPeriod(together ? objects : staying);
  const period = Number(exactPeriod);
  const provesByParts = !together || (staying.length > 0 && period > LONGEST_PERIOD_RUN);
  const isProved = search.extras.proof && provesByParts && (yield* proveEscape(search, settled, separation));
  if (!isProved) {
    if (!Number.isSafeInteger(period)) return null;
    const far = yield* search.jump(settled, together ? period : horizon(settled));
    if (!far || Number(population(far)) !== formula(far.generation)) return null;
    search.recordReached(far);
    if (together) {
      const cycle = cycleBetween(settled, far);
      const verdict = cycle && (yield* provedStable(search, settled, cycle));
      if (!verdict) return null;
      const census = yield* takeCensus(separation, false);
      return { verdict, census: { ...census, generation: verdict.objectsSince } };
    }
  }

  const census = yield* takeCensus(separation, !together);
  const level = log.agreesSince(formula);
  const objectsSince = yield* objectsFinalSince(log.checkpointBy(level) ?? search.start, separation, level);
  const since = together ? objectsSince : level;
  const verdict: Stable = {
    kind: 'stable',
    certainty: isProved ? 'proved' : 'observed',
    searched: search.searched,
    since,
    objectsSince,
    population: BigInt(formula(since)),
    period,
    ...(!Number.isSafeInteger(period) && { exactPeriod }),
    dx: 0,
    dy: 0,
    escaping: objects.length - staying.length,
  };
  return { verdict, census: { ...census, generation: objectsSince } };
}

/** Follows up a population that repeats. */
export function* hasSettled(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  progression: Progression,
  log: PopulationLog,
): Work<Finding> {
  const whole = yield* repeatsWhole(search, world, progression);
  if (whole) return whole;
  if (hasMarkings(world.rule) && !world.topology.surface) {
    // There are no objects among walls, so only the population can tell that a ship is going to hit one.
    const ahead = yield* sampleAhead(search, world, progression, horizon(world));
    return ahead && 'quietUntil' in ahead ? ahead : null;
  }
  if (!isLifeLike(world)) return null;
  // The engine finds a collision that is coming soon far more cheaply than separating the objects would.
  const ahead = yield* sampleAhead(
    search,
    world,
    progression,
    BigInt(Math.max(NEAR_FUTURE, 4 * progression.length)),
  );
  if (ahead && 'quietUntil' in ahead) return ahead;
  return yield* separatesForGood(search, world, log, progression.length);
}
