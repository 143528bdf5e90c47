import { isOddCell, rect, type Point, type Rect } from '../../../domain/cells/index.ts';
import { cornersOf, onScreen, SPACINGS, type ScreenPoint, type View } from '../../../domain/view/index.ts';
import { css, type Rgb } from '../../canvas/colours.ts';
import { deviceBoxOf, latticeOf, pulledIn, type Scene } from './scene.ts';

function traceCell(scene: Scene, cell: Point, margin: number) {
  const { context, camera, pixelRatio } = scene;
  const lattice = latticeOf(scene);
  const { across, down, slide } = SPACINGS[lattice];
  const corner = onScreen(scene, cell);
  const left = corner.left + (camera.scale * (across + slide)) / 2;
  const top = corner.top + (camera.scale * down) / 2;
  const size = camera.scale + 2 * margin;
  for (const [x, y] of cornersOf(lattice, isOddCell(cell))) {
    context.lineTo((left + x * size) * pixelRatio, (top + y * size) * pixelRatio);
  }
}

/** The corners of an outline round the hexagons or triangles between two places, clockwise from the top left. */
export function cornersRound(view: View, from: ScreenPoint, to: ScreenPoint, margin: number): ScreenPoint[] {
  const { across, down, slide } = SPACINGS[latticeOf(view)];
  // The tips of hexagons reach past their row, and those of triangles past their column.
  const outX = margin + view.camera.scale * (slide ? 1 / 4 : across / 2);
  const outY = margin + (slide ? (view.camera.scale * down) / 6 : 0);
  const lean = slide / down;
  const left = pulledIn(from.left - lean * from.top - outX);
  const right = pulledIn(to.left - lean * to.top + outX);
  const top = pulledIn(from.top - outY);
  const bottom = pulledIn(to.top + outY);
  const corner = (x: number, y: number) => ({ left: x + lean * y, top: y });
  return [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
}

/** Begins a path round a block of hexagons or triangles, or round a single one. `margin` is in CSS pixels. */
export function traceArea(scene: Scene, area: Rect, margin = 0): void {
  const { context, pixelRatio } = scene;
  context.beginPath();
  if (area.width === 1n && area.height === 1n) traceCell(scene, area, margin);
  else {
    const to = onScreen(scene, { x: area.x + area.width, y: area.y + area.height });
    for (const { left, top } of cornersRound(scene, onScreen(scene, area), to, margin))
      context.lineTo(left * pixelRatio, top * pixelRatio);
  }
  context.closePath();
}

export const cellArea = ({ x, y }: Point): Rect => rect(x, y, 1, 1);

export function fillArea(scene: Scene, area: Rect, style: string | CanvasPattern): void {
  scene.context.fillStyle = style;
  if (latticeOf(scene) === 'square') return scene.context.fillRect(...deviceBoxOf(scene, area));
  scene.context.beginPath();
  traceArea(scene, area);
  scene.context.fill();
}

/** Rings a block of cells. `width` and `gap` are in CSS pixels, and `tint` is the opacity of the fill. */
export function outline(scene: Scene, area: Rect, colour: Rgb, { width = 2, tint = 0, gap = 0 } = {}): void {
  const { context, pixelRatio } = scene;
  const [left, top, across, down] = deviceBoxOf(scene, area);
  const out = gap * pixelRatio;
  context.beginPath();
  if (latticeOf(scene) !== 'square') traceArea(scene, area, gap);
  else
    context.roundRect(left - out, top - out, across + 2 * out + 1, down + 2 * out + 1, 2 * pixelRatio + out);
  context.fillStyle = css(colour, tint);
  context.fill();
  context.lineWidth = width * pixelRatio;
  context.strokeStyle = css(colour);
  context.stroke();
}
