import { modulo } from '../../domain/cells/index.ts';
import { onScreen, visibleArea, type ScriptLook } from '../../domain/view/index.ts';
import { BLACK, css, mix, WHITE, type Rgb, type ThemeColours } from '../canvas/colours.ts';
import type { Box, Scene } from './draw-cells.ts';

/** Major lines are drawn from this many CSS pixels a cell. */
const MAJOR_LINES_FROM = 4;

let probe: CanvasRenderingContext2D | null | undefined;

/** Undefined for a name that the browser does not know. */
function rgbOf(colour?: string): Rgb | undefined {
  probe ??= document.createElement('canvas').getContext('2d');
  if (!colour || !probe) return undefined;
  probe.fillStyle = 'transparent';
  probe.fillStyle = colour;
  const digits = /^#(..)(..)(..)$/.exec(probe.fillStyle)?.slice(1);
  return digits?.map((pair) => parseInt(pair, 16)) as Rgb | undefined;
}

const isLight = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue > 110;

const contrasting = (colour: Rgb) => (isLight(colour) ? BLACK : WHITE);

function coloursOn(board: Rgb) {
  const ink = contrasting(board);
  return { board, ink, cell: ink, grid: mix(board, ink, 0.12), edge: mix(board, ink, 0.5) };
}

/** The theme in a script's colours. Those that it leaves out are chosen to stand out against the others. */
export function recoloured(theme: ThemeColours, colours: ScriptLook['colours']): ThemeColours {
  if (!colours) return theme;
  const [ownBoard, cell, grid, edge] = [colours.board, colours.cell, colours.grid, colours.edge].map(rgbOf);
  const isLost = cell && isLight(cell) === isLight(theme.board);
  const board = ownBoard ?? (isLost ? contrasting(cell) : undefined);
  return {
    ...theme,
    ...(board && coloursOn(board)),
    ...(cell && { cell }),
    ...(grid && { grid }),
    ...(edge && { edge }),
  };
}

/** Strengthens one grid line in `every`, within the board's box. */
export function drawMajorLines(scene: Scene, box: Box, every: number, colour: Rgb): void {
  const { context, pixelRatio } = scene;
  if (scene.camera.scale < MAJOR_LINES_FROM) return;
  const { x, y, width, height } = visibleArea(scene);
  const step = BigInt(every);
  const device = (column: bigint, row: bigint) => {
    const { left, top } = onScreen(scene, { x: column, y: row });
    return [Math.round(left * pixelRatio) + 0.5, Math.round(top * pixelRatio) + 0.5] as const;
  };
  context.save();
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.beginPath();
  for (let column = x - modulo(x, step); column <= x + width; column += step) {
    context.moveTo(...device(column, y));
    context.lineTo(...device(column, y + height));
  }
  for (let row = y - modulo(y, step); row <= y + height; row += step) {
    context.moveTo(...device(x, row));
    context.lineTo(...device(x + width, row));
  }
  context.lineWidth = Math.round(pixelRatio);
  context.strokeStyle = css(colour, 0.45);
  context.stroke();
  context.restore();
}
