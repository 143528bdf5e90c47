import * as v from 'valibot';
import { msg } from '../../../../domain/text/index.ts';
import { readRecord, storedValue } from '../../shell/stored.ts';
import { BoardRecord } from './record.ts';

// Each tab, and each entry of its history, keeps its board in a slot of its own, so none overwrites another's.

const PREFIX = 'petri.board.';
const VERSION = 2;
/** How many slots stay. The user's own work is counted apart, so that no number of links can push it out. */
const KEPT = { own: 20, other: 10 };

const SlotName = v.object({ slot: v.string() });

export const latestSlot = storedValue({
  key: 'petri.latest',
  version: 1,
  title: msg('Your board'),
  schema: SlotName,
});

/** The slots of the boards that are open side by side in any tab. They stay, however long ago they were saved. */
export const openSlots = storedValue({
  key: 'petri.open',
  version: 1,
  title: msg('Open boards'),
  schema: v.object({ slots: v.array(v.string()) }),
});

/** In session storage, while this tab has several boards open. */
export const TAB_BOARDS_KEY = 'petri.tab';

export function hadSeveralBoards(): boolean {
  try {
    return sessionStorage.getItem(TAB_BOARDS_KEY) !== null;
  } catch {
    // Blocked storage is reported by the first save.
    return false;
  }
}

export const slotKey = (slot: string): string => PREFIX + slot;

export const freshKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

/** Like all below, it throws where storage is blocked. */
export const readSlot = (slot: string) =>
  readRecord({ key: slotKey(slot), version: VERSION, schema: BoardRecord });

/** The slots that can be read, newest first. */
export const listSlots = (): (BoardRecord & { slot: string })[] =>
  Object.keys(localStorage)
    .flatMap((key) => {
      const slot = key.slice(PREFIX.length);
      const record = key.startsWith(PREFIX) && readSlot(slot);
      return typeof record === 'object' ? [{ ...record, slot }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);

/** Deletes cells from the database, unless a slot still points at them. */
export function releaseUnused(keys: readonly string[] = []): void {
  const used = keys.length > 0 ? listSlots().flatMap(({ held = [] }) => held) : [];
  const unused = keys.filter((key) => !used.includes(key));
  // A failure costs nothing but space.
  if (unused.length > 0) import('./large.ts').then(({ deleteCells }) => deleteCells(unused)).catch(() => {});
}

function removeSlot({ slot, held }: BoardRecord & { slot: string }): void {
  localStorage.removeItem(slotKey(slot));
  releaseUnused(held);
}

export function writeSlot(slot: string, record: BoardRecord): void {
  const before = readSlot(slot);
  // A tab that still runs an older release can open any board without `changes`.
  const version = record.changes ? VERSION : 1;
  localStorage.setItem(slotKey(slot), JSON.stringify({ version, ...record }));
  if (typeof before === 'object')
    return releaseUnused(before.held?.filter((key) => !record.held?.includes(key)));
  const spared = [slot, ...(openSlots.read()?.slots ?? [])];
  const others = listSlots().filter((other) => !spared.includes(other.slot));
  const ownWork = others.filter(({ own }) => own);
  const rest = others.filter(({ own }) => !own);
  for (const old of [...ownWork.slice(KEPT.own), ...rest.slice(KEPT.other)]) removeSlot(old);
}

/** The slot of the present entry in the tab's history. It survives a reload, and Back brings it back. */
export function slotOfEntry(): string | undefined {
  const state: unknown = history.state;
  return v.is(SlotName, state) ? state.slot : undefined;
}

export const setSlotOfEntry = (slot: string): void => history.replaceState({ slot }, '');
