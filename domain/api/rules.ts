import type { CellState } from '../cells/cell.ts';
import * as rules from '../rules/rule.ts';
import type { Rule, RuleFunction } from '../rules/rule.ts';
import * as notation from '../rules/notation.ts';
import { msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { checkedRule, checkType } from './checks.ts';

/**
 * Reads a rule string or the name of a rule.
 * @example parseRule('B36/S23'), parseRule('B2-a/S12'), parseRule('345/2/4'), parseRule('HighLife')
 */
export const parseRule = (text: string): Result<Rule> =>
  attempt(() => {
    checkType(typeof text === 'string', 'text', 'string', text);
    return notation.ruleOf(text);
  });

/**
 * Compiles your own two-state rule. It runs on the fast path, and is saved and shared like any other.
 * @example const drift = ruleFromFunction((state, [north]) => north);
 */
export function ruleFromFunction(next: RuleFunction): Rule {
  checkType(typeof next === 'function', 'next', 'function', next);
  return notation.ruleFromFunction(next);
}

/** What one cell becomes, given its neighbours clockwise from north. */
export function nextState(rule: Rule, state: CellState, neighbours: readonly CellState[]): CellState {
  const { states, notation } = checkedRule(rule);
  const isList = Array.isArray(neighbours) || ArrayBuffer.isView(neighbours);
  checkType(isList, 'neighbours', 'number[]', neighbours);
  if (!Number.isInteger(state) || state < 0 || state >= states) {
    refuse(msg('The rule {rule} has no state {state}.', { rule: notation, state: String(state) }));
  }
  return rules.nextState(rule, state, neighbours);
}
