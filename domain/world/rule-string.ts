import type { FindRule } from '../rules/files/finder.ts';
import { ruleOf } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import { parseTopologySuffix, type Topology } from './topology.ts';

/** Reads a rule that may end in a bounded grid, as in `B3/S23:T40,40`. Throws its refusal. */
export function ruleAndTopologyOf(text: string, findRule?: FindRule): { rule: Rule; topology?: Topology } {
  const named = (name: string) => findRule?.(name.trim()) ?? ruleOf(name);
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: named(text) };
  return {
    rule: named(text.slice(0, colon)),
    topology: parseTopologySuffix(text.slice(colon + 1).replace(/\s/g, '')),
  };
}
