import type { Rule } from '../rules/rule.ts';
import type { Haul } from './haul.ts';
import { withNamedRows } from './objects.ts';
import { quickEndingsUnder, slowEnding, SLOW_EFFORT } from './quick-ending.ts';
import { joinedRanges, validRange, type SoupRange } from './ranges.ts';
import { searchableRule } from './searchable.ts';
import { soupCells } from './soup.ts';
import type { Symmetry } from './symmetry.ts';
import { Tally } from './tally.ts';

/**
 * Searches a range of soups in order. `keepGoing` is asked after each, and once it answers false the haul holds only
 * the soups done. Call `requireSearchable` first, or an explosive rule will take long over every soup.
 */
export function searchRange(rule: Rule, symmetry: Symmetry, range: SoupRange, keepGoing = () => true): Haul {
  const blockRule = searchableRule(rule);
  const { seed, from, soups: wanted } = validRange(range);
  const quick = quickEndingsUnder(blockRule);
  const tally = new Tally();
  let soups = 0;
  while (soups < wanted) {
    const id = seed + (from + soups);
    const soup = soupCells(id, symmetry);
    tally.add(id, quick?.of(soup) ?? slowEnding(blockRule, soup, SLOW_EFFORT));
    soups++;
    if (!keepGoing()) break;
  }
  const haul = {
    rule: rule.notation,
    symmetry,
    soups,
    ranges: joinedRanges([{ seed, from, soups }]),
    ...tally.findings,
  };
  return withNamedRows(haul, rule);
}
