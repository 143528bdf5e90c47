import { useCallback } from 'react';
import { cycleOf, MAX_FRAMES, periodBehindShips, type Repetition } from '../../../../domain/view/index.ts';
import { useLife, useLifeStore, useAsync } from '../../../../hooks/react/index.ts';
import { chosenLoop } from '../../../../hooks/store/index.ts';
import { findGifCycle, isSteered } from './gif.ts';

/** How the picture in a GIF would repeat. For a gun that takes a search. */
export function useCycle(): { cycle?: Repetition; searching: boolean } {
  const store = useLifeStore();
  const verdict = useLife(({ fateSearch }) => fateSearch.fate?.verdict);
  const world = useLife((state) => state.world);
  // The GIF's camera keeps pace with a ship only where the author has not said otherwise.
  const isFramedStill = useLife(
    (state) => (isSteered(state) || typeof chosenLoop(state) === 'object') && !state.track?.velocity,
  );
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
  const found = useAsync(search);

  const whole = cycleOf(verdict);
  if (!needsSearch)
    return { cycle: isFramedStill && (whole?.dx || whole?.dy) ? undefined : whole, searching: false };
  return found ?? { searching: true };
}
