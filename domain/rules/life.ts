// Life and the other rules of the 3×3 block, apart from the other families so that a board can start without their code.
import { MAX_STATES } from '../cells/cell.ts';
import { refuse } from '../text/problem.ts';
import { readBlockRule } from './block-notation.ts';
import { missingRule } from './missing.ts';
import { notationOfName } from './named.ts';
import type { Rule } from './rule.ts';

/** Reads a rule of the 3×3 block as `ruleOf` does, and refuses any other. */
export function blockRuleOf(text: string): Rule {
  const rule = readBlockRule(notationOfName(text) ?? text.replace(/\s/g, ''), text);
  return rule && rule.states >= 2 && rule.states <= MAX_STATES ? rule : refuse(missingRule(text));
}

/** Conway's Life, B3/S23. */
export const LIFE: Rule = /* @__PURE__ */ blockRuleOf('B3/S23');
