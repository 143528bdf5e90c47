import { isBlockRule } from './block.ts';
import { isIn } from './marked/extension.ts';
import { neighbourhoodOf, plainRuleOf } from './marked/marked.ts';
import type { Rule } from './rule.ts';
import { isTreeRule } from './tree.ts';

/** Whether a neighbour, by its place in the rule's list, belongs to the neighbourhood. Some forms list all eight. */
export function looksAt(rule: Rule, place: number): boolean {
  if (isTreeRule(rule)) return rule.inputs.includes(place);
  const plain = plainRuleOf(rule);
  return !isBlockRule(plain) || isIn(neighbourhoodOf(plain), place);
}
