// The population by generation. Tiles count a generation at a time, so a gun's growing stream would make a long run
// quadratic. Where the plane is repetitive, HashLife counts instead.
import { lesser } from '../cells/arithmetic.ts';
import { distinctLeafCount, placedLeafCount } from '../cells/tree/measure.ts';
import { generationCount } from '../world/generation.ts';
import { isPlane, population, type PlaneWorld, type World } from '../world/world.ts';
import { advance, trace, type Trace } from './advance.ts';
import { withEngine } from './kernels/cache.ts';
import { Overflow } from './kernels/kernel.ts';
import { COUNTING_KERNELS } from './kernels/list.ts';

const BATCH_EXPONENT = 9;
const BATCH = 2 ** BATCH_EXPONENT;
/** How many times each kind of leaf must occur, on average, for HashLife to be tried. */
const LEAST_REPEATS = 3;

type Counted = Pick<Trace<World>, 'world' | 'populations'>;

/** Null if HashLife would take more work than tiles. What it has learnt by then is kept for the next try. */
function countedInLeap(world: PlaneWorld): Counted | null {
  const leaves = placedLeafCount(world.tree);
  if (leaves < LEAST_REPEATS * distinctLeafCount(world.tree)) return null;
  if (!COUNTING_KERNELS.some((kernel) => kernel.accepts(world))) return null;
  return withEngine(COUNTING_KERNELS, world, (engine) => {
    let workLeft = (leaves * BATCH) / 2;
    const spend = (work: number) => {
      workLeft -= work;
      if (workLeft < 0) throw new Overflow();
    };
    try {
      engine.load(world.tree);
      const populations = engine.populationsAhead(BATCH_EXPONENT, spend);
      engine.leap(BATCH_EXPONENT, spend);
      return {
        populations,
        world: { ...world, tree: engine.tree(), generation: world.generation + BigInt(BATCH) },
      };
    } catch (error) {
      if (error instanceof Overflow) return null;
      throw error;
    }
  });
}

/** The populations at the start, every `step` generations after it, and at the end. They come a few at a time. */
export function* populationsOf(
  start: World,
  generations: bigint,
  step: bigint,
): Generator<readonly bigint[], void> {
  const end = generationCount(start.generation + generations);
  yield [population(start)];
  let isCountable = step === 1n;
  for (let world = start; world.generation < end;) {
    const left = end - world.generation;
    if (!isCountable) {
      world = advance(world, lesser(step, left));
      yield [population(world)];
      continue;
    }
    const counted =
      (left >= BATCH && isPlane(world) && countedInLeap(world)) ||
      trace(world, Math.min(BATCH, Number(left)));
    // Counts are doubles, which are exact only up to 2^53.
    isCountable = counted.populations.every(Number.isSafeInteger);
    if (!isCountable) continue;
    world = counted.world;
    yield Array.from(counted.populations, BigInt);
  }
}
