import { Worker } from 'node:worker_threads';

/** Long enough to make messages cheap, and short enough that Ctrl-C loses little. */
export const BATCH_MS = 250;

/** Starts threads of this command, and ends them when `keepBusy` has finished with each, or on an abort. */
export async function inThreads(
  workerData: { readonly work: 'soups' | 'sweep' },
  { threads, signal }: { threads: number; signal: AbortSignal },
  keepBusy: (worker: Worker) => Promise<void>,
): Promise<void> {
  const workers = Array.from({ length: threads }, () => new Worker(process.argv[1]!, { workerData }));
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
