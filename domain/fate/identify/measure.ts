import { point, rect, type Point, type Rect } from '../../cells/geometry.ts';
import { isIsotropic, isLiveAndNotDying, lifeLikeRuleOf, type Rule } from '../../rules/rule.ts';
import { acrossEdges, type Topology } from '../../world/topology.ts';
import { rulesInTurn, type World } from '../../world/world.ts';
import { codeOf, commonName } from '../census/names.ts';
import { latticeUnlessSquare, moves } from '../cycle.ts';
import type { Orbit } from '../objects/orbit.ts';
import type { Extent } from '../objects/tracked-cells.ts';
import type { Work } from '../work.ts';
import { cellPeriods, periodMapOf } from './cell-periods.ts';
import type { PeriodicObject } from './identity.ts';
import { modOf, placeKey } from './phases.ts';
import { ruleRange } from './rule-range.ts';

function* heatOf({ phases, period, dx, dy }: Orbit, rule: Rule): Work<number> {
  const aliveIn = (generation: number) => {
    const [across, down] = generation === period ? [dx, dy] : [0, 0];
    const alive = phases[generation % period]!.filter(({ state }) => isLiveAndNotDying(rule, state));
    return new Set(alive.map(({ x, y }) => placeKey(x + across, y + down)));
  };
  let changes = 0;
  let before = aliveIn(0);
  for (let generation = 1; generation <= period; generation++) {
    const after = aliveIn(generation);
    changes += before.size + after.size;
    for (const place of after) if (before.has(place)) changes -= 2;
    before = after;
    yield;
  }
  return changes / period;
}

const least = (values: readonly number[]) => values.reduce((a, b) => Math.min(a, b));
const greatest = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b));

function boxRound(extents: readonly Extent[], origin: Point): Rect {
  const filled = extents.filter(({ width }) => width > 0);
  const [x, y] = [least(filled.map(({ left }) => left)), least(filled.map(({ top }) => top))];
  const right = greatest(filled.map(({ left, width }) => left + width));
  const bottom = greatest(filled.map(({ top, height }) => top + height));
  return rect(origin.x + BigInt(x), origin.y + BigInt(y), right - x, bottom - y);
}

function codeAndName(orbit: Orbit, world: World): Pick<PeriodicObject, 'apgcode' | 'name'> {
  if (orbit.needsEdges) return {};
  const { rule, generation } = world;
  // Under B0 the odd generations are inverted, and a code that spelt one would open as something else.
  const turns = BigInt(rulesInTurn(world).length);
  const phases = orbit.phases.filter((_, i) => (generation + BigInt(i)) % turns === 0n);
  const apgcode = codeOf({ ...orbit, phases }, rule);
  const lifeLike = lifeLikeRuleOf(rule);
  const name = lifeLike && commonName(apgcode, orbit, lifeLike);
  return { apgcode, ...(name && { name }) };
}

/**
 * The figures of the orbit that begins with this world. Its coordinates count from `origin` on a board of this
 * topology.
 */
export function* measure(
  orbit: Orbit,
  world: World,
  topology: Topology,
  origin: Point,
): Work<PeriodicObject> {
  const { rule } = world;
  const { phases, extents, period, dx, dy } = orbit;
  const populations = phases.map(({ length }) => length);
  const lifeLike = lifeLikeRuleOf(rule);
  const hasRange = lifeLike && isIsotropic(rule) && !orbit.needsEdges;
  const figures = {
    ...codeAndName(orbit, world),
    period,
    mod: modOf(phases, rule, rulesInTurn(world).length),
    dx,
    dy,
    ...latticeUnlessSquare(rule),
    heat: yield* heatOf(orbit, rule),
    minPopulation: least(populations),
    maxPopulation: greatest(populations),
    boundingBox: boxRound(moves(orbit) ? extents.slice(0, 1) : extents, origin),
    ...(hasRange && (yield* ruleRange(phases, lifeLike))),
  };
  if (moves(orbit)) return { kind: 'spaceship', ...figures };

  const cells = yield* cellPeriods(phases);
  const periodMap = periodMapOf(cells, ({ x, y }) => {
    const at = point(origin.x + BigInt(x), origin.y + BigInt(y));
    return acrossEdges(topology, at) ?? at;
  });
  if (period === 1) return { kind: 'still life', ...figures, periodMap };
  return {
    kind: 'oscillator',
    ...figures,
    volatility: cells.filter(({ alwaysAlive }) => !alwaysAlive).length / cells.length,
    strictVolatility: cells.filter((cell) => cell.period === period).length / cells.length,
    periodMap,
  };
}
