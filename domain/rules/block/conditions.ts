import { countBits } from '../../cells/arithmetic.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import {
  blockOf,
  letterOf,
  NEIGHBOUR_MASKS,
  type Arrangement,
  type NeighbourhoodSuffix,
} from './arrangement.ts';
import { CENTRE_BIT } from './block.ts';

/** The two halves of a rule string, such as `3` and `23`, or `2-a` and `12` in Hensel notation. */
export interface Conditions {
  readonly birth: string;
  readonly survival: string;
  readonly suffix: NeighbourhoodSuffix;
}

const byCount: { [Suffix in NeighbourhoodSuffix]?: Arrangement[][] } = {};

/** The arrangements with this many live neighbours that count. */
function withCount(count: number, suffix: NeighbourhoodSuffix): Arrangement[] {
  if (!byCount[suffix]) {
    byCount[suffix] = Array.from({ length: 9 }, () => []);
    for (let bits = 0; bits < 256; bits++)
      byCount[suffix][countBits(bits & NEIGHBOUR_MASKS[suffix])]!.push(bits);
  }
  return byCount[suffix][count] ?? [];
}

const lettersOf = (arrangements: Arrangement[], suffix: NeighbourhoodSuffix) =>
  [...new Set(arrangements.map((bits) => letterOf(bits, suffix)))].sort().join('');

/** As in Golly, a count that stands twice has the letters of both places, and a minus alone excludes nothing. */
function termsOf(list: string) {
  const written = Array.from(list.matchAll(/(\d)(-?)([a-z]*)/g), ([term, digit, minus, letters = '']) => ({
    term,
    count: Number(digit),
    minus: Boolean(minus),
    letters,
  }));
  const lettered = written.filter(({ letters }) => letters);
  const bare = written.filter(({ count }) => !lettered.some((other) => other.count === count));
  const merged = lettered.map((term) => {
    const alike = lettered.filter(({ count, minus }) => count === term.count && minus === term.minus);
    return { ...term, letters: alike.map(({ letters }) => letters).join('') };
  });
  return [...bare, ...merged];
}

function readList(list: string, suffix: NeighbourhoodSuffix, rule: string): Set<Arrangement> {
  const chosen = new Set<Arrangement>();
  for (const { count, term, minus, letters } of termsOf(list)) {
    const candidates = withCount(count, suffix);
    if (candidates.length === 0) {
      const most = countBits(NEIGHBOUR_MASKS[suffix]);
      refuse(
        msg('The rule “{rule}” counts {count} neighbours, but a cell has only {most}.', {
          rule,
          count,
          most,
        }),
      );
    }
    if (letters && suffix === 'V') {
      refuse(
        msg('The rule “{rule}” has Hensel letters, which Petri does not run with the V neighbourhood.', {
          rule,
        }),
      );
    }
    const known = letters && lettersOf(candidates, suffix);
    if (Array.from(letters).some((letter) => !known.includes(letter))) {
      refuse(
        suffix
          ? msg(
              'In the rule “{rule}”, “{term}” is not an arrangement of six neighbours. Only 2, 3 and 4 take the letters o, m and p.',
              { rule, term },
            )
          : msg('In the rule “{rule}”, “{term}” is not an arrangement of neighbours in Hensel notation.', {
              rule,
              term,
            }),
      );
    }
    for (const bits of candidates) {
      if (!letters || letters.includes(letterOf(bits, suffix)) !== minus) chosen.add(bits);
    }
  }
  return chosen;
}

/** `rule` is the whole string as it was typed, for messages. */
export function tableOfConditions({ birth, survival, suffix }: Conditions, rule: string): Uint8Array {
  const table = new Uint8Array(512);
  for (const bits of readList(birth, suffix, rule)) table[blockOf(bits)] = 1;
  for (const bits of readList(survival, suffix, rule)) table[blockOf(bits) | CENTRE_BIT] = 1;
  return table;
}

function writeList(holds: (bits: Arrangement) => boolean, suffix: NeighbourhoodSuffix): string | null {
  let list = '';
  for (let count = 0; count <= 8; count++) {
    const candidates = withCount(count, suffix);
    const chosen = candidates.filter(holds);
    if (chosen.length === 0) continue;
    list += count;
    if (chosen.length === candidates.length) continue;
    const included = lettersOf(chosen, suffix);
    const excluded = lettersOf(
      candidates.filter((bits) => !holds(bits)),
      suffix,
    );
    if (!included || Array.from(included).some((letter) => excluded.includes(letter))) return null;
    list += included.length <= excluded.length + 1 ? included : `-${excluded}`;
  }
  return list;
}

/** The canonical conditions of a table, or null when it depends on direction and only MAP can write it. */
export function conditionsOfTable(table: Uint8Array): Conditions | null {
  let lettered: Conditions | null = null;
  for (const suffix of ['', 'V', 'H'] as const) {
    const birth = writeList((bits) => table[blockOf(bits)] === 1, suffix);
    const survival = writeList((bits) => table[blockOf(bits) | CENTRE_BIT] === 1, suffix);
    if (birth === null || survival === null) continue;
    // A V rule is also an isotropic one; prefer the spelling without letters.
    if (/^\d*$/.test(birth + survival)) return { birth, survival, suffix };
    lettered = { birth, survival, suffix };
  }
  return lettered;
}
