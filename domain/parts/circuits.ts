// What matters of a circuit: the cells that its signal touches, and the way that the signal takes.
import type { SmallPoint } from '../cells/geometry.ts';
import { advance } from '../engine/advance.ts';
import { islandsOf } from '../fate/objects/parts.ts';
import { treeOf, type World } from '../world/world.ts';
import type { Stencil } from './recording.ts';
import {
  borderOf,
  boundsOf,
  distinct,
  isAmong,
  islandsButGliders,
  isWithin,
  shapeOf,
  type Shape,
} from './shapes.ts';

export interface Workings {
  /** The face of each catalyst. What holds it together from behind varies from one machine to the next. */
  readonly faces: readonly Stencil[];
  /** The cells in which the signal reacts. */
  readonly path: Shape;
}

function* shapesOf(start: World, generations: number): Generator<Shape> {
  for (let world = start, done = 0; done < generations; world = advance(world), done++)
    yield shapeOf(treeOf(world));
}

/** For still lifes, from a run of them with their signal. */
export function stableWorkings(withSignal: World, resting: Shape, generations: number): Workings {
  const isResting = isAmong(resting);
  const changed: SmallPoint[] = [];
  const path: SmallPoint[] = [];
  for (const cells of shapesOf(withSignal, generations)) {
    const isAlive = isAmong(cells);
    const signal = cells.filter((cell) => !isResting(cell));
    changed.push(...signal, ...resting.filter((cell) => !isAlive(cell)));
    path.push(...islandsButGliders(signal).flat());
  }
  const isTouched = isAmong([...changed, ...borderOf(distinct(changed))]);
  const isChanged = isAmong(changed);
  const faces = islandsOf(resting, 1).map((catalyst) => ({
    cells: catalyst.filter(isTouched),
    border: borderOf(catalyst).filter(isChanged),
  }));
  const box = boundsOf(resting);
  return {
    faces: faces.filter(({ cells }) => cells.length > 0),
    path: distinct(path).filter((cell) => isWithin(box, cell)),
  };
}

/** Where an oscillator takes part, the still lifes beside it are taken whole. */
export function periodicWorkings(phases: readonly Shape[]): Workings {
  const isAliveIn = phases.map(isAmong);
  const isStill = ({ cells, border }: Stencil) =>
    isAliveIn.every((isAlive) => cells.every(isAlive) && !border.some(isAlive));
  const islands = islandsOf(phases[0]!, 1).map((cells) => ({ cells, border: borderOf(cells) }));
  return { faces: islands.filter(isStill), path: [] };
}

/** Whether a signal disturbs the cells that never change without it, and leaves them as they were. */
export function recovers(withSignal: World, phases: readonly Shape[], generations: number): boolean {
  const still = phases.reduce((cells, phase) => cells.filter(isAmong(phase)));
  const isWhole = Array.from(shapesOf(withSignal, generations), (cells) => still.every(isAmong(cells)));
  return isWhole.includes(false) && isWhole.at(-1)!;
}
