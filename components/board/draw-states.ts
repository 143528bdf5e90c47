import { ALIVE } from '../../domain/cells/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { lowestStates, opacitiesOf, rasterise, type Frame } from '../../domain/view/index.ts';
import { cellsOf, liveLayer, type World } from '../../domain/world/index.ts';
import type { Rgb } from '../canvas/colours.ts';
import { drawDots, type Scene } from './draw-cells.ts';
import { drawAsIcons } from './draw-icons.ts';
import { stateColours, type Palette } from './palettes.ts';

/** Draws the cells of a rule whose states have colours of their own. */
export function drawStates(scene: Scene, world: World, frame: Frame, palette: Palette, board: Rgb): void {
  const cells = cellsOf(world);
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
