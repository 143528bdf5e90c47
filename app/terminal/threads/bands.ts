import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { bandAnswerer, stepBoardsOnThreads } from '../../../domain/engine/index.ts';

function startWorker(): Worker {
  const worker = new Worker(process.argv[1]!, { workerData: 'bands' });
  // The other threads take over from one that fails, and none may keep the command from ending.
  worker.on('error', () => {});
  worker.unref();
  return worker;
}

let stop: (() => void) | undefined;

/** Lets large boards run on this many threads, from now on. */
export function allowThreads(count = availableParallelism()): void {
  stop ??= stepBoardsOnThreads(count, startWorker);
}

/** The work of such a thread. */
export function answerBands(): void {
  parentPort!.on('message', bandAnswerer());
}
