import { dropCache } from '../../domain/engine/index.ts';
import { takeInventory } from '../../domain/parts/index.ts';
import type { Entry } from '../../domain/patterns/index.ts';
import type { World } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';

/** Progress is reported in steps of this share. */
const REPORTED = 0.04;

export const jobs = {
  async inventory(
    { world, library }: { world: World; library: readonly Entry[] },
    { report, yieldToOtherJobs }: JobContext<number>,
  ) {
    const work = takeInventory(world, library);
    for (let reported = 0; ; await yieldToOtherJobs()) {
      const step = work.next();
      if (step.done) return step.value;
      if (step.value < reported + REPORTED) continue;
      reported = step.value;
      report(reported);
    }
  },
};

export const release = dropCache;
