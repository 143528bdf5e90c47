// For work that follows a store in the background.
import type { LifeStore } from './state.ts';

/** Runs work after a delay. New work cancels the work before it, whether that has begun or not. */
export function createDebouncer() {
  let latest: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    latest?.abort();
    clearTimeout(timer);
  }

  function restart(work: (signal: AbortSignal) => unknown, delay: number): void {
    cancel();
    latest = new AbortController();
    timer = setTimeout(work, delay, latest.signal);
  }

  return { restart, cancel };
}

/** Lets many callers share what `start` begins for a store. It stops when the last of them has released it. */
export function oncePerStore<Options extends unknown[]>(
  start: (store: LifeStore, ...options: Options) => () => void,
): typeof start {
  const running = new WeakMap<LifeStore, { users: number; stop: () => void }>();
  return (store, ...options) => {
    const entry = running.get(store) ?? { users: 0, stop: start(store, ...options) };
    running.set(store, entry);
    entry.users++;
    return () => {
      entry.users--;
      if (entry.users > 0) return;
      running.delete(store);
      entry.stop();
    };
  };
}
