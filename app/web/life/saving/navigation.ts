import type { LifeStore } from '../../../../hooks/store/index.ts';
import { createAlertSlot } from '../../shell/alerts.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { showBoard, untilReadyToShow, type LoadedBoard } from '../sharing/show-board.ts';
import type { OpenBoard } from './open-board.ts';
import { restore, type Restored } from './restore.ts';
import {
  openBoard,
  presentBoard,
  resumeBoard,
  saveNow,
  suspendedBoard,
  useOpenBoards,
  usePresentSlot,
} from './session.ts';
import { hadSeveralBoards, latestSlot, slotOfEntry } from './slots.ts';

const setLinkAlert = createAlertSlot();

/** An alert and not a notice, because the board that is restored in its place would clear a notice. */
async function linkedBoard(): Promise<LoadedBoard | undefined> {
  setLinkAlert();
  const fragment = location.hash;
  if (!fragment) return undefined;
  const result = await import('../rules/links.ts')
    .then(({ readLinkWithMyRules }) => readLinkWithMyRules(fragment))
    .catch(reportFailedPart);
  if (!result || result.ok) return result?.value;
  setLinkAlert({ tone: 'error', text: result.error.text });
  return undefined;
}

/** Shows the last of these boards, with a new undo history that holds only those before it. */
function showWithHistory(store: LifeStore, boards: readonly (LoadedBoard | undefined)[]) {
  const [first, ...later] = boards.filter((board) => board !== undefined);
  if (first) showBoard(store, first);
  store.setState({ past: [] });
  for (const board of later) showBoard(store, board);
}

function openRestored(store: LifeStore, board: Restored, earlier?: Restored) {
  openBoard(store, () => {
    showWithHistory(store, [earlier, board]);
    return board.origin;
  });
}

/**
 * The entry's own slot goes before its link, so that a reload keeps edits. Without either, the latest board
 * of any tab is continued in a new slot.
 */
async function showFirstBoard(store: LifeStore, signal: AbortSignal) {
  const lastShown =
    hadSeveralBoards() &&
    (await import('./several-boards.ts').then(
      ({ reopenBoards }) => reopenBoards(store, signal),
      reportFailedPart,
    ));
  if (lastShown) return showEntry(store, signal, lastShown);
  const own = await restore(slotOfEntry());
  const earlierSlot = own ? own.origin.earlier : latestSlot.read()?.slot;
  const [linked, earlier] = await Promise.all([own ? undefined : linkedBoard(), restore(earlierSlot)]);
  if (signal.aborted) return;
  if (own) return openRestored(store, own, earlier);
  openBoard(store, () => {
    showWithHistory(store, [earlier, linked]);
    return { given: store.getState().start, earlier: linked && earlierSlot, stored: earlier?.origin.stored };
  });
}

/**
 * After Back, Forward or a new fragment. Only a new entry starts from the history of the board that was there,
 * and not even that while several are open: then a link opens beside them, and `lastShown` stays if there is none.
 */
async function showEntry(store: LifeStore, signal: AbortSignal, lastShown?: OpenBoard) {
  const slot = slotOfEntry();
  const fragment = location.hash;
  if (signal.aborted || (slot && slot === usePresentSlot.getState())) return;
  const inMemory = slot && suspendedBoard(slot);
  if (inMemory) return resumeBoard(inMemory);
  const own = await restore(slot);
  const earlier = await restore(own?.origin.earlier);
  const linked = own ? undefined : await linkedBoard();
  await saveNow();
  if (signal.aborted || slotOfEntry() !== slot || location.hash !== fragment) return;
  if (own) return openRestored(store, own, earlier);
  const staying = useOpenBoards.getState().length > 0 ? (presentBoard() ?? lastShown) : lastShown;
  if (staying && !linked) return resumeBoard(staying);
  const leftSlot = staying ? undefined : usePresentSlot.getState();
  openBoard(store, () => {
    if (staying) showWithHistory(store, [linked]);
    else if (linked) showBoard(store, linked);
    return { given: store.getState().start, earlier: linked && leftSlot };
  });
}

/** Shows the board that the address and the history ask for, and resolves when the first is fit to be seen. */
export async function followAddress(store: LifeStore, signal: AbortSignal): Promise<void> {
  let queue = showFirstBoard(store, signal);
  const onNavigation = () => {
    queue = queue.then(() => showEntry(store, signal));
  };
  addEventListener('popstate', onNavigation, { signal });
  addEventListener('hashchange', onNavigation, { signal });
  // Once the board is no longer the link's, the address bar must not offer that link for copying.
  const unsubscribe = store.subscribe(({ start }, before) => {
    if (start === before.start || !location.hash) return;
    const slot = slotOfEntry();
    if (slot && slot === usePresentSlot.getState())
      history.replaceState(history.state, '', location.pathname + location.search);
  });
  signal.addEventListener('abort', unsubscribe);
  await queue;
  await untilReadyToShow(store);
}
