import type { Rect } from '../../domain/cells/index.ts';
import {
  cellsOfFrame,
  cellUnder,
  onScreen,
  SPACINGS,
  type Frame,
  type View,
} from '../../domain/view/index.ts';
import { css, type Rgb } from '../canvas/colours.ts';
import type { Dots } from '../canvas/dots.ts';
import { extraDrawing } from './load-extra-drawing.ts';

/** A context that counts in device pixels, and the view that it shows. */
export interface Scene extends View {
  readonly context: CanvasRenderingContext2D;
  readonly pixelRatio: number;
}

export type Box = [left: number, top: number, width: number, height: number];

/** From these sizes of a cell, in CSS pixels. */
const GRID_LINES_FROM = 6;
const ROUNDED_FROM = 13;
const POLYGONS_FROM = 5;

const FAR = 1e5;

/** Pulls a place that is far off the canvas in, to where floats are still exact. */
export const pulledIn = (pixels: number): number => Math.max(-FAR, Math.min(FAR, pixels));

export const latticeOf = ({ viewport }: View) => viewport.lattice ?? 'square';

export const wholeCanvas = ({ context: { canvas } }: Scene): Box => [0, 0, canvas.width, canvas.height];

/** A block of cells in whole device pixels. */
export function boxOf(scene: Scene, { x, y, width, height }: Rect): Box {
  const [from, to] = [onScreen(scene, { x, y }), onScreen(scene, { x: x + width, y: y + height })];
  const device = (pixels: number) => Math.round(pulledIn(pixels * scene.pixelRatio));
  const [left, top] = [device(from.left), device(from.top)];
  return [left, top, Math.max(1, device(to.left) - left), Math.max(1, device(to.top) - top)];
}

let scratch: CanvasRenderingContext2D | null | undefined;
let image: ImageData | undefined;

/** Hexagons and triangles that are too small to have corners only need to be in their places. */
function drawSlanted(scene: Scene, frame: Frame, picture: HTMLCanvasElement) {
  const { context, camera, pixelRatio } = scene;
  const { across, down, slide } = SPACINGS[latticeOf(scene)];
  const { left, top } = onScreen(scene, cellsOfFrame(frame));
  const size = camera.scale * pixelRatio * 2 ** frame.shrink;
  context.setTransform(size * across, 0, size * slide, size * down, left * pixelRatio, top * pixelRatio);
  context.imageSmoothingEnabled = size < 2;
  context.drawImage(picture, 0, 0);
  context.resetTransform();
}

/** One pixel a dot, scaled up by the browser: the cost follows the pixels and not the cells. */
function drawAsImage(scene: Scene, { frame, shades, colours, opacities }: Dots) {
  scratch ??= document.createElement('canvas').getContext('2d');
  if (!scratch) return;
  const { canvas } = scratch;
  if (image?.width !== frame.columns || image.height !== frame.rows) {
    canvas.width = frame.columns;
    canvas.height = frame.rows;
    image = scratch.createImageData(frame.columns, frame.rows);
  }
  const pixels = new Int32Array(image.data.buffer);
  // Shade 0 is transparent.
  const packed = Int32Array.from(
    colours,
    ([red, green, blue], shade) => shade && red | (green << 8) | (blue << 16) | (255 << 24),
  );
  for (let i = 0; i < shades.length; i++)
    pixels[i] = packed[shades[i]!]! & (opacities ? (opacities[i]! << 24) | 0xffffff : -1);
  scratch.putImageData(image, 0, 0);
  if (latticeOf(scene) !== 'square') return drawSlanted(scene, frame, canvas);
  const box = boxOf(scene, cellsOfFrame(frame));
  // Without smoothing, dots smaller than a pixel would be dropped. It is dear without a GPU, so larger ones go without.
  scene.context.imageSmoothingEnabled = box[2] < frame.columns;
  scene.context.drawImage(canvas, ...box);
}

function drawAsTiles(scene: Scene, { frame, shades, colours }: Dots) {
  const { context, pixelRatio } = scene;
  const corner = onScreen(scene, frame);
  const size = scene.camera.scale * pixelRatio;
  const edge = (origin: number, cells: number) => Math.round(origin * pixelRatio + cells * size);
  const line = Math.round(pixelRatio);
  const inset = Math.floor(size / 28);
  let painted = 0;
  shades.forEach((shade, at) => {
    if (shade === 0) return;
    if (shade !== painted) context.fillStyle = css(colours[shade]!);
    painted = shade;
    const [column, row] = [at % frame.columns, Math.floor(at / frame.columns)];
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

/** Dead dots are left transparent. */
export function drawDots(scene: Scene, dots: Dots): void {
  const isSquare = latticeOf(scene) === 'square';
  if (scene.camera.scale < (isSquare ? ROUNDED_FROM : POLYGONS_FROM)) drawAsImage(scene, dots);
  else if (isSquare) drawAsTiles(scene, dots);
  else (extraDrawing()?.drawAsPolygons ?? drawAsImage)(scene, dots);
}

export function drawGridLines(scene: Scene, [left, top, width, height]: Box, colour: Rgb): void {
  const { context, camera, pixelRatio } = scene;
  if (camera.scale < GRID_LINES_FROM) return;
  const corner = onScreen(scene, cellUnder(scene, { left: 0, top: 0 }));
  const line = Math.round(pixelRatio);
  const lines = (origin: number, from: number, length: number, limit: number, draw: (at: number) => void) => {
    for (let i = 0, at = 0; at < Math.min(from + length, limit); i++) {
      at = Math.round((origin + i * camera.scale) * pixelRatio);
      if (at >= from && at < from + length) draw(at);
    }
  };
  context.fillStyle = css(colour);
  lines(corner.left, left, width, context.canvas.width, (at) => context.fillRect(at, top, line, height));
  lines(corner.top, top, height, context.canvas.height, (at) => context.fillRect(left, at, width, line));
}
