// How one soup ends, by `fateOf`. This is the definition, which the fast path in `quick-ending.ts` must agree with.
import type { Rect } from '../cells/geometry.ts';
import { placesOf, type Census } from '../fate/census/census.ts';
import { fateOf } from '../fate/fate.ts';
import type { Verdict } from '../fate/verdict.ts';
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

/** Where a soup's objects of one kind stand at the generation when all its objects have formed. */
export interface Sighting {
  readonly generation: bigint;
  readonly places: readonly Rect[];
}

/** Null if the soup leaves no such object. */
export function sightingIn(soup: PlaneWorld, apgcode: string): Sighting | null {
  const { census } = fateWithAsh(soup, 1);
  const rows = census?.rows.filter((row) => row.apgcode === apgcode);
  if (!census || !rows?.length) return null;
  const { generation } = census;
  return { generation, places: rows.flatMap((row) => placesOf(row, generation, soup.topology)) };
}
