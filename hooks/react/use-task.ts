import { useEffect, useState } from 'react';

/** Work that ends with a value. It may `report` earlier ones, and should stop when the signal is aborted. */
export type Task<T> = (signal: AbortSignal, report: (value: T) => void) => Promise<T>;

/**
 * Runs a task after a delay, and gives its latest value. Make the task with `useCallback`: a new one cancels the old,
 * whose value is dropped.
 */
export function useTask<T>(task: Task<T>, delay = 0): T | undefined {
  const [latest, setLatest] = useState<{ task: Task<T>; value: T }>();
  useEffect(() => {
    const running = new AbortController();
    const report = (value: T) => {
      if (!running.signal.aborted) setLatest({ task, value });
    };
    const timer = setTimeout(() => void task(running.signal, report).then(report), delay);
    return () => {
      clearTimeout(timer);
      running.abort();
    };
  }, [task, delay]);
  return latest?.task === task ? latest.value : undefined;
}
