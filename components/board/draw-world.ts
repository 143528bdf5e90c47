import { boardArea, boundingBox, type World } from '../../domain/life/world.ts';
import { aged, type Ages } from '../../domain/view/ages.ts';
import { frameOf, rasterise } from '../../domain/view/raster.ts';
import type { Preferences } from '../../hooks/store/state.ts';
import { css, type ThemeColours } from '../canvas/colours.ts';
import { boxOf, drawDots, drawGridLines, type Box, type Scene } from './draw-cells.ts';
import { paletteOf, shadeColours } from './palettes.ts';

export type Look = Pick<Preferences, 'colouring' | 'palette' | 'gridLines'> & {
  readonly theme: ThemeColours;
};

/** Paints the board and its cells. Give back the ages that it returns with the next world of the same run. */
export function drawWorld(
  scene: Scene,
  world: World,
  { theme, colouring, palette, gridLines }: Look,
  earlier?: Ages,
): Ages | undefined {
  const { context } = scene;
  const board = boardArea(world);
  const whole: Box = [0, 0, context.canvas.width, context.canvas.height];
  const box = board ? boxOf(scene, board) : whole;
  const fill = (colour: keyof ThemeColours, area: Box) => {
    context.fillStyle = css(theme[colour]);
    context.fillRect(...area);
  };
  if (board) {
    const rim = Math.round(scene.pixelRatio) * (world.topology.kind === 'walls' ? 3 : 1);
    fill('sunken', whole);
    fill(world.topology.kind === 'walls' ? 'edge' : 'line', [
      box[0] - rim,
      box[1] - rim,
      box[2] + 2 * rim,
      box[3] + 2 * rim,
    ]);
  }
  fill('board', box);

  // A rule with dying states already colours by time.
  const byAge = colouring === 'age' && world.rule.states === 2;
  // Trails lie outside the pattern's bounds; otherwise nothing does.
  const frame = frameOf(scene, board ?? (byAge ? null : boundingBox(world)));
  let ages: Ages | undefined;
  if (frame) {
    const dots = rasterise(world, frame);
    if (byAge) ages = aged(earlier, frame, world.generation, dots);
    const colours = shadeColours(paletteOf(palette, theme), theme.board, world.rule.states, byAge);
    drawDots(scene, { frame, shades: ages?.shades ?? dots }, colours);
  }
  if (gridLines) drawGridLines(scene, box, theme.grid);
  return ages;
}
