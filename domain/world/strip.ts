// A strip is endless along one axis. Like the plane it keeps Golly's coordinates, so its middle is at 0.
import { contains, modulo, type Point, type Rect } from '../cells/geometry.ts';
import type { Surface, Topology } from './topology.ts';

export interface Strip extends Surface {
  readonly name: 'strip';
  /** One of the two is 0, which means endless. */
  readonly width: number;
  readonly height: number;
  /** Whether its two edges are joined into a tube, or are walls. */
  readonly wraps: boolean;
}

export const stripOf = ({ surface }: Topology): Strip | null =>
  surface?.name === 'strip' ? (surface as Strip) : null;

/** Longer than the widest pattern that can run. */
const ENDLESS = 1n << 1030n;

export function stripArea(strip: Strip): Rect {
  const width = BigInt(strip.width) || ENDLESS;
  const height = BigInt(strip.height) || ENDLESS;
  return { x: -width / 2n, y: -height / 2n, width, height };
}

export function onStrip(strip: Strip, at: Point): Point | null {
  const area = stripArea(strip);
  if (contains(area, at)) return at;
  if (!strip.wraps) return null;
  return { x: area.x + modulo(at.x - area.x, area.width), y: area.y + modulo(at.y - area.y, area.height) };
}
