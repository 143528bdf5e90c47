import { point, rect, type Point, type Rect } from '../../cells/geometry.ts';
import { isBlockRule } from '../../rules/block.ts';
import { behaviourOf, bornFromNothing, isLiveAndNotDying, type Rule } from '../../rules/rule.ts';
import { acrossEdges, type Topology } from '../../world/topology.ts';
import { commonName } from '../census/names.ts';
import { codeOf } from '../census/take-census.ts';
import { moves } from '../cycle.ts';
import type { Orbit } from '../objects/orbit.ts';
import type { Extent } from '../objects/tracked-cells.ts';
import type { Work } from '../work.ts';
import { cellPeriods, periodMapOf } from './cell-periods.ts';
import type { PeriodicObject } from './identity.ts';
import { placeKey } from './phases.ts';
import { isIsotropic, ruleRange } from './rule-range.ts';
import { modOf } from './symmetry.ts';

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

function codeAndName(orbit: Orbit, rule: Rule): Pick<PeriodicObject, 'apgcode' | 'name'> {
  if (orbit.needsEdges) return {};
  const code = codeOf(orbit);
  const twoStates = orbit.phases.every((phase) => phase.every(({ state }) => state === 1));
  const name = isBlockRule(rule) && !bornFromNothing(rule) && commonName(code, orbit, rule);
  return { ...(twoStates && { apgcode: code }), ...(name && { name }) };
}

/** The figures of an orbit whose coordinates count from `origin` on a board of this topology. */
export function* measure(orbit: Orbit, rule: Rule, topology: Topology, origin: Point): Work<PeriodicObject> {
  const { phases, extents, period, dx, dy } = orbit;
  const populations = phases.map(({ length }) => length);
  const hasRange = isIsotropic(rule) && !bornFromNothing(rule) && !orbit.needsEdges;
  const figures = {
    ...codeAndName(orbit, rule),
    period,
    mod: modOf(phases, behaviourOf(rule).lattice),
    dx,
    dy,
    heat: yield* heatOf(orbit, rule),
    minPopulation: least(populations),
    maxPopulation: greatest(populations),
    boundingBox: boxRound(moves(orbit) ? extents.slice(0, 1) : extents, origin),
    ...(hasRange && (yield* ruleRange(phases, rule))),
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
