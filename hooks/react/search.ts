import { createContext, useCallback, useContext } from 'react';
import { useStore } from 'zustand';
import type { Rule } from '../../domain/rules/index.ts';
import type { DensitySample, Sighting } from '../../domain/search/index.ts';
import type { Problem, Result } from '../../domain/text/index.ts';
import type { PlaneWorld } from '../../domain/world/index.ts';
import type { SearchState, SearchStore } from '../store/search/store.ts';
import { createSearchWorker } from '../workers/workers.ts';
import { useAsync, type AsyncWork } from './use-async.ts';

export const SearchContext = createContext<SearchStore | null>(null);

/** Select a field or a primitive, and never a new object. */
export const useSearch = <T>(select: (state: SearchState) => T): T =>
  useStore(useContext(SearchContext)!, select);

/** Where a soup leaves an object. Undefined while that is being worked out. */
export const useSighting = (soup: PlaneWorld, apgcode: string): Result<Sighting | null> | undefined =>
  useAsync(
    useCallback(
      (signal: AbortSignal) => createSearchWorker().run('sighting', { soup, apgcode }, { signal }),
      [soup, apgcode],
    ),
  );

interface Portrait {
  readonly samples: readonly DensitySample[];
  readonly done: boolean;
  readonly refusal?: Problem;
}

/** How a rule's soups end at each density. It fills in over a few seconds. */
export function usePortrait(rule: Rule): Portrait {
  const sample = useCallback<AsyncWork<Portrait>>(
    async (signal, report) => {
      const onProgress = (samples: DensitySample[]) => report({ samples, done: false });
      const result = await createSearchWorker().run('portrait', rule, { signal, onProgress });
      return result.ok
        ? { samples: result.value, done: true }
        : { samples: [], done: true, refusal: result.error };
    },
    [rule],
  );
  return useAsync(sample) ?? { samples: [], done: false };
}
