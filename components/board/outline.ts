import { rect, type Point, type Rect } from '../../domain/cells/index.ts';
import { css, type Rgb } from '../canvas/colours.ts';
import { boxOf, type Scene } from './draw-cells.ts';

export const cellArea = ({ x, y }: Point): Rect => rect(x, y, 1, 1);

/** Rings a block of cells. `width` and `gap` are in CSS pixels, and `tint` is the opacity of the fill. */
export function outline(scene: Scene, area: Rect, colour: Rgb, { width = 2, tint = 0, gap = 0 } = {}): void {
  const { context, pixelRatio } = scene;
  const [left, top, across, down] = boxOf(scene, area);
  const out = gap * pixelRatio;
  context.beginPath();
  context.roundRect(left - out, top - out, across + 2 * out + 1, down + 2 * out + 1, 2 * pixelRatio + out);
  context.fillStyle = css(colour, tint);
  context.fill();
  context.lineWidth = width * pixelRatio;
  context.strokeStyle = css(colour);
  context.stroke();
}
