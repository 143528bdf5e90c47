import type { Rect } from '../cells/geometry.ts';
import { placesOf } from '../fate/census/census.ts';
import type { PlaneWorld } from '../world/world.ts';
import { fateWithAsh } from './ending.ts';
import { codeOfRow } from './objects.ts';
import { searchableRule } from './searchable.ts';

/** Where a soup's objects of one kind stand at the generation when it has settled. */
export interface Sighting {
  readonly generation: bigint;
  readonly places: readonly Rect[];
}

/** Null if the soup leaves no such object. */
export function sightingIn(soup: PlaneWorld, apgcode: string): Sighting | null {
  const { verdict, census } = fateWithAsh(soup, 1);
  const rule = searchableRule(soup.rule);
  const rows = census?.rows.filter((row) => codeOfRow(row, rule) === apgcode);
  if (!census || !rows?.length) return null;
  const generation = verdict.kind === 'stable' ? verdict.since : census.generation;
  return { generation, places: rows.flatMap((row) => placesOf(row, generation, soup.topology)) };
}
