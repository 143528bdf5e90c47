import { cellsOfRaster, onScreen, SPACINGS, type Raster } from '../../../domain/view/index.ts';
import { alphaOf, css } from '../../canvas/colours.ts';
import type { Dots } from '../../canvas/dots.ts';
import { drawAsPolygons } from './lattice.ts';
import { deviceBoxOf, latticeOf, type Scene } from './scene.ts';

/** Cells get their shape from these sizes, in CSS pixels. Smaller ones are drawn as an image. */

const ROUNDED_FROM = 13;
const POLYGONS_FROM = 5;

let scratch: CanvasRenderingContext2D | null | undefined;
let image: ImageData | undefined;

/** Hexagons and triangles that are too small to have corners only need to be in their places. */
function drawSlanted(scene: Scene, raster: Raster, picture: HTMLCanvasElement) {
  const { context, camera, pixelRatio } = scene;
  const { across, down, slide } = SPACINGS[latticeOf(scene)];
  const { left, top } = onScreen(scene, cellsOfRaster(raster));
  const size = camera.scale * pixelRatio * 2 ** raster.shrink;
  context.setTransform(size * across, 0, size * slide, size * down, left * pixelRatio, top * pixelRatio);
  context.imageSmoothingEnabled = size < 2;
  context.drawImage(picture, 0, 0);
  context.resetTransform();
}

/** One pixel a dot, scaled up by the browser: the cost follows the pixels and not the cells. */
function drawAsImage(scene: Scene, { raster, shades, colours, opacities }: Dots) {
  scratch ??= document.createElement('canvas').getContext('2d');
  if (!scratch) return;
  const { canvas } = scratch;
  if (image?.width !== raster.columns || image.height !== raster.rows) {
    canvas.width = raster.columns;
    canvas.height = raster.rows;
    image = scratch.createImageData(raster.columns, raster.rows);
  }
  const pixels = new Int32Array(image.data.buffer);
  // Shade 0 is transparent.
  const packed = Int32Array.from(
    colours,
    (colour, shade) =>
      shade && colour[0] | (colour[1] << 8) | (colour[2] << 16) | (Math.round(255 * alphaOf(colour)) << 24),
  );
  for (let i = 0; i < shades.length; i++) {
    const pixel = packed[shades[i]!]!;
    pixels[i] = opacities ? (pixel & 0xffffff) | ((((pixel >>> 24) * opacities[i]!) / 255) << 24) : pixel;
  }
  scratch.putImageData(image, 0, 0);
  if (latticeOf(scene) !== 'square') return drawSlanted(scene, raster, canvas);
  const box = deviceBoxOf(scene, cellsOfRaster(raster));
  // Without smoothing, dots smaller than a pixel would be dropped. It is slow without a GPU, so it is off for larger dots.
  scene.context.imageSmoothingEnabled = box[2] < raster.columns;
  scene.context.drawImage(canvas, ...box);
}

function drawAsTiles(scene: Scene, { raster, shades, colours }: Dots, share: number) {
  const { context, pixelRatio } = scene;
  const corner = onScreen(scene, raster);
  const size = scene.camera.scale * pixelRatio;
  const edge = (origin: number, cells: number) => Math.round(origin * pixelRatio + cells * size);
  const line = Math.round(pixelRatio);
  const inset = Math.floor(size / 28) + (size * (1 - share)) / 2;
  let painted = 0;
  shades.forEach((shade, at) => {
    if (shade === 0) return;
    if (shade !== painted) context.fillStyle = css(colours[shade]!);
    painted = shade;
    const [column, row] = [at % raster.columns, Math.floor(at / raster.columns)];
    const [left, top] = [edge(corner.left, column) + line + inset, edge(corner.top, row) + line + inset];
    context.beginPath();
    context.roundRect(
      left,
      top,
      edge(corner.left, column + 1) - inset - left,
      edge(corner.top, row + 1) - inset - top,
      size / 6,
    );
    context.fill();
  });
}

/** Dead dots are left transparent. `share` draws each cell at that part of its size. */
export function drawDots(scene: Scene, dots: Dots, share = 1): void {
  const isSquare = latticeOf(scene) === 'square';
  if (share === 1 && scene.camera.scale < (isSquare ? ROUNDED_FROM : POLYGONS_FROM)) drawAsImage(scene, dots);
  else if (isSquare) drawAsTiles(scene, dots, share);
  else drawAsPolygons(scene, dots, share);
}
