import { population, type PlaneWorld } from '../life/world.ts';
import type { History, Rhythm } from './history.ts';
import { mechanismOf } from './mechanism.ts';
import { horizon, type Outcome } from './outlook.ts';
import type { Search, Work } from './search.ts';
import type { LinearGrowth } from './verdict.ts';

/**
 * Whether a rhythm in the population still holds, to the cell, at ever greater distances up to the horizon.
 * Sawtooths, and guns aimed at something far away, fail here.
 */
export function* keepsRhythm(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  { recent }: History,
  { period, gain }: Rhythm,
): Work<Outcome> {
  const expected = (generation: bigint) => {
    const sinceLastTurn = generation - world.generation + BigInt(period);
    const then = recent[recent.length - 1 - period + Number(sinceLastTurn % BigInt(period))]!;
    return BigInt(then) + (sinceLastTurn / BigInt(period)) * BigInt(gain);
  };
  const end = world.generation + horizon(world) + 64n * BigInt(period);
  let agreed = world;
  for (let step = 256n; agreed.generation < end; step *= 4n) {
    const next = yield* search.jump(agreed, step);
    if (!next) return null;
    if (population(next) !== expected(next.generation)) return { quietUntil: agreed.generation };
    agreed = next;
  }
  search.reach(agreed);
  if (gain <= 0) return null;
  const mechanism = yield* mechanismOf(search, world, period);
  const verdict: LinearGrowth = {
    kind: 'growing',
    certainty: 'observed',
    searched: search.searched,
    order: 1,
    rate: gain / period,
    period,
    cellsPerPeriod: gain,
    ...(mechanism && { mechanism }),
  };
  return { verdict };
}
