// The way to an entry for a page or a command, which fetches no more of the library than that entry needs.
import { findEntry } from './catalogue.ts';
import type { Cells, LibraryListing } from './collection.ts';
import type { Entry } from './entry.ts';

// A link to an entry fetches this file alone.
export { openingOf } from './opening.ts';

/** Rejects if its cells cannot be fetched. */
export async function fetchCells(listing: LibraryListing): Promise<Entry> {
  if ('cells' in listing) return listing;
  const parts = import.meta.glob<Cells>('./collection/cells/*.json', { import: 'default' });
  const cells = await parts[`./collection/cells/${listing.part}.json`]!();
  return { ...listing, cells: cells[listing.id]! };
}

/** By id, name or alias. Rejects if the library cannot be fetched. */
export async function fetchEntry(nameOrId: string): Promise<Entry | undefined> {
  const listing = findEntry(nameOrId) ?? (await import('./collection.ts')).findListing(nameOrId);
  return listing && fetchCells(listing);
}
