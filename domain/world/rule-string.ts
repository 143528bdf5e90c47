import type { FindRule } from '../rules/files/finder.ts';
import { ruleOf } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import { parseTopologySuffix, type Topology } from './topology.ts';

/** Reads a rule that may end in a bounded grid, as in `B3/S23:T40,40`. Throws its refusal. */
export function ruleAndTopologyOf(text: string, findRule?: FindRule): { rule: Rule; topology?: Topology } {
  const [name = '', suffix] = text.split(/:(.*)/s);
  const rule = findRule?.(name.trim()) ?? ruleOf(name);
  return suffix === undefined ? { rule } : { rule, topology: parseTopologySuffix(suffix.replace(/\s/g, '')) };
}
