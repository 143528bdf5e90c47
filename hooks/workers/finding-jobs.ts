import type { Rect } from '../../domain/cells/index.ts';
import { dropCache } from '../../domain/engine/index.ts';
import {
  searchCatalysts,
  searchParent,
  searchStable,
  type Catalyst,
  type ParentOptions,
  type ParentSearch,
  type StableSearch,
} from '../../domain/find/index.ts';
import type { World } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';

/** An area of a board. */
export interface Selected {
  readonly world: World;
  readonly area: Rect;
}

const REPORT_MS = 150;

/** Reports each state of a search, and gives the last. */
async function followed<State>(search: AsyncIterable<State>, context: JobContext<State>): Promise<State> {
  let state!: State;
  for await (state of search) {
    context.report(state);
    await context.yieldToOtherJobs();
  }
  return state;
}

export const jobs = {
  parent: ({ world, ...options }: ParentOptions & { world: World }, context: JobContext<ParentSearch>) =>
    followed(searchParent(world, options), context),

  stable: ({ world, area, period }: Selected & { period: number }, context: JobContext<StableSearch>) =>
    followed(searchStable(world, area, period), context),

  /** Reports them in batches, each with the index of its first, since a restarted job begins again. */
  async catalysts(
    { world, area }: Selected,
    context: JobContext<{ done: number; from: number; batch: Catalyst[] }>,
  ) {
    const found: Catalyst[] = [];
    let [from, reportedAt] = [0, performance.now()];
    function report(done: number) {
      context.report({ done, from, batch: found.slice(from) });
      [from, reportedAt] = [found.length, performance.now()];
    }
    for (const { done, catalyst } of searchCatalysts(world, area)) {
      if (catalyst) found.push(catalyst);
      if (performance.now() > reportedAt + REPORT_MS) report(done);
      await context.yieldToOtherJobs();
    }
    report(1);
  },
};

export const release = dropCache;
