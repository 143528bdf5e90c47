import type { Haul } from '../../../domain/search/index.ts';
import type { Problem } from '../../../domain/text/index.ts';
import type { SearchChoice } from '../../workers/search-jobs.ts';
import { createSearchWorker } from '../../workers/search-worker.ts';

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
  choice: SearchChoice,
  signal: AbortSignal,
  onBatch: (haul: Haul) => void,
): Promise<Problem> {
  const worker = createSearchWorker();
  signal.addEventListener('abort', worker.hold());
  const seed = randomSeed();
  for (let from = 0; ;) {
    const batch = await worker.run('search', { ...choice, seed, from }, { signal });
    if (!batch.ok) return batch.error;
    from += batch.value.soups;
    onBatch(batch.value);
  }
}
