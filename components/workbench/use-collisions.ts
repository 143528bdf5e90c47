import { useCallback, useEffect } from 'react';
import { withFetchedNames, type Aim, type Collision } from '../../domain/fate/index.ts';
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
      // A batch may have to wait for its names, and the next must not overtake it.
      let found = Promise.resolve<readonly Collision[]>([]);
      const end = await workbenchWorker.run('collisions', aim, {
        signal,
        onProgress({ from, batch }) {
          found = found.then(async (earlier) => {
            const named = await Promise.all(batch.map((one) => withFetchedNames(one, aim.target.rule)));
            const collisions = [...earlier.slice(0, from), ...named];
            report({ collisions });
            return collisions;
          });
        },
      });
      return { collisions: await found, end };
    },
    [aim],
  );
  return useAsync(search) ?? { collisions: [] };
}
