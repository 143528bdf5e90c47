import type { HashLifeEngine } from './engine.ts';

/**
 * HashLife for a rule whose empty space flashes, counting two generations as one. Empty space is empty again after
 * each pair, which is all that HashLife needs. Tiles need it after every generation, so they are left out.
 */
export const inPairs =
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
