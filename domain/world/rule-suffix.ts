import type { Rule } from '../rules/rule.ts';
import { parseTopologySuffix, type Topology } from './topology.ts';

/** Reads the bounded grid after a rule, as in `B3/S23:T40,40`. The caller's `ruleOf` decides which families it bundles. */
export function readWithSuffix(
  text: string,
  ruleOf: (text: string) => Rule,
): { rule: Rule; topology?: Topology } {
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: ruleOf(text) };
  return {
    rule: ruleOf(text.slice(0, colon)),
    topology: parseTopologySuffix(text.slice(colon + 1).replace(/\s/g, '')),
  };
}
