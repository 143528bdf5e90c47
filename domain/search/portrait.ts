// What lives in a rule: a quick sweep of small soups over the densities, which explosive rules can have too.
import { withNames } from '../fate/census/library-names.ts';
import type { Rule } from '../rules/rule.ts';
import { randomWorld } from '../world/soup.ts';
import { PLANE } from '../world/topology.ts';
import type { PlaneWorld } from '../world/world.ts';
import type { HaulRow } from './haul.ts';
import { searchableRule } from './searchable.ts';
import { runsOf } from './sweep/plan.ts';
import { endingOf, resultOfRun, type SweepRow } from './sweep/row.ts';
import { Tally } from './tally.ts';

/** How the soups of one density end. */
export interface DensitySample {
  readonly density: number;
  readonly soups: number;
  readonly extinct: number;
  readonly settled: number;
  /** Those that were shown to grow for ever, and those that were given up as exploding. */
  readonly growing: number;
  readonly unknown: number;
}

export interface Portrait {
  readonly samples: readonly DensitySample[];
  /** Its samples open with `densitySoupWorld`. */
  readonly census: readonly HaulRow[];
}

const DENSITIES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const SIDE = 16;
const EFFORT = 1 / 16;

/** The soup behind one of a portrait's sample ids, which are its density and its seed: `0.35#12`. */
export function densitySoupWorld(rule: Rule, id: string): PlaneWorld {
  const [density, seed] = id.split('#').map(Number);
  return randomWorld(rule, PLANE, {
    seed: seed!,
    density: density!,
    width: SIDE,
    height: SIDE,
  }) as PlaneWorld;
}

const COUNTED_AS = {
  extinct: 'extinct',
  stable: 'settled',
  growing: 'growing',
  exploded: 'growing',
  unknown: 'unknown',
} as const;

/** A portrait in the making. */
export class PortraitSweep {
  readonly rows: SweepRow[] = [];
  private readonly rule: Rule;
  private readonly tally = new Tally();

  /** Refuses a rule whose soups cannot be split into objects. */
  constructor(rule: Rule) {
    searchableRule(rule);
    this.rule = rule;
  }

  /** Runs one seed at every density, and pauses after each soup. */
  *addSeed(seed: number): Generator<void, void> {
    const soups = { rules: [this.rule], widths: [SIDE], densities: DENSITIES, effort: EFFORT };
    for (const run of runsOf({ ...soups, edges: ['plane'], from: seed, seeds: 1 })) {
      const { row, objects } = resultOfRun(run);
      this.rows.push(row);
      this.tally.addObjects(`${run.density}#${seed}`, objects);
      yield;
    }
  }

  get portrait(): Portrait {
    const samples = DENSITIES.map((density) => {
      const sample = { density, soups: 0, extinct: 0, settled: 0, growing: 0, unknown: 0 };
      for (const row of this.rows.filter((other) => other.density === density)) {
        sample.soups++;
        sample[COUNTED_AS[endingOf(row)]]++;
      }
      return sample;
    });
    return { samples, census: this.tally.findings.census.map((row) => withNames(row, this.rule)) };
  }
}
