import { createContext, useCallback, useContext } from 'react';
import { useStore } from 'zustand';
import type { Rule } from '../../domain/rules/index.ts';
import type { Portrait, Sighting, SweepRow } from '../../domain/search/index.ts';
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

interface PortraitState extends Portrait {
  /** A row for each soup, once the portrait is done. */
  readonly rows?: readonly SweepRow[];
  readonly refusal?: Problem;
}

const BLANK: Portrait = { samples: [], census: [] };

/** How a rule's soups end at each density. It fills in over a few seconds. */
export function usePortrait(rule: Rule): PortraitState {
  const sample = useCallback<AsyncWork<PortraitState>>(
    async (signal, report) => {
      const result = await createSearchWorker().run('portrait', rule, { signal, onProgress: report });
      return result.ok ? result.value : { ...BLANK, refusal: result.error };
    },
    [rule],
  );
  return useAsync(sample) ?? BLANK;
}
