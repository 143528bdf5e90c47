// How one soup ends, by `fateOf`. This is the definition, which the fast path in `quick-ending.ts` must agree with.
import type { Rect } from '../cells/geometry.ts';
import { originOf } from '../fate/ancestry.ts';
import type { Census } from '../fate/census/census.ts';
import { moves } from '../fate/cycle.ts';
import { fateOf } from '../fate/fate.ts';
import type { Trajectory } from '../fate/objects/trajectory.ts';
import type { Verdict } from '../fate/verdict.ts';
import { finished } from '../fate/work.ts';
import type { PlaneWorld } from '../world/world.ts';
import { ashOf } from './ash.ts';
import type { SoupGrowth } from './haul.ts';
import { countsOfRows, type ObjectCount } from './objects.ts';

export type Ending =
  | { readonly kind: 'extinct'; readonly since: number }
  | {
      readonly kind: 'stable';
      readonly since: number;
      readonly population: number;
      /** An object may be listed more than once. */
      readonly objects: readonly ObjectCount[];
    }
  | {
      readonly kind: 'growing';
      readonly growth: Omit<SoupGrowth, 'soup'>;
      readonly objects: readonly ObjectCount[];
    }
  | { readonly kind: 'unknown' };

/** The verdict, with the census of a soup that settles or the ash of one that grows linearly. */
export function fateWithAsh(soup: PlaneWorld, effort: number): { verdict: Verdict; census?: Census | null } {
  const fate = fateOf(soup, { effort, explain: false });
  const { verdict } = fate;
  return verdict.kind === 'growing' && verdict.order === 1 ? { verdict, census: ashOf(soup, verdict) } : fate;
}

export function endingByFate(soup: PlaneWorld, effort: number): Ending {
  const { verdict, census } = fateWithAsh(soup, effort);
  const objects = countsOfRows(census?.rows ?? []);
  if (verdict.kind === 'extinct') return { kind: 'extinct', since: Number(verdict.since) };
  if (verdict.kind === 'stable' && census) {
    return { kind: 'stable', since: Number(verdict.since), population: Number(verdict.population), objects };
  }
  if (verdict.kind !== 'growing') return { kind: 'unknown' };
  if (verdict.order === 2) return { kind: 'growing', growth: { order: 2 }, objects };
  const { period, cellsPerPeriod, mechanism } = verdict;
  return {
    kind: 'growing',
    growth: { order: 1, period, cellsPerPeriod, ...(mechanism && { mechanism }) },
    objects,
  };
}

/** Where and when to look for a soup's objects of one kind. */
export interface Sighting {
  readonly generation: bigint;
  readonly places: readonly Rect[];
  /** The generation from which all the soup's objects have formed, and the objects themselves. */
  readonly settling: bigint;
  readonly objects: readonly Trajectory[];
}

/** Null if the soup leaves no such object. */
export function sightingIn(soup: PlaneWorld, apgcode: string): Sighting | null {
  const { census } = fateWithAsh(soup, 1);
  const objects = census?.rows.flatMap((row) => (row.apgcode === apgcode ? row.trajectories : []));
  if (!census || !objects?.[0]) return null;
  const settling = census.generation;
  if (!moves(objects[0]))
    return { generation: settling, places: objects.map(({ area }) => area), settling, objects };
  // By the time that the soup has settled, a ship is a speck far away.
  const { formed, place } = finished(originOf(soup, settling, objects[0]));
  return { generation: formed, places: [place], settling, objects };
}
