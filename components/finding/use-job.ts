import { useCallback } from 'react';
import type { Problem, Result } from '../../domain/text/index.ts';
import { useAsync, type AsyncWork } from '../../hooks/react/index.ts';

export interface Standing<State> {
  readonly state?: State;
  readonly isOver?: boolean;
  readonly problem?: Problem;
}

export type Job<State> = (options: {
  signal: AbortSignal;
  onProgress: (state: State) => void;
}) => Promise<Result<State>>;

/** Where a worker's job stands. Make it with `useCallback`: a new one cancels the old. */
export function useJob<State>(job: Job<State>): Standing<State> {
  const work = useCallback<AsyncWork<Standing<State>>>(
    async (signal, report) => {
      const end = await job({ signal, onProgress: (state) => report({ state }) });
      return end.ok ? { state: end.value, isOver: true } : { problem: end.error, isOver: true };
    },
    [job],
  );
  return useAsync(work) ?? {};
}
