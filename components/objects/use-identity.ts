import { useEffect, useState } from 'react';
import type { Identity } from '../../domain/fate/index.ts';
import type { Result } from '../../domain/text/index.ts';
import type { World } from '../../domain/world/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';

/** A selection that is being dragged changes with every cell, so the work waits for a pause. */
const DEBOUNCE_MS = 60;

/** Undefined while it is being worked out. Keep `world` stable between renders. */
export function useIdentity(world: World, effort: number): Result<Identity> | undefined {
  const [answer, setAnswer] = useState<{ world: World; effort: number; result: Result<Identity> }>();
  useEffect(() => workbenchWorker.hold(), []);
  useEffect(() => {
    const asking = new AbortController();
    const ask = async () => {
      const result = await workbenchWorker.run('identify', { world, effort }, { signal: asking.signal });
      setAnswer({ world, effort, result });
    };
    const debounce = setTimeout(() => void ask(), DEBOUNCE_MS);
    return () => {
      clearTimeout(debounce);
      asking.abort();
    };
  }, [world, effort]);
  return answer?.world === world && answer.effort === effort ? answer.result : undefined;
}
