import { nameOfRule } from '../rules/named.ts';
import { render, type Message } from '../text/message.ts';
import { CATEGORIES, folded, nameKey, namesOf } from './catalogue.ts';
import { describeClaim } from './claim.ts';
import type { Entry } from './entry.ts';

/** A slash stays inside its word, for `c/4` and `B3/S23`; a long number loses its separators. */
const wordsOf = (text: string): string[] =>
  folded(text)
    .replace(/(\d)[,.\s](?=\d{3}\b)/g, '$1')
    .match(/[\p{L}\p{N}/]+/gu) ?? [];

/** Words may be unfinished, but numbers may not: period 3 is not period 30. */
function holdsAll(text: string, wanted: readonly string[]): boolean {
  const words = wordsOf(text);
  return wanted.every((part) =>
    words.some((word) => (/\d$/.test(part) ? word === part : word.startsWith(part))),
  );
}

/** Entries that match by name come first, then by their facts, then by their sentence. `say` gives the reader's language. */
export function searchCatalogue(query: string, say: (text: Message) => string = render): Entry[] {
  const [whole, wanted] = [nameKey(query), wordsOf(query)];
  if (!whole) return [];

  function rank(entry: Entry, category: Message): number {
    const { name, aliases = [], claim, rule = '', discoverer, year, about } = entry;
    const names = namesOf(entry);
    if (names.includes(whole)) return 0;
    if (!/\d$/.test(whole) && names.some((known) => known.includes(whole))) return 1;
    const facts = [
      name,
      ...aliases,
      say(category),
      say(describeClaim(claim).short),
      'period' in claim ? `p${claim.period}` : '',
      rule,
      nameOfRule(rule),
      discoverer,
      year,
    ].join(' ; ');
    if (holdsAll(facts, wanted)) return 2;
    // A name with figures in it, half typed.
    if (/^\d/.test(whole) && names.some((known) => known.startsWith(whole))) return 3;
    return holdsAll(`${facts} ; ${say(about)}`, wanted) ? 4 : -1;
  }

  return CATEGORIES.flatMap(({ title, entries }) =>
    entries.map((entry) => ({ entry, rank: rank(entry, title) })),
  )
    .filter((found) => found.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
