import * as v from 'valibot';
import { Count } from '../../shell/stored.ts';
import { openSlots, TAB_BOARDS_KEY } from './slots.ts';

// Which boards are open. A tab's own list is in session storage, so it survives a reload and no other tab sees it.

const VERSION = 1;
/** A tab that is closed leaves its slots in the list for all tabs, so that list needs an end. */
const MOST_OPEN_SLOTS = 40;

const TabBoards = v.object({
  version: v.literal(VERSION),
  shown: v.string(),
  boards: v.array(v.object({ slot: v.string(), number: Count })),
});

type TabBoards = Omit<v.InferOutput<typeof TabBoards>, 'version'>;

/** Undefined also where storage is blocked or the list is damaged. The boards themselves are still in their slots. */
export function readTabBoards(): TabBoards | undefined {
  try {
    return v.parse(TabBoards, JSON.parse(sessionStorage.getItem(TAB_BOARDS_KEY) ?? ''));
  } catch {
    return undefined;
  }
}

function markAsOpen(slots: readonly string[], closed: readonly string[]) {
  const others = (openSlots.read()?.slots ?? []).filter((slot) => ![...slots, ...closed].includes(slot));
  openSlots.write({ slots: [...slots, ...others].slice(0, Math.max(slots.length, MOST_OPEN_SLOTS)) });
}

/** Throws if session storage refuses it. */
export function writeTabBoards({ shown, boards }: TabBoards): void {
  const slotsOf = (list: TabBoards['boards'] = []) => list.map(({ slot }) => slot);
  const before = readTabBoards();
  if (!before && boards.length === 0) return;
  markAsOpen(slotsOf(boards), slotsOf(before?.boards));
  if (boards.length === 0) sessionStorage.removeItem(TAB_BOARDS_KEY);
  else sessionStorage.setItem(TAB_BOARDS_KEY, JSON.stringify({ version: VERSION, shown, boards }));
}
