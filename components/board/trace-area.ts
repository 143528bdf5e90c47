import { isOddCell, type Point, type Rect } from '../../domain/cells/index.ts';
import { cornersOf, onScreen, SPACINGS } from '../../domain/view/index.ts';
import { latticeOf, pulledIn, type Scene } from './draw-cells.ts';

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
