import { behaviourOf } from '../../domain/rules/index.ts';
import { frameOf, opacitiesOf, rasterise, type Frame } from '../../domain/view/index.ts';
import { boardArea, cellsOf, occupiedBox, type World } from '../../domain/world/index.ts';
import { css, type ThemeColours } from '../canvas/colours.ts';
import { boxOf, drawDots, drawGridLines, type Box, type Dots, type Scene } from './draw-cells.ts';
import { drawLatticeBoard, drawLatticeLines } from './draw-lattice.ts';
import { drawStates } from './draw-states.ts';
import { latticeOf } from './trace-area.ts';
import { stateColours, themePalette, type Palette } from './palettes.ts';

export interface Look {
  readonly theme: ThemeColours;
  readonly gridLines: boolean;
  readonly palette?: Palette;
  readonly majorLines?: (scene: Scene, box: Box) => void;
  /** Colours the dots by age, and not by state. */
  readonly ageing?: (frame: Frame, dots: Uint8ClampedArray) => Pick<Dots, 'shades' | 'colours'>;
}

/** Paints the board and its cells. */
export function drawWorld(
  scene: Scene,
  world: World,
  { theme, gridLines, palette = themePalette(theme), ageing, majorLines }: Look,
): void {
  const { context } = scene;
  const board = boardArea(world);
  const whole: Box = [0, 0, context.canvas.width, context.canvas.height];
  const box = board ? boxOf(scene, board) : whole;
  const fill = (colour: keyof ThemeColours, area: Box) => {
    context.fillStyle = css(theme[colour]);
    context.fillRect(...area);
  };
  const isSquare = latticeOf(scene) === 'square';
  if (board && !isSquare) {
    const hasWalls = world.topology.kind === 'walls';
    fill('sunken', whole);
    drawLatticeBoard(scene, board, theme.board, hasWalls ? theme.edge : theme.line, hasWalls ? 3 : 1);
  } else if (board) {
    const rim = Math.round(scene.pixelRatio) * (world.topology.kind === 'walls' ? 3 : 1);
    fill('sunken', whole);
    fill(world.topology.kind === 'walls' ? 'edge' : 'line', [
      box[0] - rim,
      box[1] - rim,
      box[2] + 2 * rim,
      box[3] + 2 * rim,
    ]);
  }
  if (isSquare || !board) fill('board', box);

  // Trails lie outside the pattern's bounds; otherwise nothing does.
  const frame = frameOf(scene, board ?? (ageing ? null : occupiedBox(world)));
  if (frame && !ageing && behaviourOf(world.rule).stateColour)
    drawStates(scene, world, frame, palette, theme.board);
  else if (frame) {
    const dots = rasterise(cellsOf(world), frame);
    drawDots(scene, {
      frame,
      shades: dots,
      colours: frame.shrink ? Array(256).fill(palette[0]) : stateColours(palette, theme.board, world.rule),
      opacities: frame.shrink ? opacitiesOf(dots, frame) : undefined,
      ...ageing?.(frame, dots),
    });
  }
  if (gridLines && !isSquare) drawLatticeLines(scene, board, theme.grid);
  if (gridLines && isSquare) drawGridLines(scene, box, theme.grid);
  if (gridLines && isSquare) majorLines?.(scene, box);
}
