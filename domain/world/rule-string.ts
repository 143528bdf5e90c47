import type { FindRule } from '../rules/files/finder.ts';
import { ruleOf } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import { readWithSuffix } from './rule-suffix.ts';
import type { Topology } from './topology.ts';

/** Reads a rule that may end in a bounded grid, as in `B3/S23:T40,40`. Throws its refusal. */
export const ruleAndTopologyOf = (text: string, findRule?: FindRule): { rule: Rule; topology?: Topology } =>
  readWithSuffix(text, (name) => findRule?.(name.trim()) ?? ruleOf(name));
