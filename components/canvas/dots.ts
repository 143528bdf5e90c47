import { ALIVE } from '../../domain/cells/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { lowestStates, opacitiesOf, rasterise, type Raster } from '../../domain/view/index.ts';
import { cellsOf, liveLayer, type World } from '../../domain/world/index.ts';
import type { Rgb } from './colours.ts';
import { stateColours, type Palette } from './palettes.ts';

/** What to paint, on a canvas or into a file. Shade 0 is transparent. */
export interface Dots {
  readonly raster: Raster;
  readonly shades: Uint8Array | Uint8ClampedArray;
  /** The colour of each shade. */
  readonly colours: readonly Rgb[];
  readonly opacities?: Uint8Array;
}

/** Cells by their state or, where a dot has several, by how crowded it is. */
export function dotsOf(world: World, raster: Raster, palette: Palette, board: Rgb) {
  const shades = rasterise(cellsOf(world), raster);
  return {
    raster,
    shades,
    colours: raster.shrink ? Array<Rgb>(256).fill(palette[0]) : stateColours(palette, board, world.rule),
    opacities: raster.shrink ? opacitiesOf(shades, raster) : undefined,
  };
}

/** Dots of several cells, under a rule whose states have colours of their own. The lowest layer comes first. */
export function mergedStateDots(world: World, raster: Raster, palette: Palette, board: Rgb): Dots[] {
  const colours = stateColours(palette, board, world.rule);
  const states = { raster, shades: lowestStates(cellsOf(world), raster), colours };
  if (behaviourOf(world.rule).live !== 'odd') return [states];
  // A live cell must not be hidden by a trail that shares its dot.
  const shades = rasterise(liveLayer(world), raster);
  const alike = Array<Rgb>(256).fill(colours[ALIVE]!);
  return [states, { raster, shades, colours: alike, opacities: opacitiesOf(shades, raster) }];
}
