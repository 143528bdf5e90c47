import type { Verdict } from '../../fate/verdict.ts';
import { boardArea, cellsOf, type World } from '../../world/world.ts';
import type { View } from '../camera.ts';
import { rasterOf, rasterise } from '../raster.ts';

/** From generation `since` the picture repeats, moved by `dx`, `dy` cells each period. */
export interface Repetition {
  readonly since: bigint;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export type AdvanceTo = (world: World, generation: bigint) => Promise<World>;

/** Enough for a stream of period 14 at c/4 to leave a view that is 3,000 cells across. */
const MAX_PERIODS = 500;
/** The cells can take several times as long to repeat as the population does. */
const MAX_MULTIPLE = 8;

/** The cycle of a pattern that repeats as a whole, unless its period is too long for a number. */
export const cycleOf = (verdict?: Verdict): Repetition | undefined =>
  verdict?.kind === 'stable' && verdict.escaping === 0 && !verdict.exactPeriod ? verdict : undefined;

/** The period of a pattern that never repeats as a whole, but does in a view that its ships have left. */
export function periodBehindShips(verdict: Verdict | undefined, present: bigint): number | undefined {
  const isGun = verdict?.kind === 'growing' && verdict.order === 1 && verdict.mechanism === 'gun';
  const isAsh =
    verdict?.kind === 'stable' && verdict.escaping > 0 && present >= verdict.since && !verdict.exactPeriod;
  return isGun || isAsh ? verdict.period : undefined;
}

/** Looks at the view once a period, until it shows what it has shown before. */
export async function findCycleInView(
  view: View,
  from: World,
  period: number,
  advanceTo: AdvanceTo,
): Promise<Repetition | undefined> {
  const raster = rasterOf(view, boardArea(from));
  if (!raster) return undefined;
  let recent: { generation: bigint; dots: Uint8ClampedArray }[] = [];
  let world = from;
  for (let turn = 0; turn < MAX_PERIODS; turn++) {
    const { generation } = world;
    const dots = rasterise(cellsOf(world), raster);
    const same = recent.find((earlier) => earlier.dots.every((dot, i) => dot === dots[i]));
    if (same) return { since: same.generation, period: Number(generation - same.generation), dx: 0, dy: 0 };
    recent = [{ generation, dots }, ...recent].slice(0, MAX_MULTIPLE);
    world = await advanceTo(world, generation + BigInt(period));
  }
  return undefined;
}
