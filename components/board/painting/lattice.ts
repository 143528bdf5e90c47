// Hexagons and triangles, where they are large enough for their shape to be seen.
import { isOddCell, type Rect } from '../../../domain/cells/index.ts';
import {
  cornersOf,
  rasterOf,
  onScreen,
  SPACINGS,
  type Corner,
  type Raster,
} from '../../../domain/view/index.ts';
import { css, type Rgb } from '../../canvas/colours.ts';
import type { Dots } from '../../canvas/dots.ts';
import { traceArea } from './areas.ts';
import { latticeOf, replaceWith, type Scene } from './scene.ts';

/** In CSS pixels. */
const GRID_LINES_FROM = 9;
/** The time to fill a path grows faster than its length, so long ones are split. */
const CELLS_PER_PATH = 64;

/** Visits the cells of a raster that are on the canvas, with the middle of each in device pixels. */
export function eachCell(
  scene: Scene,
  raster: Raster,
  visit: (at: number, left: number, top: number, odd: boolean) => void,
): void {
  const { context, camera, pixelRatio } = scene;
  const { across, down, slide } = SPACINGS[latticeOf(scene)];
  const size = camera.scale * pixelRatio;
  const corner = onScreen(scene, raster);
  const parity = Number(isOddCell(raster));
  const end = context.canvas.width + size;
  for (let row = 0; row < raster.rows; row++) {
    const start = corner.left * pixelRatio + size * (across / 2 + (row + 1 / 2) * slide);
    const top = corner.top * pixelRatio + size * (row + 1 / 2) * down;
    for (let column = 0; column < raster.columns; column++) {
      const left = start + column * across * size;
      if (left > -size && left < end)
        visit(row * raster.columns + column, left, top, (parity + row + column) % 2 === 1);
    }
  }
}

/** The corners of an even cell and of an odd one, in device pixels, drawn in by `inset` from each side. */
function shapesOf(scene: Scene, inset: number): Corner[][] {
  const lattice = latticeOf(scene);
  const size = scene.camera.scale * scene.pixelRatio;
  const shrunk = 1 - (2.2 * inset) / size;
  return [false, true].map((odd) => {
    const corners = cornersOf(lattice, odd);
    const centre = corners.reduce((sum, [, y]) => sum + y, 0) / corners.length;
    return corners.map(([x, y]) => [x * shrunk * size, (centre + (y - centre) * shrunk) * size]);
  });
}

function trace(context: CanvasRenderingContext2D, corners: readonly Corner[], left: number, top: number) {
  context.moveTo(left + corners[0]![0], top + corners[0]![1]);
  for (let i = 1; i < corners.length; i++) context.lineTo(left + corners[i]![0], top + corners[i]![1]);
}

export function drawAsPolygons(scene: Scene, { raster, shades, colours }: Dots, share: number): void {
  const { context, camera, pixelRatio } = scene;
  const gap = camera.scale < GRID_LINES_FROM ? 0 : 0.5 + camera.scale / 40;
  const shapes = shapesOf(scene, pixelRatio * (gap + (camera.scale * (1 - share)) / 2.2));
  let painted = 0;
  let inPath = 0;
  context.beginPath();
  eachCell(scene, raster, (at, left, top, odd) => {
    const shade = shades[at]!;
    if (shade === 0) return;
    if (shade !== painted || inPath === CELLS_PER_PATH) {
      context.fill();
      context.beginPath();
      context.fillStyle = css(colours[shade]!);
      painted = shade;
      inPath = 0;
    }
    trace(context, shapes[Number(odd)]!, left, top);
    inPath++;
  });
  context.fill();
}

export function drawLatticeLines(scene: Scene, board: Rect | null, colour: Rgb): void {
  const { context, camera, pixelRatio } = scene;
  const raster = camera.scale >= GRID_LINES_FROM && rasterOf(scene, board);
  if (!raster) return;
  const isTriangular = latticeOf(scene) === 'triangular';
  const [even] = shapesOf(scene, 0);
  // Each edge is shared, so half of every hexagon, or every other triangle, draws them all.
  const edges = isTriangular ? [...even!, even![0]!] : even!.slice(0, 4);
  let inPath = 0;
  context.strokeStyle = css(colour);
  context.lineWidth = pixelRatio;
  context.beginPath();
  eachCell(scene, raster, (_, left, top, odd) => {
    if (isTriangular && odd) return;
    trace(context, edges, left, top);
    inPath++;
    if (inPath % CELLS_PER_PATH !== 0) return;
    context.stroke();
    context.beginPath();
  });
  context.stroke();
}
/** The ground of a finite board of hexagons or triangles, with a rim of so many CSS pixels. */
export function drawLatticeBoard(scene: Scene, board: Rect, ground: Rgb, rimColour: Rgb, rim: number): void {
  const { context } = scene;
  for (const [colour, margin] of [
    [rimColour, rim],
    [ground, 0],
  ] as const) {
    traceArea(scene, board, margin);
    replaceWith(scene, colour, () => context.fill());
  }
}
