import { modulo } from '../../../domain/cells/index.ts';
import { cellUnder, onScreen, visibleArea } from '../../../domain/view/index.ts';
import { css, type Rgb } from '../../canvas/colours.ts';
import type { DeviceBox, Scene } from './scene.ts';

/** Lines are drawn from these sizes of a cell, in CSS pixels. */
const GRID_LINES_FROM = 6;
const MAJOR_LINES_FROM = 4;

export function drawGridLines(scene: Scene, [left, top, width, height]: DeviceBox, colour: Rgb): void {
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

/** Strengthens one grid line in `every`, within the board's box. */
export function drawMajorLines(scene: Scene, box: DeviceBox, every: number, colour: Rgb): void {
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
