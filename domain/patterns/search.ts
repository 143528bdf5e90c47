import { nameOfRule } from '../rules/named.ts';
import { LIFE } from '../rules/notation.ts';
import { ENGLISH, render, type Language, type Message } from '../text/message.ts';
import { nameKey, namesOf } from './catalogue.ts';
import { describeClaim } from './claim.ts';
import { namesByCode } from './codes.ts';
import { LISTINGS, type LibraryListing } from './collection.ts';
import type { Claim, Listing } from './entry.ts';
import { searchIndex, type Searchable, type TextSearch } from './search-index.ts';
import { SHELVES } from './shelves.ts';

/** Other ways to write a period or a speed than the card's: `p4`, `2c/4`, `orthogonal`. */
function jargonFor(claim: Claim): string {
  if (!('period' in claim)) return '';
  if (claim.kind !== 'travels') return `p${claim.period}`;
  const [across, down] = [Math.abs(claim.dx), Math.abs(claim.dy)];
  const direction = across === 0 || down === 0 ? 'orthogonal' : across === down ? 'diagonal' : 'knightship';
  return `p${claim.period} ${Math.max(across, down)}c/${claim.period} ${direction}`;
}

function searchable(listing: Listing, language: Language): Searchable {
  const say = (text: Message) => render(text, language);
  const { id, name, aliases = [], shelf, claim, rule = '', discoverer, year, about } = listing;
  const kind = [say(SHELVES[shelf].title), say(describeClaim(claim).short), jargonFor(claim)];
  return {
    names: [...new Set([name, ...aliases]), ...(nameKey(id) === nameKey(name) ? [] : [id])],
    facts: [...kind, rule, nameOfRule(rule), discoverer, year].join(' ; '),
    about: about && say(about),
  };
}

/** A whole apgcode, or the start of one such as `xp15`. */
const CODE = /^x[spq]\d+(?:_\w*)?$/;

function withCode(typed: string): LibraryListing[] {
  const start = typed.includes('_') ? typed : `${typed}_`;
  const rules = new Set(LISTINGS.map(({ rule = LIFE.notation }) => rule));
  const names = [...rules].flatMap((rule) => Object.entries(namesByCode(rule)));
  const whole = names.filter(([code]) => code === typed);
  const found = whole.length > 0 ? whole : names.filter(([code]) => code.startsWith(start));
  const keys = new Set(found.map(([, name]) => nameKey(name)));
  return LISTINGS.filter((listing) => namesOf(listing).some((key) => keys.has(key)));
}

const indexes = new WeakMap<Language, TextSearch<LibraryListing>>();

/** By name, period, speed, apgcode, rule, discoverer or year, the best match first. */
export function searchLibrary(query: string, language = ENGLISH, allowsSlips = true): LibraryListing[] {
  const typed = query.trim().toLowerCase();
  if (CODE.test(typed)) return withCode(typed);
  if (!indexes.has(language))
    indexes.set(
      language,
      searchIndex(LISTINGS, (listing) => searchable(listing, language)),
    );
  return indexes.get(language)!(query, allowsSlips);
}
