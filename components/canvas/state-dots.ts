import { ALIVE } from '../../domain/cells/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { lowestStates, opacitiesOf, rasterise, type Frame } from '../../domain/view/index.ts';
import { cellsOf, liveLayer, type World } from '../../domain/world/index.ts';
import type { Rgb } from './colours.ts';
import type { Dots } from './dots.ts';
import { stateColours, type Palette } from './palettes.ts';

/** Dots of several cells, under a rule whose states have colours of their own. The lowest layer comes first. */
export function mergedStateDots(world: World, frame: Frame, palette: Palette, board: Rgb): Dots[] {
  const colours = stateColours(palette, board, world.rule);
  const states = { frame, shades: lowestStates(cellsOf(world), frame), colours };
  if (behaviourOf(world.rule).live !== 'odd') return [states];
  // A live cell must not be hidden by a trail that shares its dot.
  const shades = rasterise(liveLayer(world), frame);
  const alike = Array<Rgb>(256).fill(colours[ALIVE]!);
  return [states, { frame, shades, colours: alike, opacities: opacitiesOf(shades, frame) }];
}
