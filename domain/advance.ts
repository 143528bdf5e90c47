import { generationCount } from './life/generation.ts';
import { referenceStep } from './life/reference.ts';
import { isPlane, population, type World } from './life/world.ts';

/**
 * Advances by up to `generations`, asking `keepGoing` every few milliseconds with the number done so far.
 * Once it answers false, the world reached is returned. Calling again with that world carries on at little
 * extra cost, and repeated calls always arrive.
 */
export function advanceWhile<W extends World>(
  world: W,
  generations: bigint,
  keepGoing: (done: bigint) => boolean,
): W {
  let reached: World = world;
  for (let done = 0n; done < generations && (done === 0n || keepGoing(done)); done++)
    reached = referenceStep(reached);
  return reached as W;
}

/**
 * The world any number of generations later.
 * @example advance(world, 2n ** 40n)
 */
export const advance = <W extends World>(world: W, generations: bigint | number = 1): W =>
  advanceWhile(world, generationCount(generations), () => true);

export interface Trace<W extends World> {
  readonly world: W;
  /** Entry i is the population i + 1 generations after the start. */
  readonly populations: Float64Array;
  /** On a finite board, a hash of the cells of each of those generations; empty on the plane. */
  readonly hashes: Uint32Array;
}

/** Advances one generation at a time, and notes each on the way. */
export function trace<W extends World>(start: W, generations: number): Trace<W> {
  const populations = new Float64Array(generations);
  const hashes = new Uint32Array(isPlane(start) ? 0 : generations);
  let world: World = start;
  for (let i = 0; i < generations; i++) {
    world = referenceStep(world);
    populations[i] = Number(population(world));
    if (!isPlane(world))
      hashes[i] = world.grid.words.reduce(
        (hash, word) => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1),
        1,
      );
  }
  return { world: world as W, populations, hashes };
}
