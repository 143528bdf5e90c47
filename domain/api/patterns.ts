// The public names of `petri-life/patterns`. It has an entry of its own because the library's cells are bulky.
import { textOfEntry } from '../document/entry-text.ts';
import type { Pattern } from '../formats/pattern.ts';
import { readPatternText } from '../formats/read.ts';
import { findListing } from '../patterns/collection.ts';
import { libraryRows, type LibraryRow } from '../patterns/fields.ts';
import { withCells } from '../patterns/whole.ts';
import { excerpt, msg } from '../text/message.ts';
import { refuse, unwrap } from '../text/problem.ts';
import { checkType, isString } from './checks.ts';

export type { LibraryRow };

/**
 * A pattern of the library by its id or name, with its top-left corner at 0,0. Throws a `Refusal` if there is none.
 * @example population(libraryPattern('pulsar').world) // 48n
 */
export function libraryPattern(id: string): Pattern {
  checkType(isString(id), 'id', 'string', id);
  const listing =
    findListing(id) ??
    refuse(
      msg('The library has no pattern called “{name}”. Find its id with searchLibrary.', {
        name: excerpt(id),
      }),
    );
  return unwrap(readPatternText(textOfEntry(withCells(listing))));
}

/**
 * The library's patterns by name, period, speed, apgcode, rule, discoverer or year, the best match first. It forgives a
 * slip. With no text it gives them all.
 * @example searchLibrary('c/7')[0].id // 'loafer'
 */
export function searchLibrary(text = ''): LibraryRow[] {
  checkType(isString(text), 'text', 'string', text);
  return libraryRows(text);
}
