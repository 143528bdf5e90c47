import type { Grid } from '../cells/grid.ts';
import type { FiniteWorld } from '../world/world.ts';
import { kernelBoard } from './kernel/board.ts';
import { withEngine } from './cache.ts';
import { fallbackBoard } from './fallback/board.ts';

const BOARDS = { name: 'board', kernel: kernelBoard, fallback: fallbackBoard };

/** Shorter runs are not worth watching for a cycle. */
const FIRST_SPAN = 256;

/**
 * Brent's search for a cycle: the board is compared with a marked generation, cell for cell, and the mark moves
 * up after spans that double.
 */
interface Watch {
  readonly mark: Grid;
  readonly span: number;
  readonly sinceMark: number;
  readonly period?: number;
}

/** Kept beside each result, so that the search goes on when a long run comes in slices. */
const watches = new WeakMap<FiniteWorld, Watch>();

export function advanceBoard(
  world: FiniteWorld,
  generations: bigint,
  keepGoing: (done: bigint) => boolean,
): FiniteWorld {
  return withEngine(BOARDS, world.rule, (engine) => {
    const perAsk = engine.perAsk(world.grid);
    let watch = watches.get(world);
    if (generations > FIRST_SPAN) watch ??= { mark: world.grid, span: FIRST_SPAN, sinceMark: 0 };
    engine.load(world, watch?.period ? undefined : watch?.mark);

    let left = generations;
    for (let unasked = 0; ;) {
      if (watch?.period) left %= BigInt(watch.period);
      if (left === 0n) break;
      if (unasked >= perAsk) {
        if (!keepGoing(generations - left)) break;
        unasked = 0;
      }
      const searching = watch && !watch.period ? watch : undefined;
      const count = Math.min(
        Number(left),
        perAsk,
        searching ? searching.span - searching.sinceMark : Infinity,
      );
      const met = engine.step(count);
      left -= BigInt(met || count);
      unasked += count;
      if (!searching) continue;
      const sinceMark = searching.sinceMark + (met || count);
      watch = { ...searching, sinceMark, period: met && sinceMark };
      if (!met && sinceMark === watch.span) {
        watch = { mark: engine.grid(), span: sinceMark * 2, sinceMark: 0 };
        engine.load({ ...world, grid: watch.mark }, watch.mark);
      }
    }

    const reached = { ...world, grid: engine.grid(), generation: world.generation + generations - left };
    // A caller that keeps many worlds, as a timeline does, should not be keeping a mark for each.
    if (watch && (left > 0n || watch.period))
      watches.set(reached, watch.period ? { ...watch, mark: reached.grid } : watch);
    return reached;
  });
}

export function traceBoard(world: FiniteWorld, populations: Float64Array, hashes: Uint32Array): FiniteWorld {
  return withEngine(BOARDS, world.rule, (engine) => {
    engine.load(world);
    engine.trace(populations, hashes);
    return { ...world, grid: engine.grid(), generation: world.generation + BigInt(populations.length) };
  });
}
