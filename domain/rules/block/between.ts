// All the rules from a minimum to a maximum, as enthusiasts give the range in which a pattern works.
import { countBits } from '../../cells/arithmetic.ts';
import { excerpt, msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { behaviourOf, type Rule } from '../rule.ts';
import { blockOf, HENSEL_LETTER, NEIGHBOUR_MASKS, type Arrangement } from './arrangement.ts';
import { CENTRE_BIT } from './block.ts';
import { blockRule } from './notation.ts';

/** The rules that have every birth and survival of `min`, and none that `max` lacks. */
export interface RuleRange {
  readonly min: Rule;
  readonly max: Rule;
}

/** Enough for every rule of counts, of which there are 2^18. */
const MOST_FREE = 20;

/** The ways to name a transition, from the coarsest: by count in each neighbourhood, and then with Hensel's letters. */
const NAMINGS = [
  ...Object.values(NEIGHBOUR_MASKS).map((mask) => (bits: Arrangement) => String(countBits(bits & mask))),
  (bits: Arrangement) => `${countBits(bits)}${HENSEL_LETTER[bits]}`,
];

/** The indices of a rule's table, in a list for each transition: births and then survivals, by rising count. */
function transitionsBy(nameOf: (bits: Arrangement) => string): number[][] {
  const blocks = new Map<string, number[]>();
  for (let bits = 0; bits < 256; bits++)
    blocks.set(nameOf(bits), [...(blocks.get(nameOf(bits)) ?? []), blockOf(bits)]);
  const births = [...blocks.keys()].sort().map((name) => blocks.get(name)!);
  return [...births, ...births.map((transition) => transition.map((block) => block | CENTRE_BIT))];
}

/** Rules of counts give only rules of counts between them. If either has letters, every isotropic rule counts. */
export function rulesBetween({ min, max }: RuleRange): { count: number; at: (index: number) => Rule } {
  const names = { min: excerpt(min.notation), max: excerpt(max.notation) };
  const [least, most] = [min, max].map((rule) => behaviourOf(rule).asBlockRule?.table);
  const isOneValue = (table: Uint8Array, [first, ...rest]: number[]) =>
    rest.every((block) => table[block] === table[first!]);
  const transitions =
    least &&
    most &&
    min.states === max.states &&
    NAMINGS.map(transitionsBy).find((all) =>
      all.every((blocks) => isOneValue(least, blocks) && isOneValue(most, blocks)),
    );
  if (!transitions) {
    refuse(
      msg(
        'There is no range from {min} to {max}. Both must be B/S rules with the same neighbours and states.',
        names,
      ),
    );
  }
  if (least.some((next, block) => next > most[block]!)) {
    refuse(msg('The maximum rule, {max}, must have every birth and survival of the minimum, {min}.', names));
  }
  const free = transitions.filter(([block]) => least[block!] !== most[block!]);
  if (free.length > MOST_FREE) {
    refuse(
      msg('The range from {min} to {max} has 2^{free} rules, and the limit is 2^{limit}.', {
        ...names,
        free: free.length,
        limit: MOST_FREE,
      }),
    );
  }
  return {
    count: 2 ** free.length,
    at(index) {
      const table = least.slice();
      for (const [bit, blocks] of free.entries())
        for (const block of blocks) table[block] = (index >> bit) & 1;
      return blockRule({ states: min.states, table });
    },
  };
}
