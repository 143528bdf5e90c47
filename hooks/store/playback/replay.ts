import type { LifeStore } from '../state.ts';
import { goTo } from './commands.ts';

const STEP_MS = 80;
/** The first generation is held for this many steps, so that the eye can find what is about to happen. */
const LEAD_IN = 8;

/**
 * Shows each generation from one to another, and stops there. It leaves the user's speed and loop alone, and gives way
 * as soon as the user plays, steps or edits. Returns the function that ends it, without a call to `onEnd`.
 */
export function replay(store: LifeStore, from: bigint, to: bigint, onEnd?: () => void): () => void {
  const { start } = store.getState().doc;
  let wanted = from;
  let held = 0;
  goTo(store, from);
  const timer = setInterval(() => {
    const { doc, world, running, jump } = store.getState();
    const isOurs = doc.start === start && !running && (jump?.target ?? world.generation) === wanted;
    if (isOurs && (jump || held++ < LEAD_IN)) return;
    if (isOurs && wanted < to) return goTo(store, ++wanted);
    clearInterval(timer);
    onEnd?.();
  }, STEP_MS);
  return () => clearInterval(timer);
}
