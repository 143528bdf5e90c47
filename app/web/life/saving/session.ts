import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { msg } from '../../../../domain/text/index.ts';
import type { LifeStore } from '../../../../hooks/store/index.ts';
import { alertError, dismissAlert, raiseAlert, type Alert } from '../../shell/alerts.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { isSmall, savingTrouble } from './cells.ts';
import { OpenBoard, prepareForLargeBoards, type BoardOrigin } from './open-board.ts';
import type { BoardState } from './record.ts';
import { setSlotOfEntry, slotKey, slotOfEntry } from './slots.ts';

// The boards that this tab has open: which one is shown, and when each is saved.

const SAVE_MS = 500;
const SAVED_FIELDS = ['start', 'world', 'jump', 'camera', 'follow'] as const;
/** Past this size, the suspended boards that were left longest ago lose their undo history. */
const SUSPENDED_BYTES = 256 * 2 ** 20;

const LEFT_UNSAVED: Alert = {
  tone: 'error',
  text: msg(
    'The board that you left could not be saved. Until this tab closes, it is in the library, under My patterns.',
  ),
};

let present: OpenBoard | undefined;
/** By the slot that their history entry names, oldest first. */
const suspended = new Map<string, OpenBoard>();
/** The suspended boards that have still to be written. */
const pending = new Set<OpenBoard>();
let isFailing = false;

export const usePresentSlot = create<string | undefined>(() => undefined);

export const presentBoard = (): OpenBoard | undefined => present;

/** The boards that are open side by side, the present one among them. Empty while there is only one. */
export const useOpenBoards = create<readonly OpenBoard[]>(() => []);

const isOpen = (board: OpenBoard) => useOpenBoards.getState().includes(board);

/** Suspended boards with work that storage has refused. */
export const useUnsavedBoards = create<readonly OpenBoard[]>(() => []);

function followMove(oldSlot: string) {
  // A new list has its slots stored again.
  useOpenBoards.setState((boards) => [...boards], true);
  if (!present || usePresentSlot.getState() !== oldSlot) return;
  // After Back, the history is at another entry some time before its board is shown.
  if (slotOfEntry() === oldSlot) setSlotOfEntry(present.slot);
  usePresentSlot.setState(present.slot, true);
}

function trimSuspended() {
  let bytes = 0;
  for (const [slot, board] of [...suspended].reverse()) {
    bytes += board.sizeInBytes;
    if (bytes > SUSPENDED_BYTES && !pending.has(board) && !isOpen(board)) suspended.delete(slot);
  }
}

/** While several boards are open, one that comes to be shown joins them, at the end or in another's place. */
function joinOpenBoards(board: OpenBoard, replaced?: OpenBoard) {
  const boards = useOpenBoards.getState();
  if (boards.length === 0 || isOpen(board)) return;
  board.isKept = true;
  if (replaced) replaced.isKept = false;
  useOpenBoards.setState(replaced ? boards.with(boards.indexOf(replaced), board) : [...boards, board], true);
}

/** Suspends the present board, and gives the store and the history entry to the board that `show` returns. */
function switchBoard(show: () => OpenBoard, replaced?: OpenBoard) {
  trimSuspended();
  if (present) {
    present.suspend();
    suspended.set(present.slot, present);
    pending.add(present);
  }
  present = show();
  pending.delete(present);
  joinOpenBoards(present, replaced);
  setSlotOfEntry(present.slot);
  usePresentSlot.setState(present.slot, true);
  void saveNow();
}

/** `show` puts a board in the store, and says where it came from. */
export function openBoard(store: LifeStore, show: () => BoardOrigin, replaced?: OpenBoard): void {
  switchBoard(() => new OpenBoard(store, show(), followMove), replaced);
}

/** Takes a stored board into memory without showing it. */
export function addSuspended(store: LifeStore, origin: BoardOrigin, state: BoardState): OpenBoard {
  const board = new OpenBoard(store, origin, followMove);
  board.suspend(state);
  suspended.set(board.slot, board);
  return board;
}

/** Undefined if the board is no longer in memory. */
export const suspendedBoard = (slot: string): OpenBoard | undefined => suspended.get(slot);

