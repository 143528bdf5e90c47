import { parentPort, workerData } from 'node:worker_threads';
import { setCacheLimit } from '../../domain/engine/index.ts';
import { searchRange, type SoupRange } from '../../domain/search/index.ts';
import type { ThreadSetup } from './search-threads.ts';

/** The work of a thread of `petri search`: it answers each range with its haul. */
export function answerRanges(): void {
  const { rule, symmetry, cacheBytes } = workerData as ThreadSetup;
  setCacheLimit(cacheBytes);
  parentPort!.on('message', (range: SoupRange) =>
    parentPort!.postMessage(searchRange(rule, symmetry, range)),
  );
}
