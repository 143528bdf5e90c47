import type { LifeStore } from '../../../../hooks/store/state.ts';
import { dismissAlert, raiseAlert, type Alert } from '../../shell/alerts.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { restore, type Restored } from './restore.ts';
import { saveNow, takeSeat, usePresentSlot, type Seat } from './session.ts';
import { freshKey, latestSlot, slotOfEntry } from './slots.ts';
import { untilReadyToShow, showBoard, type LoadedBoard } from '../sharing/show-board.ts';

let linkAlert: Alert | undefined;

/** An alert and not a notice, because the board that is restored in its place would clear a notice. */
async function linkedBoard(): Promise<LoadedBoard | undefined> {
  if (linkAlert) dismissAlert(linkAlert);
  const fragment = location.hash;
  if (!fragment) return undefined;
  const result = await import('../sharing/read-link.ts')
    .then(({ readLink }) => readLink(fragment))
    .catch(reportFailedPart);
  if (!result || result.ok) return result?.value;
  raiseAlert((linkAlert = { tone: 'error', text: result.error.text }));
  return undefined;
}

const seatOf = (slot: string, { record, start, stored }: Restored): Seat => ({
  slot,
  savedAt: record.savedAt,
  given: record.own ? undefined : start,
  earlier: record.earlier,
  stored,
});

/**
 * The entry's own slot goes before its link, so that a reload keeps edits. Without either, the latest board
 * of any tab is continued in a new slot.
 */
async function showFirstBoard(store: LifeStore, signal: AbortSignal) {
  const slot = slotOfEntry();
  const own = await restore(slot);
  const earlier = own ? own.record.earlier : latestSlot.read()?.slot;
  const [wanted, before] = await Promise.all([own ?? linkedBoard(), restore(earlier)]);
  if (signal.aborted) return;
  if (before) showBoard(store, before);
  store.setState({ past: [] });
  if (wanted) showBoard(store, wanted);
  if (!before) store.setState({ past: [] });
  const given = store.getState().start;
  const fresh = { slot: freshKey(), given, earlier: wanted && earlier, stored: before?.stored };
  takeSeat(store, own ? seatOf(slot!, own) : fresh);
}

/** After Back, Forward or a new fragment. The board that was there stays in its slot, and one Undo away. */
async function showEntry(store: LifeStore) {
  const [slot, fragment, earlier] = [slotOfEntry(), location.hash, usePresentSlot.getState()];
  if (slot === earlier) return;
  const own = await restore(slot);
  const wanted = own ?? (await linkedBoard());
  await saveNow();
  if (slotOfEntry() !== slot || location.hash !== fragment) return;
  if (wanted) showBoard(store, wanted);
  const fresh = { slot: freshKey(), given: store.getState().start, earlier: wanted && earlier };
  takeSeat(store, own ? seatOf(slot!, own) : fresh);
}

/** Shows the board that the address and the history ask for, and resolves when the first is fit to be seen. */
export async function followAddress(store: LifeStore, signal: AbortSignal): Promise<void> {
  let visits = showFirstBoard(store, signal);
  const visit = () => void (visits = visits.then(() => (signal.aborted ? undefined : showEntry(store))));
  addEventListener('popstate', visit, { signal });
  addEventListener('hashchange', visit, { signal });
  // Once the board is no longer the link's, the address bar must not offer that link for copying.
  const unsubscribe = store.subscribe(({ start }, before) => {
    if (start === before.start || !location.hash) return;
    const slot = slotOfEntry();
    if (slot && slot === usePresentSlot.getState())
      history.replaceState(history.state, '', location.pathname + location.search);
  });
  signal.addEventListener('abort', unsubscribe);
  await visits;
  await untilReadyToShow(store);
}
