import { useEffect, useMemo, useState } from 'react';
import { createDebouncer } from '../store/background.ts';

/** Work that ends with a value. It may `report` earlier ones, and should stop when the signal is aborted. */
export type AsyncWork<T> = (signal: AbortSignal, report: (value: T) => void) => Promise<T>;

/**
 * Runs work after a delay, and gives its latest value. Make the work with `useCallback`: a new one cancels the old,
 * whose value is dropped.
 */
export function useAsync<T>(work: AsyncWork<T>, delay = 0): T | undefined {
  const [latest, setLatest] = useState<{ work: AsyncWork<T>; value: T }>();
  useEffect(() => {
    const running = createDebouncer();
    running.restart(async (signal) => {
      const report = (value: T) => {
        if (!signal.aborted) setLatest({ work, value });
      };
      report(await work(signal, report));
    }, delay);
    return running.cancel;
  }, [work, delay]);
  return latest?.work === work ? latest.value : undefined;
}

/** What a function gives, at once or later. Empty while it waits, and `failed` if it rejects. Keep it stable. */
export function useFetched<T>(get?: () => T | Promise<T>): { value?: T; failed?: boolean } {
  const given = useMemo(() => get?.(), [get]);
  const [settled, setSettled] = useState<{ given: unknown; value?: T; failed?: boolean }>();
  useEffect(() => {
    if (!(given instanceof Promise)) return undefined;
    let isWanted = true;
    given.then(
      (value: T) => isWanted && setSettled({ given, value }),
      () => isWanted && setSettled({ given, failed: true }),
    );
    return () => void (isWanted = false);
  }, [given]);
  if (!(given instanceof Promise)) return { value: given };
  return settled?.given === given ? settled : {};
}
