import { greater, lesser, magnitude } from '../../cells/arithmetic.ts';
import { difference, point, type Point, type Rect } from '../../cells/geometry.ts';

/** The convex hull of some corners. Every point of it moves at some average of `velocities`. */
export interface MovingShape {
  readonly corners: readonly Point[];
  readonly velocities: readonly Point[];
}

export const cornersOf = ({ x, y, width, height }: Rect): Point[] =>
  [x, x + width - 1n].flatMap((column) => [y, y + height - 1n].map((row) => ({ x: column, y: row })));

/** How far the last of `ahead` is beyond the first of `behind`, along a direction. */
function lead(ahead: readonly Point[], behind: readonly Point[], along: Point): bigint {
  const distance = ({ x, y }: Point) => x * along.x + y * along.y;
  return ahead.map(distance).reduce(lesser) - behind.map(distance).reduce(greater);
}

/**
 * Whether two shapes are more than `gap` cells apart now and for ever. They are if, in some direction, all of one is
 * that far ahead of all of the other and no part of it is slower.
 */
export function stayApart(a: MovingShape, b: MovingShape, gap: bigint): boolean {
  const velocities = [...a.velocities, ...b.velocities];
  const leads = (along: Point) =>
    lead(a.velocities, b.velocities, along) >= 0n &&
    lead(a.corners, b.corners, along) > gap * (magnitude(along.x) + magnitude(along.y));
  const across = ({ x, y }: Point) => ({ x: -y, y: x });
  return (
    [point(1, 0), point(-1, 0), point(0, 1), point(0, -1)].some(leads) ||
    velocities.some((from) => velocities.some((to) => leads(across(difference(to, from)))))
  );
}
