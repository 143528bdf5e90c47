import { opacitiesOf, rasterise, type Frame } from '../../domain/view/index.ts';
import { cellsOf, type World } from '../../domain/world/index.ts';
import type { Rgb } from './colours.ts';
import { stateColours, type Palette } from './palettes.ts';

/** What to paint, on a canvas or into a file. Shade 0 is transparent. */
export interface Dots {
  readonly frame: Frame;
  readonly shades: Uint8Array | Uint8ClampedArray;
  /** The colour of each shade. */
  readonly colours: readonly Rgb[];
  readonly opacities?: Uint8Array;
}

/** Cells by their state or, where a dot has several, by how crowded it is. */
export function dotsOf(world: World, frame: Frame, palette: Palette, board: Rgb) {
  const shades = rasterise(cellsOf(world), frame);
  return {
    frame,
    shades,
    colours: frame.shrink ? Array<Rgb>(256).fill(palette[0]) : stateColours(palette, board, world.rule),
    opacities: frame.shrink ? opacitiesOf(shades, frame) : undefined,
  };
}
