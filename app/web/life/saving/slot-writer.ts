import { isBlank, sameDocument, writeFields, type BoardDocument } from '../../../../domain/document/index.ts';
import { encodeLink } from '../../../../domain/formats/index.ts';
import type { BoardState } from '../../../../hooks/store/index.ts';
import { writeCells } from '../worker/cell-database.ts';
import { bareBoard, cellsAtOnce, storeCells, type StoredCells } from './cells.ts';
import { runOf, viewOf } from './record.ts';
import { freshKey, readSlot, releaseUnused, slotKey, unusedKeys, writeSlot } from './slots.ts';

/** Its fields change in place, so a writer that has waited for large cells sees the board as it is by then. */
export interface OpenBoard {
  state: BoardState;
  /** A board that is open beside others, or was closed from there, stays even if it is not the user's work. */
  isKept?: boolean;
  /** The 2 of “Board 2”, for a board without a name. It does not change as other boards come and go. */
  number?: number;
  readonly writer: SlotWriter;
}

export const openBoardOf = (state: BoardState, writer = new SlotWriter()): OpenBoard => ({ state, writer });

export const isOwnWork = ({ state, isKept = false }: Pick<OpenBoard, 'state' | 'isKept'>): boolean =>
  (state.origin !== 'opened' || isKept) && !isBlank(state.doc);

/** What this tab last wrote to a slot, or read from it. */
interface Saved {
  readonly doc: BoardDocument;
  readonly savedAt: number;
}

/** Writes one board to one slot. */
export class SlotWriter {
  slot = freshKey();
  saved?: Saved;
  cells?: StoredCells;
  #storing?: Promise<void>;

  /** `cells` may be another slot's, for a copy of that board. */
  constructor(known?: Partial<Pick<SlotWriter, 'slot' | 'saved' | 'cells'>>) {
    Object.assign(this, known);
  }

  hasUnsavedWork(board: OpenBoard): boolean {
    return isOwnWork(board) && !(this.saved && sameDocument(this.saved.doc, board.state.doc));
  }

  /** A duplicated tab begins with the same slots, and either may be the first to change one. */
  get isSlotTaken(): boolean {
    const found = readSlot(this.slot);
    return found !== undefined && (typeof found === 'string' || found.savedAt !== this.saved?.savedAt);
  }

  /** Resolves once the board is stored, and rejects if it cannot be. */
  async save(board: OpenBoard, signal: AbortSignal): Promise<void> {
    while (!signal.aborted && !this.#writeAtOnce(board)) {
      this.#storing ??= this.#storeCells(board, signal).finally(() => (this.#storing = undefined));
      await this.#storing;
    }
  }

  /** For a page that may be gone in a moment. False if the board may not be safe yet; throws if it is not. */
  saveSync(board: OpenBoard, onLateError: (error: unknown) => void): boolean {
    if (this.#writeAtOnce(board)) return true;
    const { doc } = board.state;
    const before = this.cells;
    if (before?.world === doc.start) return this.#write(board, before);
    const cells = encodeLink(bareBoard(doc));
    const rushed = { world: doc.start, isRushed: true };
    try {
      return this.#write(board, { ...rushed, location: { cells } });
    } catch {
      // The record also points at what was stored before, in case the page goes before the database has finished.
      const key = freshKey();
      writeCells(key, cells).catch((error: unknown) => {
        if (this.cells?.location.keys?.[0] === key) this.cells = before;
        onLateError(error);
      });
      const keys = [key, ...(before?.location.keys ?? [])];
      this.#write(board, { ...rushed, location: { ...before?.location, keys } });
      return false;
    }
  }

  /** Takes a new slot if another tab has written to this one, so that both boards are kept. */
  #checkSlot() {
    if (this.isSlotTaken) this.slot = freshKey();
    if (localStorage.getItem(slotKey(this.slot)) !== null) return;
    this.saved = undefined;
    // Another tab has deleted the slot, and with it any cells in the database that no other slot uses.
    if (unusedKeys(this.cells?.location.keys).length > 0) this.cells = undefined;
  }

  #writeAtOnce(board: OpenBoard): boolean {
    this.#checkSlot();
    const cells = cellsAtOnce(board.state.doc.start, this.cells);
    return cells !== undefined && this.#write(board, cells);
  }

  async #storeCells(board: OpenBoard, signal: AbortSignal) {
    const stored = await storeCells(board.state.doc, freshKey());
    try {
      // The user may have drawn on meanwhile.
      const cells = cellsAtOnce(board.state.doc.start, stored);
      if (signal.aborted || !cells) return;
      this.#checkSlot();
      this.#write(board, cells);
    } finally {
      releaseUnused(stored.location.keys);
    }
  }

  #write(board: OpenBoard, cells: StoredCells): true {
    const { state } = board;
    const { doc } = state;
    const last = this.saved?.savedAt ?? 0;
    const savedAt = this.saved?.doc === doc ? last : Math.max(Date.now(), last + 1);
    writeSlot(this.slot, {
      savedAt,
      own: isOwnWork(board),
      fields: writeFields(doc),
      rule: doc.start.rule.notation,
      ...runOf(state),
      ...viewOf(state),
      ...cells.location,
    });
    this.saved = { doc, savedAt };
    this.cells = cells;
    return true;
  }
}
