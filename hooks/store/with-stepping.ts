import { unwrap } from '../../domain/text/index.ts';
import type { AdvanceTo } from '../../domain/view/index.ts';
import { openStepping } from '../workers/stepper.ts';

const SLICE_MS = 30;

/** Lends `work` the stepping worker. Throws a refusal if the engine gives one, and the signal's reason if it is cancelled. */
export async function withStepping<T>(
  signal: AbortSignal,
  work: (advanceTo: AdvanceTo) => Promise<T>,
): Promise<T> {
  const stepping = openStepping();
  try {
    return await work(async (from, generation) => {
      let world = from;
      while (world.generation < generation) {
        world = unwrap(await stepping.slice(world, generation - world.generation, SLICE_MS));
        signal.throwIfAborted();
      }
      return world;
    });
  } finally {
    stepping.close();
  }
}
