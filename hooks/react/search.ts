import { createContext, useContext, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Rule } from '../../domain/rules/index.ts';
import type { DensitySample, Sighting } from '../../domain/search/index.ts';
import type { Problem, Result } from '../../domain/text/index.ts';
import type { PlaneWorld } from '../../domain/world/index.ts';
import type { SearchState, SearchStore } from '../store/search/store.ts';
import { createSearchWorker } from '../workers/search-worker.ts';

export const SearchContext = createContext<SearchStore | null>(null);

/** Select a field or a primitive, and never a new object. */
export const useSearch = <T>(select: (state: SearchState) => T): T =>
  useStore(useContext(SearchContext)!, select);

/** Where a soup leaves an object. Undefined while that is being worked out, and without an apgcode. */
export function useSighting(soup: PlaneWorld, apgcode?: string): Result<Sighting | null> | undefined {
  const [answer, setAnswer] = useState<{ soup: PlaneWorld; result: Result<Sighting | null> }>();
  useEffect(() => {
    if (!apgcode) return;
    const asking = new AbortController();
    void createSearchWorker()
      .run('sighting', { soup, apgcode }, { signal: asking.signal })
      .then((result) => setAnswer({ soup, result }));
    return () => asking.abort();
  }, [soup, apgcode]);
  return answer?.soup === soup ? answer.result : undefined;
}

interface Portrait {
  readonly samples: readonly DensitySample[];
  readonly done: boolean;
  readonly refusal?: Problem;
}

/** How a rule's soups end at each density. It fills in over a few seconds. */
export function usePortrait(rule: Rule): Portrait {
  const [portrait, setPortrait] = useState<Portrait>({ samples: [], done: false });
  useEffect(() => {
    const asking = new AbortController();
    const onProgress = (samples: DensitySample[]) => setPortrait({ samples, done: false });
    void createSearchWorker()
      .run('portrait', rule, { signal: asking.signal, onProgress })
      .then((result) =>
        setPortrait(
          result.ok
            ? { samples: result.value, done: true }
            : { samples: [], done: true, refusal: result.error },
        ),
      );
    return () => asking.abort();
  }, [rule]);
  return portrait;
}