/** Shows a board as this tab left it. */
export function resumeBoard(board: OpenBoard): void {
  if (board === present) return setSlotOfEntry(board.slot);
  for (const [slot, other] of suspended) if (other === board) suspended.delete(slot);
  switchBoard(() => {
    board.resume();
    return board;
  });
}

/** Leaves the present board in its slot, and gives a new slot to the board that `replace` puts in the store. */
export async function replaceBoard(store: LifeStore, replace: () => void): Promise<void> {
  await saveNow();
  if (!present) return replace();
  const earlier = present.slot;
  const show = () => {
    replace();
    return { given: store.getState().start, earlier };
  };
  openBoard(store, show, present);
}

function reportFailure(error: unknown) {
  if (!isFailing) alertError(savingTrouble(error));
  isFailing = true;
}

function reportUnsavedBoards() {
  const before = useUnsavedBoards.getState();
  const unsaved = [...pending].filter((board) => board.hasUnsavedWork);
  if (shallow<readonly OpenBoard[]>(before, unsaved)) return;
  useUnsavedBoards.setState(unsaved, true);
  if (unsaved.length === 0) dismissAlert(LEFT_UNSAVED);
  else if (unsaved.some((board) => !before.includes(board))) raiseAlert(LEFT_UNSAVED);
}

async function saveBoard(board: OpenBoard): Promise<boolean> {
  try {
    await board.save();
    pending.delete(board);
    return true;
  } catch (error) {
    reportFailure(error);
    // Only the user's own work is worth trying again.
    if (!board.hasUnsavedWork) pending.delete(board);
    return false;
  }
}

const boardsToSave = () => (present ? [...pending, present] : []);

/** Resolves once every board is stored; to false if one cannot be, which the user has then been told. */
export async function saveNow(): Promise<boolean> {
  const results = await Promise.all(boardsToSave().map(saveBoard));
  isFailing = results.includes(false);
  reportUnsavedBoards();
  return !isFailing;
}

export function saveSuspended(board: OpenBoard): void {
  pending.add(board);
  void saveNow();
}

/** False if leaving now could lose work. */
function saveBeforeLeaving(): boolean {
  const results = boardsToSave().map((board) => {
    try {
      return board.saveSync(reportFailure);
    } catch (error) {
      reportFailure(error);
      return !board.hasUnsavedWork;
    }
  });
  return !results.includes(false);
}

/** A duplicated tab has overwritten a slot, or another has deleted it. The board moves to a new one. */
function onStorage({ key, newValue }: StorageEvent) {
  const isAffected = ({ slot }: OpenBoard) => key === slotKey(slot);
  const affected = [...suspended.values()].find(isAffected);
  if (affected && (newValue !== null || isOpen(affected))) pending.add(affected);
  if (boardsToSave().some(isAffected)) void saveNow();
}

function closeBoards() {
  for (const board of boardsToSave()) board.close();
  present = undefined;
  suspended.clear();
  pending.clear();
  isFailing = false;
  usePresentSlot.setState(undefined, true);
  useUnsavedBoards.setState([], true);
  useOpenBoards.setState([], true);
}

/** Saves the open boards as they change, until the signal is aborted. */
export function startAutosave(store: LifeStore, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onTimer = () => {
    timer = undefined;
    void saveNow();
  };
  const unsubscribe = store.subscribe((state, before) => {
    if (SAVED_FIELDS.some((field) => state[field] !== before[field])) timer ??= setTimeout(onTimer, SAVE_MS);
    if (state.start !== before.start && !isSmall(state.start.world))
      prepareForLargeBoards().catch(reportFailedPart);
  });
  // A phone may end a hidden page without another event, so being hidden counts as leaving.
  const onVisibilityChange = () => {
    if (document.hidden) saveBeforeLeaving();
    else void saveNow();
  };
  const onBeforeUnload = (event: Event) => {
    if (!saveBeforeLeaving()) event.preventDefault();
  };
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });
  addEventListener('pagehide', saveBeforeLeaving, { signal });
  addEventListener('beforeunload', onBeforeUnload, { signal });
  addEventListener('storage', onStorage, { signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
    closeBoards();
  });
}
