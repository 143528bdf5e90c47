import type { Haul } from '../../../domain/search/index.ts';
import type { Problem } from '../../../domain/text/index.ts';
import type { SearchChoice } from '../../workers/search-jobs.ts';
import type { SearchWorker } from '../../workers/search-worker.ts';

/** It ends in a character that is no digit, so that no soup id belongs to two seeds. */
function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `p_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}_`;
}

/**
 * Searches on one core until the signal stops it, and resolves only if it fails. Each call has a new seed, so cores,
 * tabs and earlier visits never meet the same soup, and need not agree on anything.
 */
export async function searchOnCore(
  worker: SearchWorker,
  choice: SearchChoice,
  signal: AbortSignal,
  onBatch: (haul: Haul) => void,
): Promise<Problem> {
  let reached = 0;
  const onProgress = (batch: Haul) => {
    const { from, soups } = batch.ranges[0]!;
    // A worker that is restarted after a crash begins again at soup 0.
    if (from < reached) return;
    reached = from + soups;
    onBatch(batch);
  };
  const result = await worker.run('search', { ...choice, seed: randomSeed() }, { signal, onProgress });
  return result.ok ? result.value : result.error;
}
