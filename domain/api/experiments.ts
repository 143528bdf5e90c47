import { populationsOf } from '../engine/populations.ts';
import { withNames } from '../fate/census/library-names.ts';
import { collisionsOf } from '../fate/collisions/collisions.ts';
import { liftedToPlane } from '../fate/identify/lift.ts';
import type { Fate } from '../fate/verdict.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { generationCount } from '../world/generation.ts';
import type { World } from '../world/world.ts';
import { checkedWorld, checkObject, checkType } from './checks.ts';

const MOST_STEPS = 10_000_000n;

/**
 * The population now, every `step` generations later, and after `generations`.
 * @example populations(world, 4) // [5n, 6n, 7n, 9n, 8n]
 */
export function populations(world: World, generations: bigint | number, step: bigint | number = 1): bigint[] {
  const [count, stride] = [generationCount(generations), generationCount(step)];
  checkType(stride > 0n, 'step', 'integer ≥ 1', step);
  if (count > MOST_STEPS * stride) {
    refuse(msg('That is more than {limit} populations. Choose a longer step.', { limit: MOST_STEPS }));
  }
  const all: bigint[] = [];
  for (const batch of populationsOf(checkedWorld(world), count, stride)) all.push(...batch);
  return all;
}

/** One way for a ship to hit a target, and how that ends. */
export interface Collision {
  /** The target where it was, with the ship on its way, on the plane at generation 0. */
  readonly world: World;
  /** Both count from 1 among the collisions from one direction: lanes from the ship's left, timings from the earliest. */
  readonly lane: number;
  readonly timing: number;
  readonly fate: Fate;
}

/**
 * Every lane and timing in which a spaceship hits a target, from every side unless `everyDirection` is false.
 * @example collisions(glider, glider).length // 71
 */
export function collisions(
  ship: World,
  target: World,
  options: { readonly everyDirection?: boolean } = {},
): Collision[] {
  checkObject('options', options);
  const { everyDirection = true } = options;
  const free = liftedToPlane(checkedWorld(ship)) ?? refuse(msg('Only a spaceship can be aimed at a target.'));
  return [...collisionsOf({ ship: free, target: checkedWorld(target), everyDirection })].flatMap((found) => {
    if (!found) return [];
    const { setup, lane, timing, verdict, objects } = withNames(found, target.rule);
    const hasCensus = verdict.kind === 'stable' && objects.length > 0;
    const fate = hasCensus
      ? { verdict, census: { generation: verdict.objectsSince, rows: objects } }
      : { verdict };
    return [{ world: setup, lane, timing, fate }];
  });
}
