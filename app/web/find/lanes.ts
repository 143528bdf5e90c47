import type { Lane } from '../../../domain/find/index.ts';
import { unwrap } from '../../../domain/text/index.ts';
import { sharedWorker } from '../../../hooks/workers/index.ts';
import type { jobs } from './lane-jobs.ts';

/** Gives the work a lane on each of so many workers, which stop when it ends. */
export async function withLanes<T>(count: number, work: (lanes: Lane[]) => Promise<T>): Promise<T> {
  const workers = Array.from({ length: count }, () =>
    sharedWorker<typeof jobs>({
      worker: async () => new (await import('./lane.worker.ts?worker&inline')).default(),
      fallback: () => import('./lane-jobs.ts'),
      cacheShare: 1 / 32,
      // It sends no message while it builds the tables of a wide search.
      timeoutMs: 60_000,
    }),
  );
  const releases = workers.map((worker) => worker.hold());
  try {
    return await work(workers.map((worker) => async (request) => unwrap(await worker.run('lane', request))));
  } finally {
    for (const release of releases) release();
  }
}
