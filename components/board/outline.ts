import { rect, type Point, type Rect } from '../../domain/cells/index.ts';
import { css, type Rgb } from '../canvas/colours.ts';
import { boxOf, latticeOf, type Scene } from './draw-cells.ts';
import { extraDrawing } from './load-extra-drawing.ts';

export const cellArea = ({ x, y }: Point): Rect => rect(x, y, 1, 1);

export function fillArea(scene: Scene, area: Rect, style: string): void {
  scene.context.fillStyle = style;
  if (latticeOf(scene) === 'square') return scene.context.fillRect(...boxOf(scene, area));
  scene.context.beginPath();
  extraDrawing()?.traceArea(scene, area);
  scene.context.fill();
}

/** Rings a block of cells. `width` and `gap` are in CSS pixels, and `tint` is the opacity of the fill. */
export function outline(scene: Scene, area: Rect, colour: Rgb, { width = 2, tint = 0, gap = 0 } = {}): void {
  const { context, pixelRatio } = scene;
  const [left, top, across, down] = boxOf(scene, area);
  const out = gap * pixelRatio;
  context.beginPath();
  if (latticeOf(scene) !== 'square') extraDrawing()?.traceArea(scene, area, gap);
  else
    context.roundRect(left - out, top - out, across + 2 * out + 1, down + 2 * out + 1, 2 * pixelRatio + out);
  context.fillStyle = css(colour, tint);
  context.fill();
  context.lineWidth = width * pixelRatio;
  context.strokeStyle = css(colour);
  context.stroke();
}
