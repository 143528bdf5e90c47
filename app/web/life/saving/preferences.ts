import * as v from 'valibot';
import { msg } from '../../../../domain/text/index.ts';
import { PALETTE_NAMES } from '../../../../domain/view/index.ts';
import { NO_RUNS, type LifeState, type LifeStore, type RunCounts } from '../../../../hooks/store/index.ts';
import { Count, storedValue } from '../../shell/storage.ts';

const StoredPreferences = v.object({
  density: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  colouring: v.picklist(['state', 'age']),
  palette: v.picklist(PALETTE_NAMES),
  gridLines: v.boolean(),
  stopWhenStable: v.boolean(),
  singleKeys: v.optional(v.boolean()),
  showsDetails: v.optional(v.boolean()),
  /** The store's `usualSpeed`. */
  speed: v.union([v.picklist(['max', 'exponential']), v.pipe(v.number(), v.gtValue(0))]),
  /** The store's `runCounts`. */
  tally: v.object({ extinct: Count, stable: Count, growing: Count }),
});

const NAMES = v.keyof(StoredPreferences).options;

const stored = storedValue({
  key: 'petri.preferences',
  version: 1,
  title: msg('Board preferences'),
  schema: StoredPreferences,
});

const storedFormOf = (state: LifeState) => ({ ...state, speed: state.usualSpeed, tally: state.runCounts });

/** All tabs add to the same counts, and a tab that was asleep has missed some. */
function mergedCounts(before: RunCounts, after: RunCounts): RunCounts {
  if (after === NO_RUNS) return { ...after };
  const saved = stored.read()?.tally ?? before;
  // If storage has refused a write, this tab's count is the higher.
  const count = (kind: keyof RunCounts) => Math.max(after[kind], saved[kind] + after[kind] - before[kind]);
  return { extinct: count('extinct'), stable: count('stable'), growing: count('growing') };
}

/** Restores the preferences, and saves each change until the signal is aborted. */
export function persistPreferences(store: LifeStore, signal: AbortSignal): void {
  const found = stored.read();
  if (found) {
    const { tally, ...choices } = found;
    store.setState({ ...choices, usualSpeed: choices.speed, runCounts: tally });
  }
  let storedCounts: RunCounts | undefined;
  const showStoredCounts = (runCounts: RunCounts) => {
    storedCounts = runCounts;
    store.setState({ runCounts });
  };
  const unsubscribe = store.subscribe((state, previous) => {
    const [now, before] = [storedFormOf(state), storedFormOf(previous)];
    if (now.tally !== before.tally && now.tally !== storedCounts) {
      const merged = mergedCounts(before.tally, now.tally);
      stored.update({ tally: merged }, now);
      showStoredCounts(merged);
    }
    for (const name of NAMES) {
      if (name !== 'tally' && now[name] !== before[name]) stored.update({ [name]: now[name] }, now);
    }
  });
  signal.addEventListener('abort', unsubscribe);
  stored.onChangeElsewhere((other) => showStoredCounts(other.tally), signal);
}
