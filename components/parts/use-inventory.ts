import { useCallback, useEffect, useState } from 'react';
import type { Inventory } from '../../domain/parts/index.ts';
import type { Entry } from '../../domain/patterns/index.ts';
import type { Result } from '../../domain/text/index.ts';
import type { World } from '../../domain/world/index.ts';
import { useAsync, useLife, type AsyncWork } from '../../hooks/react/index.ts';
import { partsWorker } from '../../hooks/workers/index.ts';
import { useWorldAtRest } from '../objects/use-world-at-rest.ts';

/** While someone draws or steps, the work waits for a pause. */
const DEBOUNCE_MS = 150;

/**
 * The inventory of the board as it last stood still. That of another generation of the same run stands in while a new
 * one is being taken, and `progress` then goes from 0 to 1.
 */
export function useInventory(library: readonly Entry[]): { result?: Result<Inventory>; progress?: number } {
  const world = useWorldAtRest();
  const start = useLife(({ doc }) => doc.start);
  useEffect(() => partsWorker.hold(), []);
  const take = useCallback<AsyncWork<Result<Inventory> | number>>(
    (signal, onProgress) => partsWorker.run('inventory', { world, library }, { signal, onProgress }),
    [world, library],
  );
  const latest = useAsync(take, DEBOUNCE_MS) ?? 0;
  const [kept, setKept] = useState<{ start: World; result: Result<Inventory> }>();
  if (typeof latest === 'number')
    return { result: kept?.start === start ? kept.result : undefined, progress: latest };
  if (kept?.result !== latest) setKept({ start, result: latest });
  return { result: latest };
}
