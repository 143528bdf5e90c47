import type { Rect } from '../cells/geometry.ts';
import { placesOf } from '../fate/census/census.ts';
import type { PlaneWorld } from '../world/world.ts';
import { fateWithAsh } from './ending.ts';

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
