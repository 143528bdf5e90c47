import { mayUseThreads } from '../../domain/engine/index.ts';
import { serveInWorker } from './serve.ts';
import { jobs } from './stepper-jobs.ts';

let threads: Promise<void> | undefined;

/** Threads need shared memory, and so an isolated page. The package's inline worker does without them. */
const step: typeof jobs.step = (slice, context) => {
  if (import.meta.env.PETRI_SITE && crossOriginIsolated && slice.world && mayUseThreads(slice.world)) {
    threads ??= import('./band-threads.ts').then(
      (fetched) => fetched.allowThreads(),
      // Boards carry on with one thread.
      () => {},
    );
  }
  return jobs.step(slice, context);
};

serveInWorker({ ...jobs, step });
