// What Golly 5 can do with a rule, so that a file that it cannot open is written with a warning.
import { excerpt, msg, type Message } from '../text/message.ts';
import { isBlockRule } from './block/block.ts';
import { mapNotation } from './block/notation.ts';
import { changesSymmetry } from './files/rule-file.ts';
import { isMarkedRule, markedRule } from './marked/marked.ts';
import { isRangeRule } from './range/range.ts';
import { behaviourOf, bornFromNothing, plainRuleOf, ruleFileOf, type Rule } from './rule.ts';
import { isTreeRule } from './tree/tree.ts';

const LONGEST_NOTATION = 1970;

export type GollyAlgorithm =
  'QuickLife' | 'Generations' | 'Super' | 'Larger than Life' | 'JvN' | 'RuleLoader';

export function gollyAlgorithm(rule: Rule): GollyAlgorithm {
  if (isRangeRule(rule)) return 'Larger than Life';
  if (isMarkedRule(rule)) return 'Super';
  if (isTreeRule(rule))
    return !rule.file && /^(?:JvN|Nobili|Hutton)/.test(rule.notation) ? 'JvN' : 'RuleLoader';
  return rule.states > 2 ? 'Generations' : 'QuickLife';
}

/** Golly has no letters for hexagons and no marks over a Wolfram rule, but it runs the same table as a MAP rule. */
function mapInstead(rule: Rule): string | undefined {
  const plain = plainRuleOf(rule);
  if (!isBlockRule(plain)) return undefined;
  const hasLetters = /^(?!MAP).*[omp].*H$/.test(plain.notation);
  if (!hasLetters && !(plain !== rule && plain.notation.startsWith('W'))) return undefined;
  const notation = mapNotation(plain, hasLetters);
  return isMarkedRule(rule) ? markedRule({ ...plain, notation }, rule.marking).notation : notation;
}

/** Why Golly refuses this rule on any board, if it does. */
export function whyGollyRefuses(rule: Rule): Message | undefined {
  const values = { rule: excerpt(rule.notation), map: mapInstead(rule) ?? '' };
  if (values.map)
    return msg('Golly does not know the notation of {rule}. It runs the same rule as {map}.', values);
  if (rule.notation.length > LONGEST_NOTATION) return msg('The rule’s string is too long for Golly.');
  if (/[^ -~]/.test(rule.notation))
    return msg('Golly cannot open the rule {rule}, because its name has letters beyond ASCII.', values);
  if (changesSymmetry(ruleFileOf(rule) ?? ''))
    return msg('Golly cannot open the rule {rule}, because its table uses symmetries_below.', values);
  const { emptyStaysEmpty, onPlane } = behaviourOf(rule);
  if (!emptyStaysEmpty && !onPlane && !isTreeRule(rule))
    return msg('Golly does not run {rule}, which has B0 and more than two states.', values);
  return undefined;
}

/** Under B0 Golly inverts the cells on a finite board too, where Petri does not, and errs with negative weights. */
export const gollyInvertsOtherwise = (rule: Rule, isFinite: boolean): boolean =>
  bornFromNothing(rule) && !isTreeRule(rule) && (isFinite || (isRangeRule(rule) && rule.totals[0] < 0));
