import kernelUrl from '../../../dist/kernel/find-cells.wasm?url&inline';
import { loadWebAssembly, PAGE_BYTES, type ExportedNumber } from '../../engine/kernels/webassembly.ts';
import { OUTSIDE, SLOTS, type Network } from './network.ts';

/** The exports of `assembly/search.ts`. Each is explained where it is defined, as are the records below. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly RULE: ExportedNumber;
  readonly FREE: ExportedNumber;
  readonly endOfGuesses: ExportedNumber;
  readonly deepest: ExportedNumber;
  readonly guessesLeft: ExportedNumber;
  tabulate(): void;
  start(cells: number, end: number, trail: number, queue: number, guesses: number): void;
  assume(cell: number, alive: boolean): 0 | 1;
  settle(block: number): 0 | 1;
  guess(cell: number, alive: boolean, open: boolean): 0 | 1;
  backtrack(failed: boolean): 0 | 1;
  run(guesses: number, maxCells: number): 0 | 1 | 2;
}

const TABULATING_BYTES = 300_000;
const BLOCK_WORDS = 1 + SLOTS;
const CELL_HEAD_WORDS = 3;
const BATCH_WORDS = 20;
const GUESS_WORDS = 6;
const PLACE_VALUES = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19_683];
const ALL_DEAD = 29_524;
const ALIVE = 2;
const OUTCOMES = ['running', 'answer', 'exhausted'] as const;

export interface Guess {
  readonly unknown: number;
  readonly alive: boolean;
  /** Whether the other state is still to be tried. */
  readonly open: boolean;
}

/** Searches one network at a time, under one rule. */
export class CellKernel {
  private readonly exports = loadWebAssembly<Exports>(kernelUrl);
  private words = new Int32Array();
  /** The address of each unknown's record. */
  private records: number[] = [];
  private firstGuess = 0;

  constructor(table: Uint8Array) {
    this.reserve(TABULATING_BYTES);
    new Uint8Array(this.words.buffer).set(table, this.exports.RULE.value);
    this.exports.tabulate();
  }

  private reserve(bytes: number): void {
    const { memory } = this.exports;
    memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
    this.words = new Int32Array(memory.buffer);
  }

  /** The first `counted` cells make up the population. False if the network can have no answer. */
  load(
    { unknownOf, cellOf, slots }: Network,
    counted: number,
    aliveFirst: (cell: number) => boolean,
  ): boolean {
    // The first block stays dead, and fills up batches.
    const spare = this.exports.FREE.value / 4;
    const blockAt = (index: number) => spare + BLOCK_WORDS * (1 + index);
    const uses = cellOf.map((): number[] => []);
    for (let i = 0; i < slots.length; i++) {
      const list = uses[slots[i]!];
      const block = 4 * blockAt(Math.floor(i / SLOTS));
      if (list && list[list.length - 2] === block) list[list.length - 1]! += PLACE_VALUES[i % SLOTS]!;
      else list?.push(block, PLACE_VALUES[i % SLOTS]!);
    }
    const blocks = slots.length / SLOTS;
    let end = blockAt(blocks);
    this.records = uses.map((list) => {
      while (list.length % BATCH_WORDS !== 0) list.push(4 * spare, 0);
      const record = end;
      end += CELL_HEAD_WORDS + list.length;
      return 4 * record;
    });
    const trail = end + CELL_HEAD_WORDS;
    const queue = trail + uses.length;
    this.firstGuess = queue + slots.length + 1;
    this.reserve(4 * (this.firstGuess + GUESS_WORDS * uses.length));

    const { words, records } = this;
    words.fill(0, spare, trail);
    words[spare] = ALL_DEAD;
    for (let i = 0; i < slots.length; i++) {
      const block = blockAt(Math.floor(i / SLOTS));
      if (slots[i] === OUTSIDE) words[block]! += PLACE_VALUES[i % SLOTS]!;
      else words[block + 1 + (i % SLOTS)] = records[slots[i]!]!;
    }
    uses.forEach((list, unknown) => {
      const record = records[unknown]! / 4;
      words[record] = Number(aliveFirst(cellOf[unknown]!)) << 8;
      words[record + 2] = records[unknown + 1] ?? 4 * end;
      words.set(list, record + CELL_HEAD_WORDS);
    });
    for (const unknown of unknownOf.subarray(0, counted))
      if (unknown !== OUTSIDE) words[records[unknown]! / 4 + 1]!++;

    this.exports.start(4 * blockAt(blocks), 4 * end, 4 * trail, 4 * queue, 4 * this.firstGuess);
    for (let i = 0; i < blocks; i++) if (!this.exports.settle(4 * blockAt(i))) return false;
    return uses.length > 0;
  }

  /** False if that cannot be. */
  assume(unknown: number, alive: boolean): boolean {
    return unknown === OUTSIDE ? !alive : this.exports.assume(this.records[unknown]!, alive) === 1;
  }

  isUnset(unknown: number): boolean {
    return unknown in this.records && (this.words[this.records[unknown]! / 4]! & 255) === 0;
  }

  /** False if the guess does not hold. */
  guess({ unknown, alive, open }: Guess): boolean {
    return this.exports.guess(this.records[unknown]!, alive, open) === 1;
  }

  run(guesses: number, maxCells: number): { outcome: (typeof OUTCOMES)[number]; guessed: number } {
    const outcome = OUTCOMES[this.exports.run(guesses, Math.min(maxCells, 2 ** 30))];
    return { outcome, guessed: guesses - this.exports.guessesLeft.value };
  }

  /** Leaves an answer, or a guess that does not hold. False if nothing is left to search. */
  backtrack(): boolean {
    return this.exports.backtrack(false) === 1;
  }

  /** Now, or when the search was at its deepest. */
  isAlive(unknown: number, when: 'now' | 'deepest'): boolean {
    if (unknown === OUTSIDE) return false;
    return ((this.words[this.records[unknown]! / 4]! >> (when === 'now' ? 0 : 16)) & 255) === ALIVE;
  }

  /** The share of the unknowns that were known then. */
  get deepest(): number {
    return this.unknownAt(this.exports.deepest.value) / this.records.length;
  }

  private unknownAt(record: number): number {
    return this.records.indexOf(record);
  }

  /** The guesses that led here, from the first. */
  guesses(): Guess[] {
    const { words } = this;
    const guesses: Guess[] = [];
    for (let at = this.firstGuess; 4 * at < this.exports.endOfGuesses.value; at += GUESS_WORDS) {
      guesses.push({
        unknown: this.unknownAt(words[at]!),
        alive: words[at + 1] === 1,
        open: words[at + 2] === 1,
      });
    }
    return guesses;
  }

  /** Gives up the other state of one of those guesses. */
  close(index: number): void {
    this.words[this.firstGuess + GUESS_WORDS * index + 2] = 0;
  }
}
