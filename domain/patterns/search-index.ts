import MiniSearch, { type Query, type SearchOptions } from 'minisearch';
import { folded, nameKey } from './catalogue.ts';

/** What a search knows of a pattern. */
export interface Searchable {
  readonly names: readonly string[];
  /** Its kind, period, speed, rule, discoverer and so on. */
  readonly facts: string;
  readonly about?: string;
}

/** A slash stays inside its word, for `c/4` and `B3/S23`; a long number loses its separators; `period 3` is `p3`. */
const wordsOf = (text: string): string[] =>
  folded(text)
    .replace(/(\d)[,.\s](?=\d{3}\b)/g, '$1')
    .replace(/(?<!\p{L})(?:periodo?|период|p)[\s-]*(?=\d)/gu, 'p')
    .replace(/\b(b\d+)(s\d*)\b/g, '$1/$2')
    .replace(/\((\d+),\s*(\d+)\)\s*c/g, '$1/$2c')
    .match(/[\p{L}\p{N}/]+/gu) ?? [];

/** Words may be unfinished, but numbers may not: period 3 is not period 30. */
const AS_TYPED: SearchOptions = { combineWith: 'AND', prefix: (word) => !/\d$/.test(word) };

/** A figure is never taken for a slip. */
const WITH_SLIPS: SearchOptions = {
  ...AS_TYPED,
  fuzzy: (word) => (/\d/.test(word) || word.length < 4 ? 0 : word.length < 6 ? 1 : 2),
};

/** The word with slips, or with two letters in the wrong order. The index counts that as two, too many for `snrak`. */
function spellingsOf(word: string): Query {
  const swapped = [...word.matchAll(/(?=(\p{L})(\p{L}))/gu)].map(
    ({ index, 1: first, 2: second }) => word.slice(0, index) + second + first + word.slice(index + 2),
  );
  return { combineWith: 'OR', queries: [word, { queries: swapped, fuzzy: false, prefix: false }] };
}

const LONGEST_QUERY = 200;

export type TextSearch<T> = (query: string, allowsSlips?: boolean) => T[];

/**
 * A search of these items. Those that match by name come first, then by their facts, then by their sentence, and
 * otherwise they keep their order. Only if none matches is the query taken to hold a slip.
 */
export function searchIndex<T>(items: readonly T[], describe: (item: T) => Searchable): TextSearch<T> {
  const described = items.map(describe);
  const keys = described.map(({ names }) => names.map(nameKey));
  const index = new MiniSearch({ fields: ['names', 'facts', 'about'], tokenize: wordsOf });
  index.addAll(described.map(({ names, ...rest }, id) => ({ id, names: names.join(' ; '), ...rest })));

  function asTyped(query: string): number[] {
    const whole = nameKey(query);
    const named = (fits: (key: string) => boolean) =>
      keys.flatMap((names, id) => (names.some(fits) ? id : []));
    const worded = (...fields: string[]) =>
      index
        .search(query, { ...AS_TYPED, fields })
        .map(({ id }) => id as number)
        .sort((a, b) => a - b);
    return [
      named((key) => key === whole),
      worded('names'),
      /\d/.test(whole) ? [] : named((key) => key.includes(whole)),
      worded('names', 'facts'),
      // A name with figures in it, half typed.
      /^\d/.test(whole) && !query.includes('/') ? named((key) => key.startsWith(whole)) : [],
      worded('names', 'facts', 'about'),
    ].flat();
  }

  /** First come the names that hold nothing but what was meant, so that `glidr` is the glider before its guns. */
  function withSlips(query: string): number[] {
    const spellings: Query = { combineWith: 'AND', queries: wordsOf(query).map(spellingsOf) };
    const found = index
      .search(spellings, { ...WITH_SLIPS, fields: ['names', 'facts'] })
      .map(({ id, terms }) => ({
        id: id as number,
        isWhole: described[id as number]!.names.some((name) =>
          wordsOf(name).every((word) => terms.includes(word)),
        ),
      }));
    return found.sort((a, b) => Number(b.isWhole) - Number(a.isWhole)).map(({ id }) => id);
  }

  return (text, allowsSlips = true) => {
    const query = text.slice(0, LONGEST_QUERY);
    if (!nameKey(query)) return [];
    const exact = asTyped(query);
    return [...new Set(exact.length > 0 || !allowsSlips ? exact : withSlips(query))].map((id) => items[id]!);
  };
}
