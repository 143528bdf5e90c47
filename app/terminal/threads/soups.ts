import { once } from 'node:events';
import { parentPort, workerData, type Worker } from 'node:worker_threads';
import { setCacheLimit } from '../../../domain/engine/index.ts';
import type { Rule } from '../../../domain/rules/index.ts';
import {
  searchRange,
  soupsIn,
  type Haul,
  type SoupRange,
  type Symmetry,
} from '../../../domain/search/index.ts';
import { BATCH_MS, inThreads } from './pool.ts';

export interface ThreadSetup {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
  readonly effort: number;
  readonly cacheBytes: number;
}

const FIRST_BATCH = 32;

/** Hands out the soups that are left, in order. */
class Batches {
  private readonly left: SoupRange[];
  private readonly threads: number;

  constructor(ranges: readonly SoupRange[], threads: number) {
    this.left = [...ranges];
    this.threads = threads;
  }

  /** Batches shrink towards the end, so that the threads finish together. */
  take(most: number): SoupRange | undefined {
    const share = Math.max(FIRST_BATCH, Math.ceil(soupsIn(this.left) / this.threads / 2));
    const range = this.left.shift();
    if (!range) return undefined;
    const soups = Math.min(most, share, range.soups);
    if (soups < range.soups)
      this.left.unshift({ ...range, from: range.from + soups, soups: range.soups - soups });
    return { ...range, soups };
  }
}

async function keepBusy(worker: Worker, batches: Batches, signal: AbortSignal, onHaul: (haul: Haul) => void) {
  let batch = batches.take(FIRST_BATCH);
  if (batch) worker.postMessage(batch);
  while (batch) {
    const started = performance.now();
    const [haul] = (await once(worker, 'message', { signal })) as [Haul];
    const growth = Math.min(4, BATCH_MS / (performance.now() - started));
    batch = batches.take(Math.ceil(batch.soups * growth));
    if (batch) worker.postMessage(batch);
    onHaul(haul);
  }
}

/** Searches the ranges in batches, whose hauls come in any order. An abort drops the batches that are under way. */
export async function searchInThreads(
  setup: ThreadSetup,
  ranges: readonly SoupRange[],
  { threads, signal }: { threads: number; signal: AbortSignal },
  onHaul: (haul: Haul) => void,
): Promise<void> {
  const count = Math.min(threads, Math.ceil(soupsIn(ranges) / FIRST_BATCH));
  const batches = new Batches(ranges, count);
  const data = { work: 'soups', ...setup } as const;
  await inThreads(data, { threads: count, signal }, (worker) => keepBusy(worker, batches, signal, onHaul));
}

/** The work of a thread of `petri search`: it answers each range with its haul. */
export function answerRanges(): void {
  const { rule, symmetry, effort, cacheBytes } = workerData as ThreadSetup;
  setCacheLimit(cacheBytes);
  parentPort!.on('message', (range: SoupRange) =>
    parentPort!.postMessage(searchRange(rule, symmetry, range, { effort })),
  );
}
