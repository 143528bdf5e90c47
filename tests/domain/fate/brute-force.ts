import { referenceStep } from '../../../domain/world/reference.ts';
import { population } from '../../../domain/world/world.ts';

/** Remembers every state until one comes again. */
export function bruteForce(start, limit) {
  const seen = new Map();
  for (let world = start; seen.size < limit; world = referenceStep(world)) {
    const since = seen.get(world.grid.words.join());
    if (since !== undefined) {
      const period = Number(world.generation - since);
      return period === 1 && population(world) === 0n
        ? { kind: 'extinct', since }
        : { kind: 'stable', since, period };
    }
    seen.set(world.grid.words.join(), world.generation);
  }
  return null;
}
