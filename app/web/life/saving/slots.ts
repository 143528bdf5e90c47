import { msg } from '../../../../domain/text/message.ts';
import { storedValue } from '../../shell/stored.ts';
import { isBoardRecord, isText, type BoardRecord } from './record.ts';

// Each tab, and each entry of its history, keeps its board in a slot of its own, so none overwrites another's.

const PREFIX = 'petri.board.';
const VERSION = 1;
/** How many slots stay. The user's own work is counted apart, so that no number of links can push it out. */
const KEPT = { own: 20, other: 10 };

export const latestSlot = storedValue<{ slot: string }>({
  key: 'petri.latest',
  version: 1,
  title: msg('Your board'),
  parse: ({ slot }) => (isText(slot) ? { slot } : undefined),
});

export const freshKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

/** Like all below, it throws where storage is blocked. */
export function readSlot(slot: string): BoardRecord | 'newer' | 'damaged' | undefined {
  const text = localStorage.getItem(PREFIX + slot);
  if (text === null) return undefined;
  try {
    const record = JSON.parse(text) as { version: number };
    if (record.version > VERSION) return 'newer';
    return record.version === VERSION && isBoardRecord(record) ? record : 'damaged';
  } catch {
    return 'damaged';
  }
}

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
  if (unused.length > 0) import('./large.ts').then(({ release }) => release(unused)).catch(() => {});
}

function removeSlot({ slot, held }: BoardRecord & { slot: string }): void {
  localStorage.removeItem(PREFIX + slot);
  releaseUnused(held);
}

export function writeSlot(slot: string, record: BoardRecord): void {
  const before = readSlot(slot);
  localStorage.setItem(PREFIX + slot, JSON.stringify({ version: VERSION, ...record }));
  latestSlot.write({ slot });
  if (typeof before === 'object')
    return releaseUnused(before.held?.filter((key) => !record.held?.includes(key)));
  const others = listSlots().filter((other) => other.slot !== slot);
  others
    .filter(({ own }) => own)
    .slice(KEPT.own)
    .forEach(removeSlot);
  others
    .filter(({ own }) => !own)
    .slice(KEPT.other)
    .forEach(removeSlot);
}

/** The slot of the present entry in the tab's history. It survives a reload, and Back brings it back. */
export function slotOfEntry(): string | undefined {
  const { slot } = (history.state ?? {}) as { slot?: unknown };
  return isText(slot) ? slot : undefined;
}
