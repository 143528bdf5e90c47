import { behaviourOf } from '../../domain/rules/index.ts';
import { frameOf, type Frame } from '../../domain/view/index.ts';
import { boardArea, occupiedBox, stripOf, type World } from '../../domain/world/index.ts';
import { css, type ThemeColours } from '../canvas/colours.ts';
import { dotsOf, type Dots } from '../canvas/dots.ts';
import { themePalette, type Palette } from '../canvas/palettes.ts';
import {
  boxOf,
  drawDots,
  drawGridLines,
  latticeOf,
  wholeCanvas,
  type Box,
  type Scene,
} from './draw-cells.ts';
import { extraDrawing } from './load-extra-drawing.ts';

export interface Look {
  readonly theme: ThemeColours;
  readonly gridLines: boolean;
  readonly palette?: Palette;
  /** Colours the dots by age, and not by state. */
  readonly ageing?: (frame: Frame, dots: Uint8ClampedArray) => Pick<Dots, 'shades' | 'colours'>;
}

/** Paints the board and its cells. */
export function drawWorld(
  scene: Scene,
  world: World,
  { theme, gridLines, palette = themePalette(theme), ageing }: Look,
): void {
  const { context } = scene;
  const extra = extraDrawing();
  const board = boardArea(world);
  const whole = wholeCanvas(scene);
  const strip = stripOf(world.topology);
  // A strip is drawn as the part of it that is in sight, and a little more.
  const area = board ?? (strip && extra?.stripInSight(scene, strip)) ?? null;
  const box = area ? boxOf(scene, area) : whole;
  const hasWalls = strip ? !strip.wraps : world.topology.kind === 'walls';
  const fill = (colour: keyof ThemeColours, area: Box) => {
    context.fillStyle = css(theme[colour]);
    context.fillRect(...area);
  };
  const isSquare = latticeOf(scene) === 'square';
  if (area && !isSquare) {
    fill('sunken', whole);
    extra?.drawLatticeBoard(scene, area, theme.board, hasWalls ? theme.edge : theme.line, hasWalls ? 3 : 1);
  } else if (area) {
    const rim = Math.round(scene.pixelRatio) * (hasWalls ? 3 : 1);
    fill('sunken', whole);
    fill(hasWalls ? 'edge' : 'line', [box[0] - rim, box[1] - rim, box[2] + 2 * rim, box[3] + 2 * rim]);
  }
  if (isSquare || !area) fill('board', box);

  // Trails lie outside the pattern's bounds; otherwise nothing does.
  const frame = frameOf(scene, board ?? (ageing ? null : occupiedBox(world)));
  if (frame && extra && !ageing && behaviourOf(world.rule).stateColour)
    extra.drawStates(scene, world, frame, palette, theme.board);
  else if (frame) {
    const dots = dotsOf(world, frame, palette, theme.board);
    drawDots(scene, { ...dots, ...ageing?.(frame, dots.shades) });
  }
  if (gridLines && !isSquare) extra?.drawLatticeLines(scene, area, theme.grid);
  if (gridLines && isSquare) drawGridLines(scene, box, theme.grid);
  if (area && world.topology.surface) extra?.drawJoins(scene, world.topology, area, css(theme.edge));
}
