// The library beyond its written entries. Cells, names, discoverers and years are facts gathered by LifeWiki's
// contributors (conwaylife.com). The claims are the engine's, and a test holds them.
import { ENTRIES, findAmong } from './catalogue.ts';
import listings from './collection/listings.json?raw';
import type { Listing, ShelfId } from './entry.ts';

export interface Collected extends Listing {
  /** The file in `collection/cells/` that has its cells. It is named for its shelf, as in `guns-2`. */
  readonly part: string;
}

export type Cells = Readonly<Record<string, string>>;

function readListings(): Collected[] {
  const parts = JSON.parse(listings) as Record<string, Omit<Listing, 'shelf'>[]>;
  return Object.entries(parts).flatMap(([part, rows]) => {
    const shelf = part.replace(/-\d+$/, '') as ShelfId;
    return rows.map((row) => ({ ...row, shelf, part }));
  });
}

export const COLLECTED: readonly Collected[] = /* @__PURE__ */ readListings();

/** The whole library, with the written entries first. */
export const LISTINGS = /* @__PURE__ */ [ENTRIES, COLLECTED].flat();

export type LibraryListing = (typeof LISTINGS)[number];

export const findListing = (nameOrId: string): LibraryListing | undefined => findAmong(LISTINGS, nameOrId);
