import type { jobs } from './search-jobs.ts';
import { sharedWorker } from './shared-worker.ts';

/** A search has one of these on each of its cores. It stops as soon as its jobs are cancelled, even in the middle of a soup. */
export const createSearchWorker = (cores = 1) =>
  sharedWorker<typeof jobs>({
    async worker() {
      const { default: SearchWorker } = await import('./search.worker.ts?worker&inline');
      return new SearchWorker();
    },
    fallback: () => import('./search-jobs.ts'),
    cacheShare: Math.min(1 / 8, 1 / cores),
    // A hard soup is followed to its end without a word.
    timeoutMs: 60_000,
  });

export type SearchWorker = ReturnType<typeof createSearchWorker>;
