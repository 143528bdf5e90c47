import { useCallback } from 'react';
import { cycleOf, MAX_FRAMES, periodBehindShips, type Cycle } from '../../../../domain/view/index.ts';
import { useLife, useLifeStore, useTask } from '../../../../hooks/react/index.ts';
import { findGifCycle } from './gif.ts';

/** How the picture in a GIF would repeat. For a gun that takes a search. */
export function useCycle(): { cycle?: Cycle; searching: boolean } {
  const store = useLifeStore();
  const verdict = useLife(({ fateSearch }) => fateSearch.fate?.verdict);
  const world = useLife((state) => state.world);
  const period = periodBehindShips(verdict, world.generation);
  const needsSearch = period !== undefined && period <= MAX_FRAMES;
  const search = useCallback(
    async (signal: AbortSignal) => {
      if (!needsSearch) return undefined;
      // If the engine refuses, making the GIF will say why.
      const cycle = await findGifCycle({ ...store.getState(), world }, period, signal).catch(() => undefined);
      return { cycle, searching: false };
    },
    [store, world, period, needsSearch],
  );
  const found = useTask(search);

  if (!needsSearch) return { cycle: cycleOf(verdict), searching: false };
  return found ?? { searching: true };
}
