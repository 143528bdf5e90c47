// Each board has a slot of its own in local storage, so that none overwrites another's.
import * as v from 'valibot';
import { msg } from '../../../../domain/text/index.ts';
import { deleteCells, writeCells } from '../worker/cell-database.ts';
import { readRecord, storedValue } from '../../shell/storage.ts';
import { BOARD_VERSION, BoardRecord } from './record.ts';

const PREFIX = 'petri.board.';
/** Shorter cells take no more room than the key that would stand for them. */
const SHORT_CELLS = 100;

export type ListedRecord = BoardRecord & { readonly slot: string };

export const SlotName = v.object({ slot: v.string() });

export const latestSlot = storedValue({
  key: 'petri.latest',
  version: 1,
  title: msg('Your board'),
  schema: SlotName,
});

export const slotKey = (slot: string): string => PREFIX + slot;

export const freshKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

/** Like all below, it throws where storage is blocked. */
export const readSlot = (slot: string) =>
  readRecord({ key: slotKey(slot), version: BOARD_VERSION, schema: BoardRecord });

/** The slots that can be read, newest first. */
export const listSlots = (): ListedRecord[] =>
  Object.keys(localStorage)
    .flatMap((key) => {
      const slot = key.slice(PREFIX.length);
      const record = key.startsWith(PREFIX) && readSlot(slot);
      return typeof record === 'object' ? [{ ...record, slot }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);

/** Those of these keys of the database at which no slot points. */
export function unusedKeys(keys: readonly string[] = []): string[] {
  const used = new Set(keys.length > 0 ? listSlots().flatMap((record) => record.keys ?? []) : []);
  return keys.filter((key) => !used.has(key));
}

export function releaseUnused(keys?: readonly string[]): void {
  const unused = unusedKeys(keys);
  // A failure costs nothing but space.
  if (unused.length > 0) deleteCells(unused).catch(() => {});
}

export function writeSlot(slot: string, record: BoardRecord): void {
  const text = JSON.stringify({ version: BOARD_VERSION, ...record });
  if (text === localStorage.getItem(slotKey(slot))) return;
  const before = readSlot(slot);
  localStorage.setItem(slotKey(slot), text);
  if (typeof before === 'object') releaseUnused(before.keys?.filter((key) => !record.keys?.includes(key)));
}

export function removeSlots(records: readonly ListedRecord[]): void {
  for (const { slot } of records) localStorage.removeItem(slotKey(slot));
  releaseUnused(records.flatMap(({ keys = [] }) => keys));
}

/** Links, files and random fills that were only looked at would pile up. All but the newest `count` go. */
export function removeUntouched(count: number, spared: readonly string[]): void {
  const kept = [...spared, latestSlot.read()?.slot];
  removeSlots(
    listSlots()
      .filter(({ own, slot }) => !own && !kept.includes(slot))
      .slice(count),
  );
}

/** Frees local storage by moving cells to the database, which has far more room. */
export async function moveCellsToDatabase(spared: readonly string[]): Promise<void> {
  for (const { slot, cells = '', keys, savedAt } of listSlots()) {
    if (spared.includes(slot) || keys || cells.length <= SHORT_CELLS) continue;
    const key = freshKey();
    await writeCells(key, cells);
    try {
      // Another tab may have changed the board meanwhile.
      const record = readSlot(slot);
      if (typeof record !== 'object' || record.savedAt !== savedAt) void deleteCells([key]);
      else writeSlot(slot, { ...record, cells: undefined, keys: [key], size: cells.length });
    } catch (error) {
      void deleteCells([key]);
      throw error;
    }
  }
}
