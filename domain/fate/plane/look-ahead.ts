import { bitLength, greater } from '../../cells/arithmetic.ts';
import { occupiedBox, population, type PlaneWorld, type World } from '../../world/world.ts';
import type { Work } from '../work.ts';
import type { Progression } from './progression.ts';
import type { Search } from '../search.ts';
import type { Fate } from '../verdict.ts';

/** What a look ahead gives: an answer, a generation before which nothing new happens, or nothing. */
export type Finding = Fate | { readonly quietUntil: bigint } | null;

/** The longer side of the box round all the cells, markings too. */
export function diameter(world: World): bigint {
  const box = occupiedBox(world);
  return box ? greater(box.width, box.height) : 0n;
}

/**
 * How far ahead an inference is checked: long enough for two ships whose speeds differ by c/256 to close
 * any gap in the pattern. A power of two, which is one step for HashLife.
 */
export const horizon = (world: World): bigint => 1n << BigInt(Math.max(20, bitLength(diameter(world)) + 8));

/**
 * Samples the population at ever greater distances, up to `distance` or a little more. Gives the last world if
 * every sample kept the progression to the cell, and otherwise the last generation that did.
 */
export function* sampleAhead(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  progression: Progression,
  distance: bigint,
): Work<{ readonly reached: PlaneWorld } | { readonly quietUntil: bigint } | null> {
  let reached = world;
  for (let step = 64n; reached.generation - world.generation < distance; step *= 4n) {
    const next = yield* search.jump(reached, step);
    if (!next) return null;
    if (population(next) !== progression.after(next.generation - world.generation))
      return { quietUntil: reached.generation };
    reached = next;
  }
  return { reached };
}
