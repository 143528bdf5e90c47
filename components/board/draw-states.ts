import type { Frame } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';
import type { Rgb } from '../canvas/colours.ts';
import { dotsOf } from '../canvas/dots.ts';
import type { Palette } from '../canvas/palettes.ts';
import { mergedStateDots } from '../canvas/state-dots.ts';
import { drawDots, type Scene } from './draw-cells.ts';
import { drawAsIcons } from './draw-icons.ts';

/** Beyond this many dots, a finer picture would slow the playback. */
const MOST_DOTS = 2 ** 19;

/** The same cells in dots of half the size, if they can be afforded: the wires of a circuit lie a cell or two apart. */
function withFinerDots({ camera, pixelRatio }: Scene, frame: Frame): Frame {
  const { x, y, columns, rows, shrink } = frame;
  const dotPixels = camera.scale * pixelRatio * 2 ** shrink;
  if (shrink === 0 || dotPixels < 1.4 || 4 * columns * rows > MOST_DOTS) return frame;
  return { x: 2n * x, y: 2n * y, columns: 2 * columns, rows: 2 * rows, shrink: shrink - 1 };
}

/** Draws the cells of a rule whose states have colours of their own. */
export function drawStates(scene: Scene, world: World, coarse: Frame, palette: Palette, board: Rgb): void {
  const frame = withFinerDots(scene, coarse);
  if (frame.shrink > 0) {
    for (const layer of mergedStateDots(world, frame, palette, board)) drawDots(scene, layer);
    return;
  }
  const dots = dotsOf(world, frame, palette, board);
  if (!drawAsIcons(scene, dots, world.rule, board)) drawDots(scene, dots);
}
