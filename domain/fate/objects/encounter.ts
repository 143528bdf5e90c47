import { greater, lesser, rect } from '../../cells/geometry.ts';
import { floorDivide, gcd } from '../arithmetic.ts';
import type { Course } from './census.ts';
import type { Allowance, Work } from '../search.ts';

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

/** One pair costs as much as moving this many cells on. */
export const PAIR_COST = 4;

/**
 * The first generation at which any two courses of different velocities come close; null if none ever do.
 * If there are too many to compare, any of them might meet at once.
 */
export function* nextEncounter(
  courses: readonly Course[],
  from: bigint,
  allowance: Allowance,
): Work<bigint | null> {
  const fleets = byVelocity(courses).map((members) => ({ members, all: hull(members) }));
  const nearing = (some: Course[], all: Course) =>
    some.filter((course) => firstEncounter(course, all, from) !== null);
  let next: bigint | null = null;
  for (const [i, fleet] of fleets.entries()) {
    for (const other of fleets.slice(0, i)) {
      if (!(yield* allowance.spendSlowly(PAIR_COST * (fleet.members.length + other.members.length))))
        return from;
      const targets = nearing(other.members, fleet.all);
      for (const course of nearing(fleet.members, other.all)) {
        if (!(yield* allowance.spendSlowly(PAIR_COST * targets.length))) return from;
        for (const target of targets) {
          const when = firstEncounter(course, target, from);
          if (when === from) return from;
          if (when !== null) next = lesser(next ?? when, when);
        }
      }
    }
  }
  return next;
}
