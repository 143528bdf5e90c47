import { LIFE } from '../rules/notation.ts';
import { render } from '../text/message.ts';
import { describeClaim } from './claim.ts';
import { LISTINGS } from './collection.ts';
import type { Listing, ShelfId } from './entry.ts';
import { searchLibrary } from './search.ts';

/** What the library says of a pattern. Every row has every field, so one that does not apply is null. */
export interface LibraryRow {
  readonly id: string;
  readonly name: string;
  readonly shelf: ShelfId;
  readonly rule: string;
  /** What it does, in a few words of English: `Period 3`, `c/4 diagonal`, `Lasts 5,206`. */
  readonly summary: string;
  /** Of an oscillator, a ship or a steady growth; 1 for a still life. */
  readonly period: number | null;
  readonly discoverer: string | null;
  readonly year: number | null;
}

const rowOf = ({ id, name, shelf, rule = LIFE.notation, claim, discoverer, year }: Listing): LibraryRow => ({
  id,
  name,
  shelf,
  rule,
  summary: render(describeClaim(claim).short),
  period: 'period' in claim ? claim.period : null,
  discoverer: discoverer ?? null,
  year: year ?? null,
});

/** The matches of a search, or with no text the whole library. */
export const libraryRows = (text: string): LibraryRow[] =>
  (text.trim() ? searchLibrary(text) : LISTINGS).map(rowOf);
