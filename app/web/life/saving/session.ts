import { create } from 'zustand';
import { population, type World } from '../../../../domain/world/world.ts';
import type { LifeStore, Start } from '../../../../hooks/store/state.ts';
import { raiseAlert } from '../../shell/alerts.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { INLINE_LENGTH, isSmall, savingTrouble, smallCells } from './cells.ts';
import { describeBoard, type CellLocation } from './record.ts';
import { freshKey, readSlot, releaseUnused, writeSlot } from './slots.ts';

const SAVE_MS = 500;
const SAVED_FIELDS = ['start', 'world', 'jump', 'camera', 'follow'] as const;

/** The slot that the present board is saved in. */
export interface Seat {
  slot: string;
  /** When this tab last wrote or read the slot. Any other time there is another tab's. */
  savedAt?: number;
  /** A start that came from elsewhere, and so is not the user's own work. */
  readonly given?: Start;
  readonly earlier?: string;
  /** The last start that was stored, and where. */
  stored?: CellLocation & { readonly world: World };
}

let session: { readonly store: LifeStore; readonly seat: Seat } | undefined;
let large: typeof import('./large.ts') | undefined;
let storing: Promise<void> | undefined;
let failing = false;

async function loadLarge() {
  const loaded = await import('./large.ts');
  // A blocked database is reported by the write that needs it.
  await loaded.openDatabase().catch(() => {});
  return (large = loaded);
}

export const usePresentSlot = create<string | undefined>(() => undefined);

function claim({ slot }: Seat) {
  history.replaceState({ slot }, '');
  usePresentSlot.setState(slot, true);
}

/** From now on, the board is saved here. */
export function takeSeat(store: LifeStore, seat: Seat): void {
  session = { store, seat };
  claim(seat);
  void saveNow();
}

/** A duplicated tab begins with the same slot. The one that finds it changed moves on, and both boards stay. */
function leaveIfTaken(seat: Seat) {
  const found = readSlot(seat.slot);
  if (typeof found === 'object' ? found.savedAt === seat.savedAt : !found && !seat.savedAt) return;
  Object.assign(seat, { slot: freshKey(), savedAt: undefined, stored: undefined });
  claim(seat);
}

const isOwnWork = (start: Start, { given }: Seat) =>
  start !== given && !start.soup && population(start.world) > 0n;

function write(store: LifeStore, seat: Seat, { cells, held }: CellLocation) {
  const state = store.getState();
  const { start } = state;
  const untouched = start === seat.given;
  const savedAt = Math.max(Date.now(), (seat.savedAt ?? 0) + 1);
  writeSlot(seat.slot, {
    savedAt,
    own: isOwnWork(start, seat),
    earlier: untouched ? seat.earlier : undefined,
    ...describeBoard(state),
    held,
    cells,
  });
  Object.assign(seat, { savedAt, stored: { world: start.world, cells, held } });
  failing = false;
}

/** Writes at once if that can be done without the code for large boards. */
function writeQuickly(store: LifeStore, seat: Seat): boolean {
  leaveIfTaken(seat);
  const { world } = store.getState().start;
  const where = seat.stored?.world === world ? seat.stored : { cells: smallCells(world), held: undefined };
  if (where.cells || where.held) write(store, seat, where);
  return Boolean(where.cells || where.held);
}

async function writeLarge(store: LifeStore, seat: Seat) {
  const { start } = store.getState();
  const { largeCells, hold } = await loadLarge();
  const [cells, key] = [await largeCells(start), freshKey()];
  // Where the database fails, local storage may still have room.
  const isHeld =
    cells.length > INLINE_LENGTH &&
    (await hold(key, cells).then(
      () => true,
      () => false,
    ));
  try {
    const wanted = session?.seat === seat && store.getState().start.world === start.world;
    if (wanted) write(store, seat, isHeld ? { held: [key] } : { cells });
  } finally {
    if (isHeld) releaseUnused([key]);
  }
}

function fail(error: unknown) {
  if (!failing) raiseAlert({ tone: 'error', text: savingTrouble(error) });
  failing = true;
}

/** Resolves once the present board is stored; to false if it cannot be, which the user has then been told. */
export async function saveNow(): Promise<boolean> {
  try {
    while (session && !writeQuickly(session.store, session.seat)) {
      await (storing ??= writeLarge(session.store, session.seat).finally(() => (storing = undefined)));
    }
    return true;
  } catch (error) {
    fail(error);
    return false;
  }
}

/** Saves without a wait. False if the board may not be safe yet. */
function saveBeforeLeaving(store: LifeStore, seat: Seat): boolean {
  if (writeQuickly(store, seat)) return true;
  if (!large) return false;
  const cells = large.largeCellsNow(store.getState().start);
  try {
    write(store, seat, { cells });
    return true;
  } catch {
    // The record also points at what was stored before, in case the page goes before the database has finished.
    const key = freshKey();
    large.hold(key, cells).catch(fail);
    write(store, seat, { ...seat.stored, held: [key, ...(seat.stored?.held ?? [])] });
    return false;
  }
}

/** Leaves the present board in its slot, to be had again after a reload, and gives what `replace` opens another. */
export async function setAside(store: LifeStore, replace: () => void): Promise<void> {
  await saveNow();
  const earlier = session?.seat.slot;
  replace();
  if (session) takeSeat(store, { slot: freshKey(), given: store.getState().start, earlier });
}

/** Saves the board as it changes, once it has a seat, until the signal is aborted. */
export function keepSaving(store: LifeStore, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    void saveNow();
  };
  const unsubscribe = store.subscribe((state, before) => {
    if (SAVED_FIELDS.some((field) => state[field] !== before[field])) timer ??= setTimeout(save, SAVE_MS);
    // The first large board fetches the code that a sudden reload would need.
    if (state.start !== before.start && !large && !isSmall(state.start.world))
      loadLarge().catch(reportFailedPart);
  });
  const leave = (event: Event) => {
    try {
      if (session && !saveBeforeLeaving(store, session.seat)) event.preventDefault();
    } catch (error) {
      fail(error);
      if (session && isOwnWork(store.getState().start, session.seat)) event.preventDefault();
    }
  };
  addEventListener('beforeunload', leave, { signal });
  addEventListener('pagehide', leave, { signal });
  document.addEventListener('visibilitychange', save, { signal });
  addEventListener('storage', ({ key }) => session && key?.endsWith(session.seat.slot) && save(), { signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
    [session, failing] = [undefined, false];
    usePresentSlot.setState(undefined, true);
  });
}
