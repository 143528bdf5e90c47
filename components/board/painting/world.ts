import { behaviourOf } from '../../../domain/rules/index.ts';
import { rasterOf, type Raster } from '../../../domain/view/index.ts';
import { boardArea, occupiedBox, stripOf, type World } from '../../../domain/world/index.ts';
import { css, type Rgb, type ThemeColours } from '../../canvas/colours.ts';
import { dotsOf, mergedStateDots, type Dots } from '../../canvas/dots.ts';
import { themePalette, type Palette } from '../../canvas/palettes.ts';
import { drawDots } from './cells.ts';
import { drawGridLines } from './grid-lines.ts';
import { drawAsIcons } from './icons.ts';
import { drawJoins, stripInSight } from './joins.ts';
import { drawLatticeBoard, drawLatticeLines } from './lattice.ts';
import { deviceBoxOf, latticeOf, replaceWith, wholeCanvas, type DeviceBox, type Scene } from './scene.ts';
import { drawTransition, type Transition } from './transition.ts';

/** Beyond this many dots, a finer picture would slow the playback. */
const MOST_DOTS = 2 ** 19;

/** The same cells in dots of half the size, if they can be afforded: the wires of a circuit lie a cell or two apart. */
function withFinerDots({ camera, pixelRatio }: Scene, raster: Raster): Raster {
  const { x, y, columns, rows, shrink } = raster;
  const dotPixels = camera.scale * pixelRatio * 2 ** shrink;
  if (shrink === 0 || dotPixels < 1.4 || 4 * columns * rows > MOST_DOTS) return raster;
  return { x: 2n * x, y: 2n * y, columns: 2 * columns, rows: 2 * rows, shrink: shrink - 1 };
}

/** Draws the cells of a rule whose states have colours of their own. */
export function drawStates(scene: Scene, world: World, coarse: Raster, palette: Palette, board: Rgb): void {
  const raster = withFinerDots(scene, coarse);
  if (raster.shrink > 0) {
    for (const layer of mergedStateDots(world, raster, palette, board)) drawDots(scene, layer);
    return;
  }
  const dots = dotsOf(world, raster, palette, board);
  if (!drawAsIcons(scene, dots, world.rule, board)) drawDots(scene, dots);
}

export interface Look {
  readonly theme: ThemeColours;
  readonly gridLines: boolean;
  readonly palette?: Palette;
  /** Colours the dots by age, and not by state. */
  readonly ageing?: (raster: Raster, dots: Uint8ClampedArray) => Pick<Dots, 'shades' | 'colours'>;
  readonly transition?: Transition;
}

/** Paints the board and its cells. */
export function drawWorld(
  scene: Scene,
  world: World,
  { theme, gridLines, palette = themePalette(theme), ageing, transition }: Look,
): void {
  const { context } = scene;

  const board = boardArea(world);
  const whole = wholeCanvas(scene);
  const strip = stripOf(world.topology);
  // A strip is drawn as the part of it that is in sight, and a little more.
  const area = board ?? (strip ? stripInSight(scene, strip) : null);
  const box = area ? deviceBoxOf(scene, area) : whole;
  const hasWalls = strip ? !strip.wraps : world.topology.kind === 'walls';
  const fill = (colour: keyof ThemeColours, area: DeviceBox) =>
    replaceWith(scene, theme[colour], () => context.fillRect(...area));
  const isSquare = latticeOf(scene) === 'square';
  if (area && !isSquare) {
    fill('sunken', whole);
    drawLatticeBoard(scene, area, theme.ground, hasWalls ? theme.edge : theme.line, hasWalls ? 3 : 1);
  } else if (area) {
    const rim = Math.round(scene.pixelRatio) * (hasWalls ? 3 : 1);
    fill('sunken', whole);
    fill(hasWalls ? 'edge' : 'line', [box[0] - rim, box[1] - rim, box[2] + 2 * rim, box[3] + 2 * rim]);
  }
  if (isSquare || !area) fill('ground', box);

  // Only the pattern's bounds are drawn, unless there are trails or fading cells, which lie outside them.
  const raster = rasterOf(scene, board ?? (ageing || transition ? null : occupiedBox(world)));
  if (raster && !ageing && behaviourOf(world.rule).stateColour)
    drawStates(scene, world, raster, palette, theme.board);
  else if (raster) {
    const dots = dotsOf(world, raster, palette, theme.board);
    if (transition && !ageing) drawTransition(scene, dots, transition);
    else drawDots(scene, { ...dots, ...ageing?.(raster, dots.shades) });
  }
  if (gridLines && !isSquare) drawLatticeLines(scene, area, theme.grid);
  if (gridLines && isSquare) drawGridLines(scene, box, theme.grid);
  if (area && world.topology.surface) drawJoins(scene, world.topology, area, css(theme.edge));
}
