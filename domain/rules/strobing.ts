import { countBits } from '../cells/bits.ts';
import { isBlockRule, type BlockRule } from './block.ts';
import { bornFromNothing, type Rule } from './rule.ts';

/** The share of live cells after one generation, if they were scattered at random. */
const nextDensity = ({ table }: BlockRule, density: number) =>
  table.reduce(
    (sum, lives, block) =>
      sum + lives * density ** countBits(block) * (1 - density) ** (9 - countBits(block)),
    0,
  );

/** Whether a rule flashes large areas between dark and light, as B0 without S8 does to empty space. */
export function strobes(rule: Rule): boolean {
  if (!isBlockRule(rule)) return bornFromNothing(rule);
  if (rule.table[0] && !rule.table[511]) return true;
  if (rule.states > 2) return false;
  let density = 0.35;
  for (let i = 0; i < 12; i++) density = nextDensity(rule, density);
  const next = nextDensity(rule, density);
  return Math.abs(next - density) > 0.25;
}
