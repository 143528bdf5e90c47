import { onTestFinished } from 'vitest';
import { open } from '../../hooks/store/editing/opening.ts';
import { startClock } from '../../hooks/store/playback/clock.ts';
import { createLifeStore } from '../../hooks/store/state.ts';

/** A store with its clock running for the length of the test. Without workers, it steps on this thread. */
export function storeWith(world, state = {}) {
  const store = createLifeStore();
  open(store, { start: world });
  store.setState({ past: [], ...state });
  onTestFinished(startClock(store));
  return store;
}

export const until = (store, holds) =>
  new Promise((resolve) => {
    const look = () => {
      if (!holds(store.getState())) return;
      unsubscribe();
      resolve(store.getState());
    };
    const unsubscribe = store.subscribe(look);
    look();
  });

export const arrival = (store) => until(store, ({ jump }) => jump === null);
