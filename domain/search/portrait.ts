// What lives in a rule: a quick look at soups of any density, which explosive rules can have too.
import type { BlockRule } from '../rules/block/block.ts';
import type { Rule } from '../rules/rule.ts';
import type { Ending } from './ending.ts';
import { summedRows, type HaulRow } from './haul.ts';
import { quickEndingsUnder, slowEnding } from './quick-ending.ts';
import { explodes, searchableRule } from './searchable.ts';
import { soupCellsAtDensity, worldOfCells } from './soup.ts';
import { Tally } from './tally.ts';

/** How some soups of one density end. The samples in its census open with `densitySoupWorld`. */
export interface DensitySample {
  readonly density: number;
  readonly soups: number;
  readonly extinct: number;
  readonly settled: number;
  /** Those that were shown to grow for ever, and those that were given up as exploding. */
  readonly growing: number;
  readonly unknown: number;
  readonly census: readonly HaulRow[];
}

const EFFORT = 1 / 64;

const cellsOf = (id: string) => soupCellsAtDensity(id, parseFloat(id));

/** The soup behind one of a portrait's sample ids, which are its density and its number: `0.35#12`. */
export const densitySoupWorld = (rule: Rule, id: string) => worldOfCells(rule, cellsOf(id));

/** Null for a soup that explodes, which is not followed any further. */
function endingOf(rule: BlockRule, id: string): Ending | null {
  const soup = cellsOf(id);
  const quick = quickEndingsUnder(rule);
  const ending = quick?.of(soup);
  if (ending) return ending;
  const exploded = quick ? quick.exploded : explodes(worldOfCells(rule, soup));
  return exploded ? null : slowEnding(rule, soup, EFFORT);
}

/** Tries the soups numbered from `from` on. `keepGoing` is asked after each. */
export function sampleDensity(
  rule: Rule,
  density: number,
  from: number,
  most: number,
  keepGoing = () => true,
): DensitySample {
  const blockRule = searchableRule(rule);
  const tally = new Tally();
  const counts = { extinct: 0, stable: 0, growing: 0, unknown: 0 };
  let soups = 0;
  while (soups < most) {
    const id = `${density}#${from + soups}`;
    const ending = endingOf(blockRule, id);
    if (ending) tally.add(id, ending);
    counts[ending?.kind ?? 'growing']++;
    soups++;
    if (!keepGoing()) break;
  }
  const { stable: settled, ...others } = counts;
  return { density, soups, settled, ...others, census: tally.findings.census };
}

/** Two samples of one density, as one. */
export const addedSamples = (a: DensitySample, b: DensitySample): DensitySample => ({
  density: a.density,
  soups: a.soups + b.soups,
  extinct: a.extinct + b.extinct,
  settled: a.settled + b.settled,
  growing: a.growing + b.growing,
  unknown: a.unknown + b.unknown,
  census: summedRows([...a.census, ...b.census]),
});
