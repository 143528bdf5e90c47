// At slow speeds, births grow in and deaths fade. A board that stands still always shows its cells as they are.
import { rasterise } from '../../../domain/view/index.ts';
import { cellsOf, type World } from '../../../domain/world/index.ts';
import { prefersReducedMotion } from '../../../hooks/react/index.ts';
import { playedSpeed, type LifeState } from '../../../hooks/store/index.ts';
import type { Dots } from '../../canvas/dots.ts';
import { drawDots } from './cells.ts';
import type { Scene } from './scene.ts';

export interface Transition {
  /** The generation before the one that is drawn. */
  readonly before: World;
  /** From 0 to 1. */
  readonly progress: number;
}

/** Any faster, a generation has too few frames. */
const FASTEST = 15;
/** In CSS pixels. A smaller cell has too few sizes to pass through. */
const SMALLEST_CELL = 6;
const LONGEST_MS = 320;
/** For the rest of its time, a generation is shown exactly. */
const SHARE_OF_GENERATION = 0.85;

/** Returns a function for each frame, which tells how far the step to the state's world has got, until it is over. */
export function createTransitions(): (state: LifeState, now: number) => Transition | undefined {
  let shown: { start: World; world: World; before?: World; since: number } | undefined;
  return (state, now) => {
    const { world, running, camera, doc } = state;
    if (shown?.world !== world) {
      const isNext =
        running && shown?.start === doc.start && shown.world.generation + 1n === world.generation;
      shown = { start: doc.start, world, before: isNext ? shown!.world : undefined, since: now };
    }
    const speed = playedSpeed(state);
    if (!shown.before || !running || typeof speed !== 'number' || speed > FASTEST) return undefined;
    const progress = (now - shown.since) / Math.min(LONGEST_MS, (SHARE_OF_GENERATION * 1000) / speed);
    if (progress >= 1 || camera.scale < SMALLEST_CELL || prefersReducedMotion()) return undefined;
    return { before: shown.before, progress };
  };
}

/** From the first frame a newborn cell is solid and a dead one is faint, so that neither is taken for the other. */
export function drawTransition(scene: Scene, dots: Dots, { before, progress }: Transition): void {
  const [was, is] = [rasterise(cellsOf(before), dots.raster), dots.shades];
  const eased = progress * (2 - progress);
  drawDots(scene, { ...dots, shades: is.map((shade, at) => was[at]! && shade) });
  drawDots(scene, { ...dots, shades: is.map((shade, at) => (was[at] ? 0 : shade)) }, 0.45 + 0.55 * eased);
  scene.context.globalAlpha = 0.55 * (1 - eased);
  drawDots(scene, { ...dots, shades: was.map((shade, at) => (is[at] ? 0 : shade)) }, 1 - 0.25 * eased);
  scene.context.globalAlpha = 1;
}
