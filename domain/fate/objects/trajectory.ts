import { floorDivide, gcd, greater, lesser } from '../../cells/arithmetic.ts';
import { union, type Rect } from '../../cells/geometry.ts';
import type { Budget, Work } from '../work.ts';
import { groupBy } from './parts.ts';

/** A rectangle that holds an object in every phase, as it would stand at generation 0, and its move per period. */
export interface Trajectory {
  readonly area: Rect;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export const areaAt = ({ area, period, dx, dy }: Trajectory, generation: bigint): Rect => ({
  ...area,
  x: area.x + floorDivide(generation * BigInt(dx), BigInt(period)),
  y: area.y + floorDivide(generation * BigInt(dy), BigInt(period)),
});

const AXES = [
  ['x', 'width', 'dx'],
  ['y', 'height', 'dy'],
] as const;

/** The first generation, from `from` on, at which two trajectories are close enough to act on each other. */
export function firstEncounter(a: Trajectory, b: Trajectory, from: bigint, reach: number): bigint | null {
  // Cells twice the reach apart share a neighbour. The rounding of a position adds less than one more.
  const distance = BigInt(2 * reach);
  const scale = BigInt(a.period * b.period);
  let first = from;
  let last: bigint | undefined;
  for (const [at, size, move] of AXES) {
    // They are close while least ≤ speed × generation ≤ most.
    let speed = BigInt(b[move] * a.period - a[move] * b.period);
    let least = (a.area[at] - b.area[at] - b.area[size] - distance) * scale;
    let most = (a.area[at] - b.area[at] + a.area[size] + distance) * scale;
    if (speed < 0n) [speed, least, most] = [-speed, -most, -least];
    if (speed === 0n) {
      if (least > 0n || most < 0n) return null;
      continue;
    }
    first = greater(first, floorDivide(least, speed));
    const parting = floorDivide(most, speed);
    last = lesser(last ?? parting, parting);
  }
  return last === undefined || first <= last ? first : null;
}

/** Trajectories that keep their distances from one another. */
export const byVelocity = <T extends Trajectory>(trajectories: readonly T[]): T[][] =>
  groupBy(trajectories, ({ dx, dy, period }) => {
    const common = gcd(gcd(dx, dy), period);
    return [dx / common, dy / common, period / common].join();
  });

const boundingTrajectory = (group: readonly Trajectory[]): Trajectory => ({
  ...group[0]!,
  area: group.map(({ area }) => area).reduce(union),
});

/** One pair costs as much as moving this many cells on. */
export const PAIR_COST = 4;

/**
 * The first generation at which any two trajectories of different velocities come close; null if none ever do.
 * If there are too many to compare, any of them might meet at once.
 */
export function* nextEncounter(
  trajectories: readonly Trajectory[],
  from: bigint,
  reach: number,
  budget: Budget,
): Work<bigint | null> {
  const groups = byVelocity(trajectories).map((members) => ({ members, all: boundingTrajectory(members) }));
  const nearing = (some: Trajectory[], all: Trajectory) =>
    some.filter((trajectory) => firstEncounter(trajectory, all, from, reach) !== null);
  let next: bigint | null = null;
  for (const [i, group] of groups.entries()) {
    for (const other of groups.slice(0, i)) {
      if (!(yield* budget.spendAndPause(PAIR_COST * (group.members.length + other.members.length))))
        return from;
      const targets = nearing(other.members, group.all);
      for (const trajectory of nearing(group.members, other.all)) {
        if (!(yield* budget.spendAndPause(PAIR_COST * targets.length))) return from;
        for (const target of targets) {
          const when = firstEncounter(trajectory, target, from, reach);
          if (when === from) return from;
          if (when !== null) next = lesser(next ?? when, when);
        }
      }
    }
  }
  return next;
}
