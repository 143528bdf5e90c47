// Runs the whole plane on its kernel: on tiles and HashLife where it has them, and otherwise a generation at a time.
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { PlaneWorld } from '../../world/world.ts';
import { withEngine } from '../kernels/cache.ts';
import type { HashLifeEngine, KeepGoing, SteppingEngine } from '../kernels/kernel.ts';
import { PLANE_KERNELS } from '../kernels/list.ts';
import { advanceHashLife, traceHashLife } from './tiles-and-leaps.ts';

/** HashLife recurses once for each level. */
const MOST_LEVELS = 1024;

function withPlane<T>(
  world: PlaneWorld,
  work: (engine: HashLifeEngine | SteppingEngine) => T,
  kernels: typeof PLANE_KERNELS = PLANE_KERNELS,
): T {
  if (world.tree.level > MOST_LEVELS) {
    refuse(
      msg('The pattern is too wide to run: the limit is 2^{limit} cells.', { limit: String(MOST_LEVELS) }),
    );
  }
  return withEngine(kernels, world, work);
}

export const advancePlane = (
  world: PlaneWorld,
  generations: bigint,
  keepGoing: KeepGoing,
  kernels: typeof PLANE_KERNELS = PLANE_KERNELS,
): PlaneWorld =>
  withPlane(
    world,
    (engine) => {
      if ('leap' in engine) return advanceHashLife(engine, world, generations, keepGoing);
      if (world.tree.root === 0) return { ...world, generation: world.generation + generations };
      engine.load(world);
      let done = 0n;
      do {
        engine.step();
        done++;
      } while (done < generations && (engine.endsSlice?.() === false || keepGoing(done)));
      return { ...world, tree: engine.tree(), generation: world.generation + done };
    },
    kernels,
  );

export const tracePlane = (world: PlaneWorld, populations: Float64Array): PlaneWorld =>
  withPlane(world, (engine) => {
    if ('leap' in engine) {
      traceHashLife(engine, world, populations);
    } else {
      engine.load(world);
      for (let i = 0; i < populations.length; i++) {
        engine.step();
        populations[i] = engine.population();
      }
    }
    return { ...world, tree: engine.tree(), generation: world.generation + BigInt(populations.length) };
  });
