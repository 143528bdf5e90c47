import { isBlockRule, type BlockRule } from '../rules/block.ts';
import { bornFromNothing } from '../rules/rule.ts';
import type { World } from '../world/world.ts';

/**
 * Whether the reasoning about objects, escaping ships and quadratic growth holds: the rule is a table over a
 * 3×3 block, the background is empty, and the edges are plain. Any other world gets exact repeats.
 */
export const isLifeLike = <W extends World>(world: W): world is W & { readonly rule: BlockRule } =>
  isBlockRule(world.rule) && !bornFromNothing(world.rule) && !world.topology.surface;
