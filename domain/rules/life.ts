import { ruleOf } from './notation.ts';
import type { Rule } from './rule.ts';

/** Conway's Life, B3/S23. */
export const LIFE: Rule = /* @__PURE__ */ ruleOf('B3/S23');
