import type { SmallPoint } from '../cells/geometry.ts';
import { dropCache } from '../engine/advance.ts';
import { hostRunsWebAssembly } from '../engine/kernels/webassembly.ts';
import type { BlockRule } from '../rules/block.ts';
import { sameRule } from '../rules/rule.ts';
import { endingByFate, type Ending } from './ending.ts';
import { QuickEndings } from './quick-ending.ts';
import { worldOfCells } from './soup.ts';

/** The fast path for the last rule searched, with the shapes that it has learnt. */
let latest: { rule: BlockRule; quick: QuickEndings | null } | undefined;

/** Null where WebAssembly is blocked. */
export function quickEndingsUnder(rule: BlockRule): QuickEndings | null {
  if (!latest || !sameRule(latest.rule, rule)) {
    latest = { rule, quick: hostRunsWebAssembly() ? new QuickEndings(rule) : null };
  }
  return latest.quick;
}

/** For a soup of a search that the kernel leaves to `fateOf`. */
export const SLOW_EFFORT = 1 / 4;

/** What the engine remembers of other soups could tip a verdict, so it starts afresh. */
export function slowEnding(rule: BlockRule, soup: readonly SmallPoint[], effort: number): Ending {
  dropCache();
  return endingByFate(worldOfCells(rule, soup), effort);
}
