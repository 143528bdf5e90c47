import { dropCache } from '../../domain/engine/index.ts';
import type { Rule } from '../../domain/rules/index.ts';
import {
  PortraitSweep,
  requireSearchable,
  searchRange,
  sightingIn,
  type Haul,
  type Portrait,
  type SoupRange,
  type Symmetry,
} from '../../domain/search/index.ts';
import type { PlaneWorld } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';

/** What is searched. Each of these has a haul of its own. */
export interface SearchChoice {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
}

/** Long enough to make messages cheap, and short enough for the gallery to grow smoothly. */
const BATCH_MS = 250;

const PORTRAIT_MS = 4000;
const REPORT_MS = 200;
/** For each density. The fewest are tried however long they take. */
const PORTRAIT_SOUPS = { fewest: 8, most: 500 };

export const jobs = {
  check: ({ rule, symmetry }: SearchChoice) => requireSearchable(rule, symmetry),

  /** Reports batch after batch, and never waits for the page to take one. */
  async search(
    { rule, symmetry, range }: SearchChoice & { range: SoupRange },
    context: JobContext<Haul>,
  ): Promise<void> {
    const end = range.from + range.soups;
    for (let { from } = range; from < end;) {
      const deadline = performance.now() + BATCH_MS;
      const left = { seed: range.seed, from, soups: end - from };
      const batch = searchRange(rule, symmetry, left, { keepGoing: () => performance.now() < deadline });
      context.report(batch);
      from += batch.soups;
      await context.yieldToOtherJobs();
    }
  },

  sighting: ({ soup, apgcode }: { soup: PlaneWorld; apgcode: string }) => sightingIn(soup, apgcode),

  /** Tries one more soup of each density in each round, and reports all that it has so far. The rows come last. */
  async portrait(rule: Rule, context: JobContext<Portrait>) {
    const deadline = performance.now() + PORTRAIT_MS;
    const sweep = new PortraitSweep(rule);
    let reportedAt = -Infinity;
    for (let round = 0; round < PORTRAIT_SOUPS.most; round++) {
      if (round >= PORTRAIT_SOUPS.fewest && performance.now() > deadline) break;
      for (const _ of sweep.addSeed(round)) await context.yieldToOtherJobs();
      if (performance.now() < reportedAt + REPORT_MS) continue;
      context.report(sweep.portrait);
      reportedAt = performance.now();
    }
    return { ...sweep.portrait, rows: sweep.rows };
  },
};

export const release = dropCache;
