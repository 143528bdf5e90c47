import { msg } from '../../../../domain/text/message.ts';
import { SPEEDS } from '../../../../hooks/store/speeds.ts';
import { PALETTE_NAMES, type LifeState, type LifeStore } from '../../../../hooks/store/state.ts';
import { isOneOf, storedValue } from '../../shell/stored.ts';
import { isFlag, optional, shaped } from './record.ts';

const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;

const FIELDS = {
  density: (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1,
  colouring: (value: unknown) => isOneOf(['state', 'age'], value),
  palette: (value: unknown) => isOneOf(PALETTE_NAMES, value),
  gridLines: isFlag,
  stopWhenStable: isFlag,
  singleKeys: optional(isFlag),
  speed: (value: unknown) => isOneOf(SPEEDS, value) || (typeof value === 'number' && value > 0),
  tally: shaped({ extinct: isCount, stable: isCount, growing: isCount }),
};

type Remembered = Pick<LifeState, keyof typeof FIELDS>;
const NAMES = Object.keys(FIELDS) as (keyof Remembered)[];
const pick = (from: Partial<Record<keyof Remembered, unknown>>, names = NAMES) =>
  Object.fromEntries(names.map((name) => [name, from[name]])) as Remembered;

const KEY = 'petri.preferences';
const stored = storedValue<Remembered>({
  key: KEY,
  version: 1,
  title: msg('Board preferences'),
  parse: (record) =>
    shaped(FIELDS)(record)
      ? pick(
          record,
          NAMES.filter((name) => name in record),
        )
      : undefined,
});

/** Restores the preferences, and saves each change until the signal is aborted. */
export function keepPreferences(store: LifeStore, signal: AbortSignal): void {
  store.setState(stored.read() ?? {});
  const unsubscribe = store.subscribe((state, before) => {
    const changed = NAMES.filter((name) => state[name] !== before[name]);
    // Only what changed here is written, so that another tab's choices stand.
    if (changed.length > 0) stored.write({ ...(stored.read() ?? pick(state)), ...pick(state, changed) });
  });
  signal.addEventListener('abort', unsubscribe);
  // All tabs count their runs in one tally.
  const followTally = ({ key }: StorageEvent) => {
    const tally = key === KEY && stored.read()?.tally;
    if (tally) store.setState({ tally });
  };
  addEventListener('storage', followTally, { signal });
}
