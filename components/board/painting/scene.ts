import type { Rect } from '../../../domain/cells/index.ts';
import { onScreen, type View } from '../../../domain/view/index.ts';
import { alphaOf, css, type Rgb } from '../../canvas/colours.ts';

/** A context that counts in device pixels, and the view that it shows. */
export interface Scene extends View {
  readonly context: CanvasRenderingContext2D;
  readonly pixelRatio: number;
}

export type DeviceBox = [left: number, top: number, width: number, height: number];

const FAR = 1e5;

/** Pulls a place that is far off the canvas in, to where floats are still exact. */
export const pulledIn = (pixels: number): number => Math.max(-FAR, Math.min(FAR, pixels));

export const latticeOf = ({ viewport }: View) => viewport.lattice ?? 'square';

export const wholeCanvas = ({ context: { canvas } }: Scene): DeviceBox => [0, 0, canvas.width, canvas.height];

/** Fills a shape in place of what was there, so that a translucent colour shows the host's page and no earlier paint. */
export function replaceWith({ context }: Scene, colour: Rgb, fillShape: () => void): void {
  if (alphaOf(colour) < 1) {
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = 'black';
    fillShape();
    context.globalCompositeOperation = 'source-over';
  }
  context.fillStyle = css(colour);
  fillShape();
}

/** A block of cells in whole device pixels. */
export function deviceBoxOf(scene: Scene, { x, y, width, height }: Rect): DeviceBox {
  const [from, to] = [onScreen(scene, { x, y }), onScreen(scene, { x: x + width, y: y + height })];
  const device = (pixels: number) => Math.round(pulledIn(pixels * scene.pixelRatio));
  const [left, top] = [device(from.left), device(from.top)];
  return [left, top, Math.max(1, device(to.left) - left), Math.max(1, device(to.top) - top)];
}
