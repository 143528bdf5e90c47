import type { jobs } from './analyst-jobs.ts';
import AnalystWorker from './analyst.worker.ts?worker&inline';
import { sharedWorker } from './shared-worker.ts';

/** A second worker for fates and figures, so that playback never waits for them. */
export const analyst = /* @__PURE__ */ sharedWorker<typeof jobs>({
  worker: () => new AnalystWorker(),
  fallback: () => import('./analyst-jobs.ts'),
  cacheShare: 1 / 4,
});
