import { useEffect, useState } from 'react';
import type { Aim, Collision } from '../../domain/fate/index.ts';
import type { Result } from '../../domain/text/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';

interface Found {
  readonly collisions: readonly Collision[];
  /** Absent while more may come. */
  readonly end?: Result<void>;
}

/** The collisions as they are found. Keep `aim` stable between renders. */
export function useCollisions(aim: Aim): Found {
  const [found, setFound] = useState<Found & { aim: Aim }>();
  useEffect(() => workbenchWorker.hold(), []);
  useEffect(() => {
    const asking = new AbortController();
    let collisions: readonly Collision[] = [];
    const running = workbenchWorker.run('collisions', aim, {
      signal: asking.signal,
      onProgress({ from, batch }) {
        collisions = [...collisions.slice(0, from), ...batch];
        setFound({ aim, collisions });
      },
    });
    void running.then((end) => setFound({ aim, collisions, end }));
    return () => asking.abort();
  }, [aim]);
  return found?.aim === aim ? found : { collisions: [] };
}
