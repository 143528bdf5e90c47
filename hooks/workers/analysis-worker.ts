import type { jobs } from './analysis-jobs.ts';
import AnalysisWorker from './analysis.worker.ts?worker&inline';
import { sharedWorker } from './shared-worker.ts';

/** A second worker for fates and figures, so that playback never waits for them. */
export const analysisWorker = /* @__PURE__ */ sharedWorker<typeof jobs>({
  worker: () => new AnalysisWorker(),
  fallback: () => import('./analysis-jobs.ts'),
  cacheShare: 1 / 4,
});
