import { greater, lesser, rect } from '../life/geometry.ts';
import { floorDivide, gcd } from './arithmetic.ts';
import type { Course } from './census.ts';
import type { Work } from './search.ts';

/** Cells two apart share a neighbour, and a course's position is rounded by less than one more. */
const REACH = 2n;

const AXES = [
  ['x', 'width', 'dx'],
  ['y', 'height', 'dy'],
] as const;

/** The first generation, from `from` on, at which two courses are close enough to act on each other. */
export function firstEncounter(a: Course, b: Course, from: bigint): bigint | null {
  const scale = BigInt(a.period * b.period);
  let first = from;
  let last: bigint | undefined;
  for (const [at, size, move] of AXES) {
    // They are close while least ≤ speed × generation ≤ most.
    let speed = BigInt(b[move] * a.period - a[move] * b.period);
    let least = (a.area[at] - b.area[at] - b.area[size] - REACH) * scale;
    let most = (a.area[at] - b.area[at] + a.area[size] + REACH) * scale;
    if (speed < 0n) [speed, least, most] = [-speed, -most, -least];
    if (speed === 0n) {
      if (least > 0n || most < 0n) return null;
      continue;
    }
    first = greater(first, floorDivide(least, speed));
    last = lesser(last ?? floorDivide(most, speed), floorDivide(most, speed));
  }
  return last === undefined || first <= last ? first : null;
}

/** Courses that keep their distances from one another. */
export function byVelocity<C extends Course>(courses: readonly C[]): C[][] {
  const fleets = new Map<string, C[]>();
  for (const course of courses) {
    const { dx, dy, period } = course;
    const common = gcd(gcd(dx, dy), period);
    const key = [dx / common, dy / common, period / common].join();
    if (!fleets.has(key)) fleets.set(key, []);
    fleets.get(key)!.push(course);
  }
  return [...fleets.values()];
}

function hull(fleet: readonly Course[]): Course {
  const area = fleet
    .map((course) => course.area)
    .reduce((a, b) => {
      const [x, y] = [lesser(a.x, b.x), lesser(a.y, b.y)];
      return rect(
        x,
        y,
        greater(a.x + a.width, b.x + b.width) - x,
        greater(a.y + a.height, b.y + b.height) - y,
      );
    });
  return { ...fleet[0]!, area };
}

/** The first generation at which any two courses of different velocities come close; null if none ever do. */
export function* nextEncounter(courses: readonly Course[], from: bigint): Work<bigint | null> {
  const fleets = byVelocity(courses);
  const nearing = (fleet: Course[], others: Course[]) => {
    const all = hull(others);
    return fleet.filter((course) => firstEncounter(course, all, from) !== null);
  };
  let next: bigint | null = null;
  for (const [i, fleet] of fleets.entries()) {
    for (const others of fleets.slice(0, i)) {
      const targets = nearing(others, fleet);
      for (const course of nearing(fleet, others)) {
        for (const target of targets) {
          const when = firstEncounter(course, target, from);
          if (when === from) return from;
          if (when !== null) next = lesser(next ?? when, when);
        }
        if (targets.length > 256) yield;
      }
    }
  }
  return next;
}
