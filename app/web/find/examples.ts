import type { FindProblem } from '../../../domain/find/index.ts';
import { LIFE, ruleOf } from '../../../domain/rules/index.ts';

/** Each is found within seconds. */
export const EXAMPLES: readonly FindProblem[] = [
  { rule: LIFE, period: 3, dx: 0, dy: -1, width: 16, height: 5, maxCells: 25 },
  { rule: LIFE, period: 4, dx: -1, dy: -1 },
  { rule: LIFE, period: 4, dx: 0, dy: -2, width: 7, height: 9, count: 3 },
  { rule: LIFE, period: 3, dx: 0, dy: 0 },
  { rule: LIFE, period: 5, dx: 0, dy: -2 },
  { rule: ruleOf('B3678/S34678'), period: 2, dx: 0, dy: -1 },
];
