// Reading back a stored board, and the list of a tab's boards that a reload needs.
import * as v from 'valibot';
import { msg, Refusal } from '../../../../domain/text/index.ts';
import { alertError } from '../../shell/alerts.ts';
import { Count, storageTrouble } from '../../shell/storage.ts';
import { loadCells } from './cells.ts';
import { stateOf } from './record.ts';
import { openBoardOf, SlotWriter, type OpenBoard } from './slot-writer.ts';
import { readSlot } from './slots.ts';
import { withStoredUndo } from './undo.ts';

const TROUBLES = {
  newer: msg('Your board was saved by a newer Petri, so it is left untouched. Reload the page to update.'),
  damaged: msg('Your saved board is damaged and cannot be opened. It has been left as it is.'),
};

/** The board in a slot. If there is one that cannot be read, the user is told, and it stays where it is. */
export async function restore(slot: string | undefined, withEarlier = true): Promise<OpenBoard | undefined> {
  try {
    const record = slot && readSlot(slot);
    if (!record) return undefined;
    if (typeof record === 'string') {
      alertError(TROUBLES[record]);
      return undefined;
    }
    const { savedAt } = record;
    const cells = await loadCells(record);
    const earlier = withEarlier ? await restore(record.earlier, false) : undefined;
    const state = withStoredUndo(
      { ...stateOf(record, cells.world), past: earlier ? [earlier.state] : [] },
      slot,
      savedAt,
    );
    return openBoardOf(state, new SlotWriter({ slot, saved: { doc: state.doc, savedAt }, cells }));
  } catch (error) {
    alertError(error instanceof Refusal ? TROUBLES.damaged : storageTrouble(error));
    return undefined;
  }
}

/** In session storage, so that it survives a reload and no other tab sees it. */
const TAB_KEY = 'petri.tab';
const TAB_VERSION = 1;

const TabRecord = v.object({
  version: v.literal(TAB_VERSION),
  shown: v.string(),
  boards: v.array(v.object({ slot: v.string(), number: Count })),
});

export function writeTab(boards: readonly OpenBoard[], shown: OpenBoard): void {
  const listed = boards.map(({ writer, number }) => ({ slot: writer.slot, number }));
  sessionStorage.setItem(
    TAB_KEY,
    JSON.stringify({ version: TAB_VERSION, shown: shown.writer.slot, boards: listed }),
  );
}

function readTab() {
  try {
    return v.parse(TabRecord, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ''));
  } catch {
    // The boards themselves are still in their slots, and blocked storage is reported by the first save.
    return undefined;
  }
}

/** The boards that this tab had open, and the one of them that it showed. */
export async function restoreTab(): Promise<{ boards: OpenBoard[]; shown?: OpenBoard }> {
  const tab = readTab();
  const boards: OpenBoard[] = [];
  for (const { slot, number } of tab?.boards ?? []) {
    const board = await restore(slot);
    if (board) boards.push({ ...board, number });
  }
  return { boards, shown: boards.find(({ writer }) => writer.slot === tab?.shown) ?? boards[0] };
}
