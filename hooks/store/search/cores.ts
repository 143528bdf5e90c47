import { SOUP_LIMIT, type Haul, type SoupRange } from '../../../domain/search/index.ts';
import type { Problem } from '../../../domain/text/index.ts';
import type { SearchChoice } from '../../workers/search-jobs.ts';
import { createSearchWorker, type SearchWorker } from '../../workers/workers.ts';

/** It ends in `_`, because a soup's id is its seed and a number: the seeds `a1` and `a` would share the soup `a12`. */
function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `p_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}_`;
}

/** With a new seed, cores, tabs and earlier visits never meet the same soup, and need not agree on anything. */
export const freshSoups = (): SoupRange => ({ seed: randomSeed(), from: 0, soups: SOUP_LIMIT });

/** Resolves at the end of the range, or with the problem if it fails. Once the signal stops it, it never does. */
export async function searchOnCore(
  worker: SearchWorker,
  job: SearchChoice & { range: SoupRange },
  signal: AbortSignal,
  onBatch: (haul: Haul) => void,
): Promise<Problem | undefined> {
  let reached = 0;
  const onProgress = (batch: Haul) => {
    const { from, soups } = batch.ranges[0]!;
    // A worker that is restarted after a crash begins the range again.
    if (from < reached) return;
    reached = from + soups;
    onBatch(batch);
  };
  const result = await worker.run('search', job, { signal, onProgress });
  return result.ok ? undefined : result.error;
}

/** Searches these very soups, with an equal share of each range for each core. */
export async function searchRanges(
  { ranges, cores, ...choice }: SearchChoice & { ranges: readonly SoupRange[]; cores: number },
  signal: AbortSignal,
  onBatch: (haul: Haul) => void,
): Promise<Problem | undefined> {
  async function searchShare(core: number) {
    const worker = createSearchWorker(cores);
    signal.addEventListener('abort', worker.hold());
    for (const { seed, from, soups } of ranges) {
      const startOf = (share: number) => from + Math.floor((soups * share) / cores);
      const range = { seed, from: startOf(core), soups: startOf(core + 1) - startOf(core) };
      const problem = await searchOnCore(worker, { ...choice, range }, signal, onBatch);
      if (problem) return problem;
    }
    return undefined;
  }
  const problems = await Promise.all(Array.from({ length: cores }, (_, core) => searchShare(core)));
  return problems.find(Boolean);
}

const WINDOW_MS = 5000;

/** Soups a second, over the last few seconds. Times are in milliseconds. */
export class RateMeter {
  private readonly totals: { at: number; soups: number }[];

  constructor(startedAt: number) {
    this.totals = [{ at: startedAt, soups: 0 }];
  }

  add(soups: number, at: number): void {
    this.totals.push({ at, soups: this.totals.at(-1)!.soups + soups });
    while (at - this.totals[1]!.at > WINDOW_MS) this.totals.shift();
  }

  get rate(): number | null {
    const [first, last] = [this.totals[0]!, this.totals.at(-1)!];
    return last.at > first.at ? (1000 * (last.soups - first.soups)) / (last.at - first.at) : null;
  }
}
