import { depthFor } from '../../cells/cell.ts';
import type { Point } from '../../cells/geometry.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import type { Work } from '../work.ts';
import type { PeriodMap } from './identity.ts';
import { placeKey, type Phase } from './phases.ts';

export interface CellPeriod {
  readonly x: number;
  readonly y: number;
  readonly period: number;
  readonly alwaysAlive: boolean;
}

/** The generations of one period in which a cell is not dead, rising, and its state in each. */
interface Lifetime {
  readonly x: number;
  readonly y: number;
  readonly generations: number[];
  readonly states: number[];
}

function ownPeriod({ generations, states }: Lifetime, divisors: readonly number[], whole: number): number {
  const { length } = generations;
  return divisors.find((period) => {
    // A cell of this period has as many entries in each stretch of that length.
    const stride = (length * period) / whole;
    const comesBack = (generation: number, i: number) =>
      i < stride || (generation === generations[i - stride]! + period && states[i] === states[i - stride]);
    return Number.isInteger(stride) && generations.every(comesBack);
  })!;
}

/** Every cell that is ever alive in one period of a still life or an oscillator. */
export function* cellPeriods(phases: readonly Phase[]): Work<CellPeriod[]> {
  const lifetimes = new Map<number, Lifetime>();
  for (const [generation, phase] of phases.entries()) {
    for (const { x, y, state } of phase) {
      const place = placeKey(x, y);
      if (!lifetimes.has(place)) lifetimes.set(place, { x, y, generations: [], states: [] });
      const lifetime = lifetimes.get(place)!;
      lifetime.generations.push(generation);
      lifetime.states.push(state);
    }
    yield;
  }
  const whole = phases.length;
  const divisors = phases.map((_, i) => i + 1).filter((period) => whole % period === 0);
  return Array.from(lifetimes.values(), (lifetime) => ({
    x: lifetime.x,
    y: lifetime.y,
    period: ownPeriod(lifetime, divisors, whole),
    alwaysAlive: lifetime.generations.length === whole,
  }));
}

/** `placeOf` gives a cell's position in the world. */
export function periodMapOf(cells: readonly CellPeriod[], placeOf: (cell: CellPeriod) => Point): PeriodMap {
  const counts = new Map<number, number>();
  for (const { period } of cells) counts.set(period, (counts.get(period) ?? 0) + 1);
  const periods = [...counts.keys()].sort((a, b) => a - b);
  const marked = cells.map((cell) => ({ ...placeOf(cell), state: periods.indexOf(cell.period) + 1 }));
  return {
    periods: periods.map((period) => ({ period, cells: counts.get(period)! })),
    tree: treeFromCells(marked, depthFor(periods.length + 1)),
  };
}
