import { plainRuleOf, type Rule } from '../../../domain/rules/index.ts';
import { searchableRule } from '../../../domain/search/index.ts';
import { msg, refuse } from '../../../domain/text/index.ts';
import { ruleAndTopologyOf } from '../../../domain/world/index.ts';

/** Reads a rule's name or string. A History or Super rule stands for its plain one. Throws its refusal. */
export function ruleToSearch(text: string): Rule {
  const { rule, topology } = ruleAndTopologyOf(text);
  if (topology)
    refuse(msg('Soups are searched on the open plane, so leave out the colon and what follows it.'));
  return searchableRule(plainRuleOf(rule));
}

export const availableCores = (): number => navigator.hardwareConcurrency || 1;
