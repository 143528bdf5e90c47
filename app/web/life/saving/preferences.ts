import * as v from 'valibot';
import { msg } from '../../../../domain/text/index.ts';
import { PALETTE_NAMES } from '../../../../domain/view/index.ts';
import { NO_RUNS, type LifeStore, type Tally } from '../../../../hooks/store/index.ts';
import { Count, storedValue } from '../../shell/storage.ts';

const Preferences = v.object({
  density: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  colouring: v.picklist(['state', 'age']),
  palette: v.picklist(PALETTE_NAMES),
  gridLines: v.boolean(),
  stopWhenStable: v.boolean(),
  singleKeys: v.optional(v.boolean()),
  speed: v.union([v.picklist(['max', 'exponential']), v.pipe(v.number(), v.gtValue(0))]),
  tally: v.object({ extinct: Count, stable: Count, growing: Count }),
});

const NAMES = v.keyof(Preferences).options;

const stored = storedValue({
  key: 'petri.preferences',
  version: 1,
  title: msg('Board preferences'),
  schema: Preferences,
});

/** All tabs count their runs in one tally, and a tab that was asleep has missed some. */
function mergedTally(before: Tally, after: Tally): Tally {
  if (after === NO_RUNS) return { ...after };
  const saved = stored.read()?.tally ?? before;
  // Memory is ahead where storage refused a write.
  const count = (kind: keyof Tally) => Math.max(after[kind], saved[kind] + after[kind] - before[kind]);
  return { extinct: count('extinct'), stable: count('stable'), growing: count('growing') };
}

/** Restores the preferences, and saves each change until the signal is aborted. */
export function persistPreferences(store: LifeStore, signal: AbortSignal): void {
  store.setState(stored.read() ?? {});
  let storedTally: Tally | undefined;
  const showStoredTally = (tally: Tally) => {
    storedTally = tally;
    store.setState({ tally });
  };
  const unsubscribe = store.subscribe((state, before) => {
    if (state.tally !== before.tally && state.tally !== storedTally) {
      const tally = mergedTally(before.tally, state.tally);
      stored.update({ tally }, state);
      showStoredTally(tally);
    }
    for (const name of NAMES) {
      if (name !== 'tally' && state[name] !== before[name]) stored.update({ [name]: state[name] }, state);
    }
  });
  signal.addEventListener('abort', unsubscribe);
  stored.onChangeElsewhere(({ tally }) => showStoredTally(tally), signal);
}
