import { useCallback, useEffect } from 'react';
import type { Identity } from '../../domain/fate/index.ts';
import type { Result } from '../../domain/text/index.ts';
import type { World } from '../../domain/world/index.ts';
import { useTask } from '../../hooks/react/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';

/** A selection that is being dragged changes with every cell, so the work waits for a pause. */
const DEBOUNCE_MS = 60;

/** Undefined while it is being worked out. Keep `world` stable between renders. */
export function useIdentity(world: World, effort: number): Result<Identity> | undefined {
  useEffect(() => workbenchWorker.hold(), []);
  const identify = useCallback(
    (signal: AbortSignal) => workbenchWorker.run('identify', { world, effort }, { signal }),
    [world, effort],
  );
  return useTask(identify, DEBOUNCE_MS);
}
