import { msg, Refusal, type Message } from '../../../domain/text/index.ts';
import type { SearchStore } from '../../../hooks/store/index.ts';
import { createAlertSlot, raiseAlert } from '../shell/alerts.ts';
import { beforeReload } from '../shell/offline.ts';
import { requestPersistence, useIsPersistent } from '../shell/storage.ts';
import { exportSearch } from './haul-files.ts';

const MAY_BE_CLEARED = msg(
  'This browser may clear the search when it is short of space, or after a week without a visit. Export it to keep a copy.',
);

function describeSaveFailure(error: unknown): Message {
  if (error instanceof Refusal) {
    return msg(
      'The stored search cannot be read, so it is left untouched and new soups are not kept. {cause}',
      { cause: error.problem.text },
    );
  }
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? msg(
        'The browser’s storage is full, so the newest soups are not kept. Export the search, or free some space.',
      )
    : msg('The browser is blocking storage, so this search will not be kept. Export it before you leave.');
}

/** Reads the stored search, keeps up with other tabs, and tells the user once when it cannot be stored. */
export function keepSearch(store: SearchStore): void {
  const { save, pause, hasUnsavedSoups } = store.getState();
  const setAlert = createAlertSlot();
  const action = { label: msg('Export'), run: () => void exportSearch(save) };
  let told: Message | undefined;

  store.subscribe(({ saveFailure, haul }) => {
    const text = saveFailure ? describeSaveFailure(saveFailure.error) : undefined;
    if (!haul || text?.template === told?.template) return;
    told = text;
    setAlert(text && { tone: 'error', text, action });
  });

  // Persistent storage is asked for at the first start. If it is refused, the user is told at the next pause, when
  // there is something to export.
  const stopWatching = store.subscribe(({ phase, haul }, before) => {
    if (phase === before.phase) return;
    const isPersistent = useIsPersistent.getState();
    if (phase === 'running' && isPersistent === undefined) void requestPersistence();
    if (phase !== 'paused' || isPersistent !== false || !haul?.soups) return;
    raiseAlert({ tone: 'info', text: MAY_BE_CLEARED, action });
    stopWatching();
  });

  addEventListener('focus', () => void save());
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedSoups()) event.preventDefault();
  });
  beforeReload(pause);
  void save();
}
