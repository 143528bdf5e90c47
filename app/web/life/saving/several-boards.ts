import { excerpt, msg, type Message } from '../../../../domain/text/index.ts';
import { emptyWorld, treeUnderRule } from '../../../../domain/world/index.ts';
import { float, open, type LifeStore } from '../../../../hooks/store/index.ts';
import { alertError, dismissAlert, raiseAlert, type Alert } from '../../shell/alerts.ts';
import { storageTrouble } from '../../shell/stored.ts';
import type { OpenBoard } from './open-board.ts';
import type { BoardState } from './record.ts';
import { restore, type Restored } from './restore.ts';
import {
  addSuspended,
  openBoard,
  presentBoard,
  resumeBoard,
  saveSuspended,
  useOpenBoards,
  usePresentSlot,
} from './session.ts';
import { readTabBoards, writeTabBoards } from './board-lists.ts';

// What the user does with several boards. It is fetched when a tab first has a second one.

const numbers = new WeakMap<OpenBoard, number>();

/** A board gets the lowest free number, and keeps it while others come and go. */
function numberOf(board: OpenBoard): number {
  const taken = useOpenBoards.getState().map((other) => other !== board && numbers.get(other));
  let number = numbers.get(board) ?? 1;
  while (taken.includes(number)) number++;
  numbers.set(board, number);
  return number;
}

/** What a board without a name is called. */
export const numberedTitle = (board: OpenBoard): Message =>
  msg('Board {number}', { number: numberOf(board) });

function saveList() {
  const shown = presentBoard()?.slot;
  // While the page starts or ends, the list in memory is not the whole of it.
  if (!shown) return;
  const boards = useOpenBoards.getState().map((board) => ({ slot: board.slot, number: numberOf(board) }));
  try {
    writeTabBoards({ shown, boards });
  } catch (error) {
    alertError(storageTrouble(error));
  }
}

useOpenBoards.subscribe(saveList);
usePresentSlot.subscribe(saveList);

function setOpenBoards(boards: readonly OpenBoard[]) {
  for (const board of boards) board.isKept = true;
  useOpenBoards.setState(boards.length > 1 ? boards : [], true);
}

/** Runs a change of board, and adds the board that it shows to those that were open. */
function showBeside(store: LifeStore, change: () => void) {
  const left = presentBoard();
  if (!left) return;
  const { floating, world } = store.getState();
  const before = useOpenBoards.getState();
  left.isKept = true;
  change();
  setOpenBoards([...new Set([...before, left, presentBoard()!])]);
  // A pattern in hand comes along. A selection that is being moved is part of its board, and stays.
  if (floating && !floating.beneath) {
    const { shape, name, alone } = floating;
    float(store, treeUnderRule(shape, world.rule, store.getState().world.rule), name, alone);
  }
}

export function switchTo(store: LifeStore, board: OpenBoard): void {
  if (board !== presentBoard()) showBeside(store, () => resumeBoard(board));
}

export function switchToNext(store: LifeStore): void {
  const boards = useOpenBoards.getState();
  const next = boards[(boards.indexOf(presentBoard()!) + 1) % boards.length];
  if (next) switchTo(store, next);
}

function addBoard(store: LifeStore, fill: () => void) {
  showBeside(store, () =>
    openBoard(store, () => {
      fill();
      store.setState({ past: [], future: [] });
      return {};
    }),
  );
}

/** An empty board with the rule, size and edges of the present one. */
export function newBoard(store: LifeStore): void {
  const { rule, topology } = store.getState().world;
  addBoard(store, () => open(store, { world: emptyWorld(rule, topology) }));
}

export const duplicateBoard = (store: LifeStore): void =>
  addBoard(store, () => store.setState({ running: false, selection: null, layer: null }));

/** The offer stands until the user goes on to other work. */
function offerToReopen(store: LifeStore, board: OpenBoard) {
  const title = excerpt(board.start.about?.name ?? '') || numberedTitle(board);
  const offer: Alert = {
    tone: 'info',
    text: msg('Closed “{title}”. Earlier boards are in the library, under My patterns.', { title }),
    action: { label: msg('Reopen'), run: () => switchTo(store, board) },
  };
  raiseAlert(offer);
  const unsubscribe = store.subscribe(({ start }, before) => {
    if (start === before.start) return;
    unsubscribe();
    dismissAlert(offer);
  });
}

/** The board stays in its slot, among the earlier boards, and in memory with its undo history. */
export function closeBoard(store: LifeStore, board: OpenBoard): void {
  const boards = useOpenBoards.getState();
  const place = boards.indexOf(board);
  if (place < 0) return;
  const others = boards.filter((other) => other !== board);
  if (board === presentBoard()) switchTo(store, others[place] ?? others.at(-1)!);
  setOpenBoards(others);
  // The oldest slots are the first to be deleted, so it must count as the newest.
  saveSuspended(board);
  // A lone board is kept only if it is the user's own work.
  if (others.length === 1) others[0]!.isKept = false;
  if (!board.isBlank) offerToReopen(store, board);
}

function stateOf(store: LifeStore, board: Restored, earlier?: Restored): BoardState {
  const { start, generation = 0n, camera = store.getState().camera, view, follow = false } = board;
  return {
    start,
    world: start.world,
    jump: generation > start.world.generation ? { target: generation } : null,
    past: earlier ? [{ start: earlier.start, world: earlier.start.world }] : [],
    future: [],
    camera,
    framed: view ?? null,
    follow,
  };
}

/** After a reload, brings back the tab's boards without showing any. Gives the one that was shown last. */
export async function reopenBoards(store: LifeStore, signal: AbortSignal): Promise<OpenBoard | undefined> {
  const { shown, boards: listed = [] } = readTabBoards() ?? {};
  const boards: OpenBoard[] = [];
  for (const { slot, number } of listed) {
    const restored = await restore(slot);
    const earlier = await restore(restored?.origin.earlier);
    if (signal.aborted) return undefined;
    if (!restored) continue;
    const board = addSuspended(store, restored.origin, stateOf(store, restored, earlier));
    numbers.set(board, number);
    boards.push(board);
  }
  setOpenBoards(boards);
  return boards.find(({ slot }) => slot === shown) ?? boards[0];
}
