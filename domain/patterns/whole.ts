// The library with all its cells at hand: 1.6 MB, so only for a worker, a command or a program that asks for it.
import { LISTINGS, type Cells, type LibraryListing } from './collection.ts';
import type { Entry } from './entry.ts';

const PARTS = import.meta.glob<Cells>('./collection/cells/*.json', { import: 'default', eager: true });

export const withCells = (listing: LibraryListing): Entry =>
  'cells' in listing
    ? listing
    : { ...listing, cells: PARTS[`./collection/cells/${listing.part}.json`]![listing.id]! };

export const allEntries = (): Entry[] => LISTINGS.map(withCells);
