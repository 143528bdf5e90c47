import { onScreen, UNITS_PER_CELL, type Camera, type ScreenPoint, type View } from '../camera.ts';

/** Moves the camera by cells and parts of a cell. */
export const nudged = ({ x, y, scale }: Camera, right: number, down: number): Camera => ({
  x: x + BigInt(Math.round(right * UNITS_PER_CELL)),
  y: y + BigInt(Math.round(down * UNITS_PER_CELL)),
  scale,
});

/** Like `onScreen`, for a place that may lie between the corners of cells. */
export function placeOnScreen(view: View, x: number | bigint, y: number | bigint): ScreenPoint {
  const whole = (at: number | bigint) => (typeof at === 'bigint' ? at : BigInt(Math.trunc(at)));
  const part = (at: number | bigint) => (typeof at === 'bigint' ? 0 : at % 1);
  return onScreen({ ...view, camera: nudged(view.camera, -part(x), -part(y)) }, { x: whole(x), y: whole(y) });
}
