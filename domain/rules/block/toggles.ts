import { countBits } from '../../cells/arithmetic.ts';
import { behaviourOf, type Rule } from '../rule.ts';
import { NEIGHBOUR_MASKS, type NeighbourhoodSuffix } from './arrangement.ts';
import { conditionsOfTable, type Conditions } from './conditions.ts';

/** A rule as the editor's toggles see it. */
export interface RuleToggles extends Conditions {
  readonly states: number;
}

/** Null for a rule that counts of eight neighbours cannot describe, such as a MAP rule. */
export function togglesOf(rule: Rule): RuleToggles | null {
  const block = behaviourOf(rule).asBlockRule;
  const conditions = block ? conditionsOfTable(block.table) : null;
  return conditions && { ...conditions, states: rule.states };
}

export const notationOfToggles = ({ birth, survival, states, suffix }: RuleToggles): string =>
  `B${birth}/S${survival}/${states}${suffix}`;

export const neighbourCounts = (suffix: NeighbourhoodSuffix): number[] =>
  Array.from({ length: countBits(NEIGHBOUR_MASKS[suffix]) + 1 }, (_, count) => count);

const termFor = (count: number) => new RegExp(`${count}[-a-z]*`);

/** `mixed` when Hensel letters allow only some arrangements of that many neighbours. */
export function holdsAt(list: string, count: number): boolean | 'mixed' {
  const term = termFor(count).exec(list)?.[0];
  return term !== undefined && (term.length === 1 || 'mixed');
}

export const toggledAt = (list: string, count: number): string =>
  list.replace(termFor(count), '') + (holdsAt(list, count) === true ? '' : count);

/** Drops what the new neighbourhood cannot have: letters, and counts that are too high. */
export function withNeighbourhood(toggles: RuleToggles, suffix: NeighbourhoodSuffix): RuleToggles {
  const kept = (list: string) =>
    neighbourCounts(suffix)
      .filter((count) => holdsAt(list, count))
      .join('');
  return { ...toggles, suffix, birth: kept(toggles.birth), survival: kept(toggles.survival) };
}
