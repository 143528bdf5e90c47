import type { RuleRange } from '../rules/block/between.ts';
import { LIFE } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import { EDGES, requireRunnable, runsOf, type Edges, type SweepPlan } from '../search/sweep/plan.ts';
import { resultOfRun, type SweepRow } from '../search/sweep/row.ts';
import { DEFAULT_DENSITY } from '../world/soup.ts';
import { checkChoice, checkedRule, checkEffort, checkObject, checkType } from './checks.ts';

type OneOrMore<T> = T | readonly T[];

/** Every combination of these is run. */
export interface SweepOptions {
  /** Life by default. A range stands for all the rules from its `min` to its `max`. */
  readonly rule?: OneOrMore<Rule | RuleRange>;
  readonly width: OneOrMore<number>;
  /** By default each board is square. */
  readonly height?: OneOrMore<number>;
  /** A torus by default. */
  readonly edges?: OneOrMore<Edges>;
  /** 0.35 by default. */
  readonly density?: OneOrMore<number>;
  /** The first of `randomWorld`'s seeds, which is 0 by default. */
  readonly from?: number;
  readonly seeds: number;
  /** Multiplies the work allowed for each run. 1 by default. */
  readonly effort?: number;
}

const listOf = <T>(value: OneOrMore<T>): T[] => (Array.isArray(value) ? [...(value as T[])] : [value as T]);

function numbers(name: string, value: OneOrMore<number>): number[] {
  const list = listOf(value);
  checkType(
    list.every((item) => typeof item === 'number'),
    name,
    'number | number[]',
    value,
  );
  return list;
}

const checkedRules = (item: Rule | RuleRange) =>
  'min' in Object(item)
    ? { min: checkedRule((item as RuleRange).min), max: checkedRule((item as RuleRange).max) }
    : checkedRule(item);

function* rowsOf(plan: SweepPlan) {
  for (const run of runsOf(plan)) yield resultOfRun(run).row;
}

/**
 * A row for each combination of rule, board, density and seed, as `petri sweep` writes them. Each is worked out on this
 * thread when it is asked for.
 * @example for (const row of sweep({ width: 40, density: [0.2, 0.5], seeds: 100 })) console.log(row.since)
 */
export function sweep(options: SweepOptions): Generator<SweepRow, void> {
  checkObject('options', options);
  const {
    rule = LIFE,
    width,
    height,
    edges = 'torus',
    density = DEFAULT_DENSITY,
    from = 0,
    seeds,
    effort = 1,
  } = options;
  checkType(typeof from === 'number', 'from', 'number', from);
  checkType(Number.isInteger(seeds) && seeds >= 0, 'seeds', 'integer ≥ 0', seeds);
  checkEffort(effort);
  for (const kind of listOf(edges)) checkChoice('edges', EDGES, kind);
  const plan = {
    rules: listOf(rule).map(checkedRules),
    widths: numbers('width', width),
    heights: height === undefined ? undefined : numbers('height', height),
    edges: listOf(edges),
    densities: numbers('density', density),
    from,
    seeds,
    effort,
  };
  requireRunnable(plan);
  return rowsOf(plan);
}
