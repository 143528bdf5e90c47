import * as v from 'valibot';
import { msg } from '../../../../domain/text/index.ts';
import { PALETTE_NAMES } from '../../../../domain/view/index.ts';
import { NO_RUNS, type LifeStore, type RunCounts } from '../../../../hooks/store/index.ts';
import { Count, storedValue } from '../../shell/storage.ts';

const StoredPreferences = v.object({
  density: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  colouring: v.picklist(['state', 'age']),
  palette: v.picklist(PALETTE_NAMES),
  gridLines: v.boolean(),
  stopWhenStable: v.boolean(),
  singleKeys: v.optional(v.boolean()),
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
  const { tally = store.getState().runCounts, ...choices } = stored.read() ?? {};
  store.setState({ ...choices, runCounts: tally });
  let storedCounts: RunCounts | undefined;
  const showStoredCounts = (runCounts: RunCounts) => {
    storedCounts = runCounts;
    store.setState({ runCounts });
  };
  const unsubscribe = store.subscribe((state, before) => {
    const save = (changes: Partial<v.InferOutput<typeof StoredPreferences>>) =>
      stored.update(changes, { ...state, tally: state.runCounts });
    if (state.runCounts !== before.runCounts && state.runCounts !== storedCounts) {
      const merged = mergedCounts(before.runCounts, state.runCounts);
      save({ tally: merged });
      showStoredCounts(merged);
    }
    for (const name of NAMES) {
      if (name !== 'tally' && state[name] !== before[name]) save({ [name]: state[name] });
    }
  });
  signal.addEventListener('abort', unsubscribe);
  stored.onChangeElsewhere((other) => showStoredCounts(other.tally), signal);
}
