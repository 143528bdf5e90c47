import { useCallback, useEffect } from 'react';
import type { Aim, Collision } from '../../domain/fate/index.ts';
import type { Result } from '../../domain/text/index.ts';
import { useAsync, type AsyncWork } from '../../hooks/react/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';

interface Collisions {
  readonly collisions: readonly Collision[];
  /** Absent while more may come. */
  readonly end?: Result<void>;
}

/** The collisions as they are found. Keep `aim` stable between renders. */
export function useCollisions(aim: Aim): Collisions {
  useEffect(() => workbenchWorker.hold(), []);
  const search = useCallback<AsyncWork<Collisions>>(
    async (signal, report) => {
      let collisions: readonly Collision[] = [];
      const end = await workbenchWorker.run('collisions', aim, {
        signal,
        onProgress({ from, batch }) {
          collisions = [...collisions.slice(0, from), ...batch];
          report({ collisions });
        },
      });
      return { collisions, end };
    },
    [aim],
  );
  return useAsync(search) ?? { collisions: [] };
}
