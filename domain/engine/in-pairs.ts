import type { HashLifeEngine, Kernel } from './engine.ts';
import { circuitStepper } from './fallback/circuit-stepper.ts';
import { fallbackHashLife } from './fallback/hashlife.ts';
import { simdPlane } from './simd/plane.ts';

/**
 * HashLife for a rule whose empty space flashes, counting two generations as one. Empty space is empty again after
 * each pair, which is all that HashLife needs. Tiles need it after every generation, so they are left out.
 */
const inPairs =
  <Args extends unknown[]>(create: (...args: Args) => HashLifeEngine) =>
  (...args: Args): HashLifeEngine => {
    const engine = create(...args);
    return {
      bytes: () => engine.bytes(),
      load: (tree) => engine.load(tree),
      leap: (exponent, report) => engine.leap(exponent + 1, report),
      tree: () => engine.tree(),
    };
  };

/** For block rules, from an even generation. */
export const PAIR_KERNELS: readonly Kernel<HashLifeEngine>[] = [
  { name: 'SIMD pairs', accepts: () => true, needsWebAssembly: true, create: inPairs(simdPlane) },
  { name: 'circuit pairs', accepts: () => true, create: inPairs(fallbackHashLife(circuitStepper)) },
];
