// Only the site's stepping worker fetches this, and only on a page that is cross-origin isolated.
import { stepBoardsOnThreads } from '../../domain/engine/index.ts';
import BandWorker from './band.worker.ts?worker&inline';

function startWorker(): Worker {
  const worker = new BandWorker();
  // The other threads take over from one that fails, so its error is no crash of the stepping worker.
  worker.addEventListener('error', (event) => event.preventDefault());
  return worker;
}

/** The threads end with the worker that started them. */
export function allowThreads(): void {
  stepBoardsOnThreads(navigator.hardwareConcurrency, startWorker);
}
