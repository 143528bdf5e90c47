import { ALIVE } from '../../domain/cells/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { lowestStates, opacitiesOf, rasterise, type Frame } from '../../domain/view/index.ts';
import { cellsOf, liveLayer, type World } from '../../domain/world/index.ts';
import type { Rgb } from '../canvas/colours.ts';
import { drawDots, type Scene } from './draw-cells.ts';
import { drawAsIcons } from './draw-icons.ts';
import { stateColours, type Palette } from './palettes.ts';

/** Beyond this many dots, a finer picture would slow the playback. */
const MOST_DOTS = 2 ** 19;

/** The same cells in dots of half the size, if they can be afforded: the wires of a circuit lie a cell or two apart. */
function sharpened({ camera, pixelRatio }: Scene, frame: Frame): Frame {
  const { x, y, columns, rows, shrink } = frame;
  const dotPixels = camera.scale * pixelRatio * 2 ** shrink;
  if (shrink === 0 || dotPixels < 1.4 || 4 * columns * rows > MOST_DOTS) return frame;
  return { x: 2n * x, y: 2n * y, columns: 2 * columns, rows: 2 * rows, shrink: shrink - 1 };
}

/** Draws the cells of a rule whose states have colours of their own. */
export function drawStates(scene: Scene, world: World, coarse: Frame, palette: Palette, board: Rgb): void {
  const cells = cellsOf(world);
  const frame = sharpened(scene, coarse);
  const colours = stateColours(palette, board, world.rule);
  if (frame.shrink === 0) {
    const dots = { frame, shades: rasterise(cells, frame), colours };
    if (!drawAsIcons(scene, dots, world.rule, board)) drawDots(scene, dots);
    return;
  }
  drawDots(scene, { frame, shades: lowestStates(cells, frame), colours });
  if (behaviourOf(world.rule).live !== 'odd') return;
  // A live cell must not be hidden by a trail that shares its dot.
  const shades = rasterise(liveLayer(world), frame);
  const alike = Array<Rgb>(256).fill(colours[ALIVE]!);
  drawDots(scene, { frame, shades, colours: alike, opacities: opacitiesOf(shades, frame) });
}
