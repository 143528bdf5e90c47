import { useEffect, useState } from 'react';
import { createLatestTask } from '../store/latest-task.ts';

/** Work that ends with a value. It may `report` earlier ones, and should stop when the signal is aborted. */
export type Task<T> = (signal: AbortSignal, report: (value: T) => void) => Promise<T>;

/**
 * Runs a task after a delay, and gives its latest value. Make the task with `useCallback`: a new one cancels the old,
 * whose value is dropped.
 */
export function useTask<T>(task: Task<T>, delay = 0): T | undefined {
  const [latest, setLatest] = useState<{ task: Task<T>; value: T }>();
  useEffect(() => {
    const running = createLatestTask();
    running.restart(async (signal) => {
      const report = (value: T) => {
        if (!signal.aborted) setLatest({ task, value });
      };
      report(await task(signal, report));
    }, delay);
    return running.cancel;
  }, [task, delay]);
  return latest?.task === task ? latest.value : undefined;
}
