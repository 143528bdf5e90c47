// A strip is endless along one axis. Like the plane it keeps Golly's coordinates, so its middle is at 0.
import { modulo } from '../../cells/arithmetic.ts';
import { contains, encloses, ORIGIN, type Point, type Rect } from '../../cells/geometry.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { Surface, Topology } from '../topology.ts';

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

/** Gives the cells back, unless the topology is a strip and some lie off it. */
export function requireOnStrip(topology: Topology, cells: Quadtree): Quadtree {
  const strip = stripOf(topology);
  const bounds = strip && treeBounds(cells);
  if (!bounds || encloses(stripArea(strip), bounds)) return cells;
  const size = strip.width || strip.height;
  const first = -(size >> 1) || 0;
  return refuse(
    msg('The cells do not fit on the strip, where {axis} runs from {first} to {last}.', {
      axis: strip.width ? 'x' : 'y',
      first: String(first),
      last: String(first + size - 1),
    }),
  );
}

/** The move that centres a pattern across a strip, if it would otherwise cross an edge. */
export function shiftOntoStrip(strip: Strip, bounds: Rect): Point {
  if (encloses(stripArea(strip), bounds)) return ORIGIN;
  return {
    x: strip.width ? -bounds.width / 2n - bounds.x : 0n,
    y: strip.height ? -bounds.height / 2n - bounds.y : 0n,
  };
}
