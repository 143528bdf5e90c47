import { ruleFileIn } from '../rules/files/embedded.ts';
import { ruleOfFile } from '../rules/files/rule-file.ts';
import { blockRuleFromFunction, treeRuleFromFunction, type RuleOptions } from '../rules/function.ts';
import type { CellState } from '../cells/cell.ts';
import * as rules from '../rules/rule.ts';
import type { Rule, RuleFunction } from '../rules/rule.ts';
import { ruleOf } from '../rules/notation.ts';
import { msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { checkChoice, checkedRule, checkList, checkObject, checkType, isString } from './checks.ts';

/**
 * Reads a rule string, the name of a rule, or the text of a `.rule` file.
 * @example parseRule('B36/S23'), parseRule('B2-a/S12'), parseRule('345/2/4'), parseRule('HighLife')
 */
export const parseRule = (text: string): Result<Rule> =>
  attempt(() => {
    checkType(typeof text === 'string', 'text', 'string', text);
    return text.includes('@RULE') ? ruleOfFile(ruleFileIn(text)) : ruleOf(text);
  });

const isColour = (value: unknown) => typeof value === 'number' && value === (value & 0xffffff);

function checkRuleOptions(options: RuleOptions): void {
  checkObject('states', options);
  const { neighbourhood = 'Moore', name = '', names = [], colours = [] } = options;
  checkChoice('neighbourhood', ['Moore', 'vonNeumann'], neighbourhood);
  checkType(typeof name === 'string', 'name', 'string', name);
  checkList('names', 'string[]', isString, names);
  checkList('colours', '0xRRGGBB[]', isColour, colours);
}

/**
 * Compiles your own rule, of two states unless you give more. It runs on the fast path, and is saved and shared like
 * any other.
 * @example ruleFromFunction((state, [north]) => north), ruleFromFunction((state) => (state && state + 1) % 3, 3)
 */
export function ruleFromFunction(next: RuleFunction, states?: number | RuleOptions): Rule;
export function ruleFromFunction(next: RuleFunction, states: number | RuleOptions = 2, list?: unknown): Rule {
  checkType(typeof next === 'function', 'next', 'function', next);
  // `functions.map(ruleFromFunction)` passes an index and the list.
  if (states === 2 || Array.isArray(list)) return blockRuleFromFunction(next);
  const options = typeof states === 'number' ? { states } : states;
  checkRuleOptions(options);
  const isPlain = options.states === 2 && Object.keys(options).length === 1;
  return isPlain ? blockRuleFromFunction(next) : treeRuleFromFunction(next, options);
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
