import { isOddCell, rect, type Point, type Rect } from '../../../domain/cells/index.ts';
import { cornersOf, onScreen, SPACINGS } from '../../../domain/view/index.ts';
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

/** Begins a path round a block of hexagons or triangles, or round a single one. `margin` is in CSS pixels. */
export function traceArea(scene: Scene, area: Rect, margin = 0): void {
  const { context, camera, pixelRatio } = scene;
  context.beginPath();
  if (area.width === 1n && area.height === 1n) traceCell(scene, area, margin);
  else {
    const { across, down, slide } = SPACINGS[latticeOf(scene)];
    // The tips of hexagons reach past their row, and those of triangles past their column.
    const outX = margin + camera.scale * (slide ? 1 / 4 : across / 2);
    const outY = margin + (slide ? (camera.scale * down) / 6 : 0);
    const from = onScreen(scene, area);
    const to = onScreen(scene, { x: area.x + area.width, y: area.y + area.height });
    const lean = slide / down;
    const left = pulledIn(from.left - lean * from.top - outX);
    const right = pulledIn(to.left - lean * to.top + outX);
    const top = pulledIn(from.top - outY);
    const bottom = pulledIn(to.top + outY);
    const corner = (x: number, y: number) => context.lineTo((x + lean * y) * pixelRatio, y * pixelRatio);
    corner(left, top);
    corner(right, top);
    corner(right, bottom);
    corner(left, bottom);
  }
  context.closePath();
}

export const cellArea = ({ x, y }: Point): Rect => rect(x, y, 1, 1);

export function fillArea(scene: Scene, area: Rect, style: string): void {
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
