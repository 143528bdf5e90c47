import { useEffect, useState } from 'react';
import { cycleOf, MAX_FRAMES, periodBehindShips, type Cycle } from '../../../../domain/view/index.ts';
import { useLife, useLifeStore } from '../../../../hooks/react/index.ts';
import { findGifCycle } from './gif.ts';

/** How the picture in a GIF would repeat. For a gun that takes a search. */
export function useCycle(): { cycle?: Cycle; searching: boolean } {
  const store = useLifeStore();
  const verdict = useLife(({ fateSearch }) => fateSearch.fate?.verdict);
  const world = useLife((state) => state.world);
  const period = periodBehindShips(verdict, world.generation);
  const needsSearch = period !== undefined && period <= MAX_FRAMES;
  const [found, setFound] = useState<{ world: typeof world; cycle?: Cycle }>();
  useEffect(() => {
    if (!needsSearch) return;
    const search = new AbortController();
    // If the engine refuses, making the GIF will say why.
    void findGifCycle(store.getState(), period, search.signal)
      .catch(() => undefined)
      .then((cycle) => search.signal.aborted || setFound({ world, cycle }));
    return () => search.abort();
  }, [store, world, period, needsSearch]);
  if (!needsSearch) return { cycle: cycleOf(verdict), searching: false };
  return found?.world === world ? { cycle: found.cycle, searching: false } : { searching: true };
}
