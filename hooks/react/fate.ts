import { useEffect } from 'react';
import type { Fate } from '../../domain/fate/index.ts';
import { watchAnalysis } from '../store/analysis.ts';
import { useLife, useLifeStore } from './context.ts';

/** Keeps the analysis running for as long as the component is mounted. */
export function useAnalysis(): void {
  const store = useLifeStore();
  useEffect(() => watchAnalysis(store), [store]);
}

/**
 * How the board of the surrounding `LifeProvider` ends; undefined while that is being worked out.
 * @example const kind = useFate()?.verdict.kind;
 */
export function useFate(): Fate | undefined {
  useAnalysis();
  return useLife(({ fateSearch }) => fateSearch.fate);
}
