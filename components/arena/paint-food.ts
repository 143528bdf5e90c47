import { pelletsNear, siteNoise, type Arena, type Pellet } from '../../domain/arena/index.ts';
import { gridState } from '../../domain/cells/index.ts';
import type { ArenaView } from './camera.ts';
import type { ArenaPalette } from './palette.ts';

const PELLET_RADIUS = 9;

/** Living food a moment after a generation: the arena just before it, and how far the change has got, from 0 to 1. */
export interface FoodTransition {
  readonly before: Arena;
  readonly progress: number;
}

function visitPellets(arena: Arena, view: ArenaView, visit: (pellet: Pellet) => void) {
  pelletsNear(arena, view, view.halfWidth + PELLET_RADIUS, view.halfHeight + PELLET_RADIUS, visit);
}

export function paintPellets(
  context: CanvasRenderingContext2D,
  arena: Arena,
  view: ArenaView,
  palette: ArenaPalette,
): void {
  visitPellets(arena, view, ({ x, y, column, row }) => {
    const noise = siteNoise(column, row) >>> 16;
    context.fillStyle = palette.pellets[noise % palette.pellets.length]!;
    context.beginPath();
    context.arc(x, y, PELLET_RADIUS - (noise >>> 14) * 0.6, 0, 2 * Math.PI);
    context.fill();
  });
}

/** Square, like the cells of the Life page. Births swell and deaths shrink, so that nothing flashes. */
export function paintLivingFood(
  context: CanvasRenderingContext2D,
  arena: Arena,
  view: ArenaView,
  palette: ArenaPalette,
  { before, progress }: FoodTransition,
): void {
  const square = ({ x, y }: Pellet, share: number) => {
    const side = 0.8 * arena.settings.pelletSpacing * share;
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, side / 4);
    context.fill();
  };
  const isIn = ({ food }: Arena, { column, row }: Pellet) => gridState(food.grid, column, row) !== 0;
  context.fillStyle = palette.livingPellet;
  visitPellets(arena, view, (pellet) => square(pellet, isIn(before, pellet) ? 1 : progress));
  if (progress === 1) return;
  visitPellets(before, view, (pellet) => {
    if (!isIn(arena, pellet)) square(pellet, 1 - progress);
  });
}
