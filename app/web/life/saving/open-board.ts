import { occupiedBox, sizeInBytes } from '../../../../domain/world/index.ts';
import { framing, freshRun, goTo, type LifeStore, type Start } from '../../../../hooks/store/index.ts';
import { cellsAsRle, smallCells } from './cells.ts';
import { describeBoard, type BoardState, type StoredCells } from './record.ts';
import { freshKey, latestSlot, readSlot, releaseUnused, writeSlot } from './slots.ts';

let large: typeof import('./large.ts') | undefined;

/** Once this is done, even a large board can be saved without a wait. */
export async function prepareForLargeBoards() {
  const loaded = await import('./large.ts');
  // A blocked database is reported by the write that needs it.
  await loaded.openDatabase().catch(() => {});
  large = loaded;
  return loaded;
}

/** What is known of a board's storage when it is opened. */
export interface BoardOrigin {
  /** A new one by default. */
  readonly slot?: string;
  readonly savedAt?: number;
  /** A start that came from elsewhere, and so is not the user's own work. */
  readonly given?: Start;
  /** The slot of the board that this one replaced. */
  readonly earlier?: string;
  readonly stored?: StoredCells;
}

/**
 * One board with its undo history and its slot, the only one that it writes. While it is shown, its state is
 * the store's. While it is suspended, it holds that state itself, and can still be saved.
 */
export class OpenBoard {
  slot: string;
  /** When this tab last wrote or read the slot. Any other time there is another tab's. */
  savedAt?: number;
  /** A board that is open beside others, or was closed from there, is kept even if it is not the user's own work. */
  isKept = false;
  readonly #store: LifeStore;
  readonly #origin: BoardOrigin;
  readonly #onMove: (oldSlot: string) => void;
  #stored?: StoredCells;
  #suspended?: BoardState;
  #writingLarge?: Promise<void>;
  #isClosed = false;

  /** Takes the board that the store shows. `onMove` is called when another tab has taken its slot. */
  constructor(store: LifeStore, origin: BoardOrigin, onMove: (oldSlot: string) => void) {
    this.slot = origin.slot ?? freshKey();
    this.savedAt = origin.savedAt;
    this.#stored = origin.stored;
    this.#store = store;
    this.#origin = origin;
    this.#onMove = onMove;
  }

  get start(): Start {
    return this.#state.start;
  }

  /** Whether it has neither cells nor anything to undo. */
  get isBlank(): boolean {
    const { past, future } = this.#state;
    return past.length + future.length === 0 && occupiedBox(this.start.world) === null;
  }

  get hasUnsavedWork(): boolean {
    return this.#isOwnWork && this.#stored?.world !== this.start.world;
  }

  /** An upper bound, because steps of undo share memory. */
  get sizeInBytes(): number {
    const { past, future } = this.#state;
    const worlds = [...past, this.#state, ...future].flatMap(({ start, world }) => [start.world, world]);
    return [...new Set(worlds)].reduce((sum, world) => sum + sizeInBytes(world), 0);
  }

  /** Frees the store for another board. */
  suspend({ start, world, jump, past, future, camera, framed, follow } = this.#state): void {
    this.#suspended = { start, world, jump, past, future, camera, framed, follow };
  }

  resume(): void {
    const { jump, ...state } = this.#state;
    this.#suspended = undefined;
    this.#store.setState(({ viewport }) => ({
      ...freshRun(state),
      ...state,
      ...(state.framed && framing(state.framed, viewport)),
      selection: null,
      inspected: null,
      pointer: null,
    }));
    if (jump) goTo(this.#store, jump.target);
  }

  /** Abandons a write that is under way. */
  close(): void {
    this.#isClosed = true;
  }

  /** Resolves once the board is stored, and rejects if it cannot be. */
  async save(): Promise<void> {
    while (!this.#isClosed && !this.#writeIfReady({ acceptProvisional: false })) {
      this.#writingLarge ??= this.#writeLarge().finally(() => (this.#writingLarge = undefined));
      await this.#writingLarge;
    }
  }

  /** For a page that may be gone in a moment. False if the board may not be safe yet; throws if it is not. */
  saveSync(onLateError: (error: unknown) => void): boolean {
    if (this.#writeIfReady({ acceptProvisional: true })) return true;
    if (!large) return this.#writeAsRle();
    const cells = large.encodeCellsSync(this.start);
    try {
      this.#write({ cells, provisional: true });
      return true;
    } catch {
      // The record also points at what was stored before, in case the page goes before the database has finished.
      const key = freshKey();
      const before = this.#stored;
      large.writeCells(key, cells).catch((error: unknown) => {
        if (this.#stored?.held?.[0] === key) this.#stored = before;
        onLateError(error);
      });
      this.#write({ ...before, held: [key, ...(before?.held ?? [])], provisional: true });
      return false;
    }
  }

  get #state(): BoardState {
    return this.#suspended ?? this.#store.getState();
  }

  get #isOwnWork(): boolean {
    const { start } = this;
    const isMade = start !== this.#origin.given && !start.soup;
    return (isMade || this.isKept) && occupiedBox(start.world) !== null;
  }

  /** A duplicated tab begins with the same slot. The one that finds it changed moves on, and both boards stay. */
  #moveIfSlotIsTaken() {
    const oldSlot = this.slot;
    const found = readSlot(oldSlot);
    const isOurs = typeof found === 'object' ? found.savedAt === this.savedAt : !found && !this.savedAt;
    if (isOurs) return;
    this.slot = freshKey();
    this.savedAt = undefined;
    this.#stored = undefined;
    this.#onMove(oldSlot);
  }

  #write({ cells, held, changes, provisional }: Omit<StoredCells, 'world'>) {
    const { start } = this;
    const savedAt = Math.max(Date.now(), (this.savedAt ?? 0) + 1);
    writeSlot(this.slot, {
      savedAt,
      own: this.#isOwnWork,
      earlier: start === this.#origin.given ? this.#origin.earlier : undefined,
      ...describeBoard(this.#state),
      held,
      cells,
      changes,
    });
    if (!this.#suspended) latestSlot.write({ slot: this.slot });
    this.savedAt = savedAt;
    this.#stored = { world: start.world, cells, held, changes, provisional };
  }

  #writeAsRle(): boolean {
    const cells = cellsAsRle(this.start.world);
    if (cells) this.#write({ cells, provisional: true });
    return Boolean(cells);
  }

  /** Writes at once if the cells are small, or already stored but for a few changes. */
  #writeIfReady({ acceptProvisional }: { acceptProvisional: boolean }): boolean {
    this.#moveIfSlotIsTaken();
    const { world } = this.start;
    if (this.#stored?.world === world && (acceptProvisional || !this.#stored.provisional)) {
      this.#write(this.#stored);
      return true;
    }
    const cells = smallCells(world);
    const ready = cells ? { cells } : this.#stored && large?.asChangesTo(this.#stored, world);
    if (ready) this.#write(ready);
    return Boolean(ready);
  }

  async #writeLarge() {
    const { start } = this;
    const { asChangesTo, storeCells } = await prepareForLargeBoards();
    const stored = await storeCells(start, freshKey());
    try {
      // The user may have drawn on meanwhile.
      const { world } = this.start;
      const current = world === start.world ? stored : asChangesTo(stored, world);
      if (this.#isClosed || !current) return;
      this.#moveIfSlotIsTaken();
      this.#write(current);
    } finally {
      releaseUnused(stored.held);
    }
  }
}
