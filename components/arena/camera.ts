import {
  centreOf,
  distance,
  massOf,
  type Cell,
  type Settings,
  type Vector,
} from '../../domain/arena/index.ts';
import type { Surface } from '../canvas/surface.ts';

export interface Camera extends Vector {
  /** The side of a square with the area in view. The area is the same on every screen, so none sees more. */
  readonly span: number;
}

/** A camera on a screen. */
export interface View extends Vector {
  /** CSS pixels for each world unit. */
  readonly scale: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

const START_SPAN = 1250;
/** Milliseconds in which the camera closes all but 1/e of a gap. */
const PAN_LAG = 70;
const ZOOM_LAG = 450;

export const overview = ({ size }: Settings): Camera => ({ x: size / 2, y: size / 2, span: size / 2 });

/** Zooms out with mass, and further if the cells have scattered. */
export function framing(cells: readonly Cell[], settings: Settings): Camera {
  const centre = centreOf(cells);
  const scatter = Math.max(...cells.map((cell) => distance(cell, centre)));
  return { ...centre, span: START_SPAN * (massOf(cells) / settings.startMass) ** 0.18 + 1.2 * scatter };
}

export const eased = (from: number, to: number, milliseconds: number, lag: number): number =>
  to + (from - to) * Math.exp(-milliseconds / lag);

export const easedCamera = (from: Camera, to: Camera, milliseconds: number): Camera => ({
  x: eased(from.x, to.x, milliseconds, PAN_LAG),
  y: eased(from.y, to.y, milliseconds, PAN_LAG),
  span: eased(from.span, to.span, milliseconds, ZOOM_LAG),
});

export function viewOf({ x, y, span }: Camera, { width, height }: Pick<Surface, 'width' | 'height'>): View {
  const scale = Math.sqrt(width * height) / span;
  return { x, y, scale, halfWidth: width / scale / 2, halfHeight: height / scale / 2 };
}

/** True as soon as the edge of a round body may show. */
export const inView = (view: View, at: Vector, radius: number): boolean =>
  Math.abs(at.x - view.x) < view.halfWidth + radius && Math.abs(at.y - view.y) < view.halfHeight + radius;
