// What a run has learnt on its way to a world, so that a run in slices goes as it would in one piece. This is a cache:
// a world that is not in it, such as a copy, gives the same cells and only has to learn these things again.
import type { Grid } from '../cells/grid.ts';
import type { FiniteWorld, PlaneWorld } from '../world/world.ts';
import type { Scheduler } from './scheduler.ts';

/**
 * Brent's search for a cycle: the board is compared with a marked generation, cell for cell, and the mark moves
 * up after spans that double.
 */
export interface CycleSearch {
  readonly mark: Grid;
  readonly span: number;
  readonly sinceMark: number;
  readonly period?: number;
}

export const progressCache = {
  cycleSearches: new WeakMap<FiniteWorld, CycleSearch>(),
  schedulers: new WeakMap<PlaneWorld, Scheduler>(),
};
