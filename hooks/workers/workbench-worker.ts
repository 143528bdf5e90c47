import { sharedWorker } from './shared-worker.ts';
import type { jobs } from './workbench-jobs.ts';

/** Identifies objects and tries placements. It is fetched when first asked, and never waits for the board's own fate. */
export const workbenchWorker = /* @__PURE__ */ sharedWorker<typeof jobs>({
  async worker() {
    const { default: WorkbenchWorker } = await import('./workbench.worker.ts?worker&inline');
    return new WorkbenchWorker();
  },
  fallback: () => import('./workbench-jobs.ts'),
  cacheShare: 1 / 8,
});
