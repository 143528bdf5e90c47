import type { Framing, Vector } from '../../domain/arena/index.ts';
import type { CanvasSize } from '../canvas/size.ts';

/** A camera on a screen. */
export interface ArenaView extends Vector {
  /** CSS pixels for each world unit. */
  readonly scale: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Milliseconds in which the camera closes all but 1/e of a gap. */
const PAN_LAG = 70;
const ZOOM_LAG = 450;

export const eased = (from: number, to: number, milliseconds: number, lag: number): number =>
  to + (from - to) * Math.exp(-milliseconds / lag);

export const easedCamera = (from: Framing, to: Framing, milliseconds: number): Framing => ({
  x: eased(from.x, to.x, milliseconds, PAN_LAG),
  y: eased(from.y, to.y, milliseconds, PAN_LAG),
  span: eased(from.span, to.span, milliseconds, ZOOM_LAG),
});

export function viewOf(
  { x, y, span }: Framing,
  { width, height }: Pick<CanvasSize, 'width' | 'height'>,
): ArenaView {
  const scale = Math.sqrt(width * height) / span;
  return { x, y, scale, halfWidth: width / scale / 2, halfHeight: height / scale / 2 };
}

/** True as soon as the edge of a round body may show. */
export const inView = (view: ArenaView, at: Vector, radius: number): boolean =>
  Math.abs(at.x - view.x) < view.halfWidth + radius && Math.abs(at.y - view.y) < view.halfHeight + radius;
