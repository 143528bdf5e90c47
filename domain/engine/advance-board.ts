import type { FiniteWorld } from '../world/world.ts';
import { withEngine } from './cache.ts';
import type { BoardEngine, KeepGoing } from './engine.ts';
import { BOARD_KERNELS } from './kernels.ts';
import { progressCache, type CycleSearch } from './progress.ts';

/** Shorter runs are not worth searching for a cycle. */
const FIRST_SPAN = 256;

/** What a run needs of an engine. */
export type BoardRun = Pick<BoardEngine, 'generationsPerSlice' | 'load' | 'step' | 'grid'>;
type Spreader = (engine: BoardEngine, world: FiniteWorld, generations: bigint) => BoardRun;

let spread: Spreader | undefined;

/** For `threads/banded-board.ts`, which only a program that has threads need load. */
export function spreadBoardsWith(spreader: Spreader | undefined): void {
  spread = spreader;
}

/** The search after some more steps. If their span is used up, the present cells become the mark. */
function continued(search: CycleSearch, steps: number, engine: BoardRun, world: FiniteWorld): CycleSearch {
  const sinceMark = search.sinceMark + steps;
  if (sinceMark < search.span) return { ...search, sinceMark };
  const mark = engine.grid();
  engine.load({ ...world, grid: mark }, mark);
  return { mark, span: sinceMark * 2, sinceMark: 0 };
}

export function advanceBoard(world: FiniteWorld, generations: bigint, keepGoing: KeepGoing): FiniteWorld {
  return withEngine(BOARD_KERNELS, world, (alone) => {
    const engine = spread?.(alone, world, generations) ?? alone;
    const perSlice = engine.generationsPerSlice(world.grid);
    let search = progressCache.cycleSearches.get(world);
    if (generations > FIRST_SPAN) search ??= { mark: world.grid, span: FIRST_SPAN, sinceMark: 0 };
    engine.load(world, search?.period ? undefined : search?.mark);

    let left = generations;
    let inSlice = 0;
    for (;;) {
      if (search?.period) left %= BigInt(search.period);
      if (left === 0n) break;
      if (inSlice >= perSlice) {
        if (!keepGoing(generations - left)) break;
        inSlice = 0;
      }
      const open = search?.period ? undefined : search;
      const count = Math.min(Number(left), perSlice, open ? open.span - open.sinceMark : Infinity);
      const stepsToMark = engine.step(count);
      left -= BigInt(stepsToMark || count);
      inSlice += count;
      if (open && stepsToMark) search = { ...open, period: open.sinceMark + stepsToMark };
      else if (open) search = continued(open, count, engine, world);
    }

    const reached = { ...world, grid: engine.grid(), generation: world.generation + generations - left };
    // A caller that keeps many worlds, as a timeline does, should not be keeping a mark for each.
    if (search?.period) progressCache.cycleSearches.set(reached, { ...search, mark: reached.grid });
    else if (search && left > 0n) progressCache.cycleSearches.set(reached, search);
    return reached;
  });
}

export function traceBoard(world: FiniteWorld, populations: Float64Array, hashes: Uint32Array): FiniteWorld {
  return withEngine(BOARD_KERNELS, world, (engine) => {
    engine.load(world);
    engine.trace(populations, hashes);
    return { ...world, grid: engine.grid(), generation: world.generation + BigInt(populations.length) };
  });
}
