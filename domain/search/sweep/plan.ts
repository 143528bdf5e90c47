// A sweep runs random cells under every combination of some settings.
import { rulesBetween, type RuleRange } from '../../rules/block/between.ts';
import type { Rule } from '../../rules/rule.ts';
import { soupGrid } from '../../world/soup.ts';
import { finiteTopology, PLANE, type Topology } from '../../world/topology.ts';
import { checkBoardSize, emptyWorld } from '../../world/world.ts';

export const EDGES = ['torus', 'walls', 'plane'] as const;
export type Edges = (typeof EDGES)[number];

export interface SweepPlan {
  readonly rules: readonly (Rule | RuleRange)[];
  readonly widths: readonly number[];
  /** Left out for squares. */
  readonly heights?: readonly number[];
  readonly edges: readonly Edges[];
  readonly densities: readonly number[];
  /** The first seed, and how many. */
  readonly from: number;
  readonly seeds: number;
  readonly effort: number;
}

/** One start, and how hard to look for its end. On the plane, the size is that of the block of random cells. */
export interface Run {
  readonly rule: Rule;
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  readonly density: number;
  readonly seed: number;
  readonly effort: number;
}

export const topologyOf = ({ edges, width, height }: Pick<Run, 'edges' | 'width' | 'height'>): Topology =>
  edges === 'plane' ? PLANE : finiteTopology(edges, width, height);

const distinct = <T>(values: readonly T[]) => [...new Set(values)];

const rulesIn = (item: Rule | RuleRange) =>
  'min' in item ? rulesBetween(item) : { count: 1, at: () => item };

function* eachRule(plan: SweepPlan): Generator<Rule> {
  const seen = new Set<string>();
  for (const { count, at } of plan.rules.map(rulesIn)) {
    for (let index = 0; index < count; index++) {
      const rule = at(index);
      if (!seen.has(rule.notation)) yield rule;
      seen.add(rule.notation);
    }
  }
}

function* eachBoard({ widths, heights, edges: kinds }: SweepPlan) {
  for (const edges of distinct(kinds)) {
    for (const width of distinct(widths)) {
      for (const height of distinct(heights ?? [width])) yield { width, height, edges };
    }
  }
}

/** How many runs a plan has at most: a rule that is in two of its ranges is run only once. */
export function runCount({ rules, widths, heights, edges, densities, seeds }: SweepPlan): number {
  const lists: (readonly unknown[])[] = [widths, heights ?? ['square'], edges, densities];
  const ruleCount = rules.reduce((sum, item) => sum + rulesIn(item).count, 0);
  return lists.reduce((count, list) => count * distinct(list).length, ruleCount * seeds);
}

/** Throws the refusal that any of the runs would meet, so that a long sweep cannot fail half-way. */
export function requireRunnable(plan: SweepPlan): void {
  const { widths, heights = widths, from, seeds } = plan;
  const cell = { seed: from, density: 0, width: 1, height: 1 };
  for (const density of plan.densities) soupGrid({ ...cell, density });
  soupGrid({ ...cell, seed: from + Math.max(0, seeds - 1) });
  for (const width of widths) soupGrid({ ...cell, width });
  for (const height of heights) soupGrid({ ...cell, height });
  const largest = finiteTopology('walls', Math.max(1, ...widths), Math.max(1, ...heights));
  for (const { count, at } of plan.rules.map(rulesIn)) {
    const rule = at(count - 1);
    checkBoardSize(rule, largest);
    if (plan.edges.includes('plane')) emptyWorld(rule, PLANE);
  }
}

/** The rule changes least often, because each has its kernels to compile, and the seed most. */
export function* runsOf(plan: SweepPlan): Generator<Run, void> {
  const { from, seeds, effort } = plan;
  for (const rule of eachRule(plan)) {
    for (const board of eachBoard(plan)) {
      for (const density of distinct(plan.densities)) {
        for (let seed = from; seed < from + seeds; seed++) yield { rule, ...board, density, seed, effort };
      }
    }
  }
}
