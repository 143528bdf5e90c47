// Backtracking over cells, which follows up all that each guess implies. `../kernel.ts` lays out the records.
// Learning clauses made five times fewer guesses, at twenty times the cost of each. Probing and a memo also lost.
import { CONFLICT, IMPLICATIONS, IMPLIES } from './implications';

export { FREE, RULE, tabulate } from './implications';

// A block's record is its code, and then the address of the cell in each slot.
const SLOTS = 4;

// A cell's record. Its state is a digit of a code.
const STATE = 0;
const FIRST_GUESS = 1;
const DEEPEST_STATE = 2;
/** How many cells of generation 0 it stands for. */
const WEIGHT = 4;
const NEXT = 8;
/** Pairs of a block's address and the cell's place value in its code, in batches of ten. */
const USES = 12;
const BATCH_BYTES = 80;

// A guess's record.
const CELL = 0;
const GUESSED = 4;
/** Whether the other state is still to be tried. */
const OPEN = 8;
const TRAIL = 12;
const CURSOR = 16;
const POPULATION = 20;
const GUESS_BYTES = 24;

const RUNNING = 0;
const ANSWER = 1;
const EXHAUSTED = 2;

let firstCell: usize = 0;
/** A cell that stays unknown. */
let endOfCells: usize = 0;
let queue: usize = 0;
let firstGuess: usize = 0;
export let endOfGuesses: usize = 0;
/** The end of the list of cells that have been set. */
let trail: usize = 0;
/** All cells before this one are known. */
let cursor: usize = 0;
export let deepest: usize = 0;
/** The last cell that could be neither dead nor alive. Guessing it first soon undoes the guess that is to blame. */
let culprit: usize = 0;
let population: u32 = 0;
let maxCells: u32 = 0;
export let guessesLeft: i32 = 0;

export function start(cells: usize, end: usize, trailAt: usize, queueAt: usize, guessesAt: usize): void {
  firstCell = cursor = deepest = culprit = cells;
  endOfCells = end;
  trail = trailAt;
  queue = queueAt;
  firstGuess = endOfGuesses = guessesAt;
  population = 0;
  maxCells = u32.MAX_VALUE;
}

/** Adds a cell's state to a block's code, and leaves the block at the queue's end. Gives what the block implies. */
@inline function tell(use: usize, i: usize, shift: u32, end: usize): u32 {
  const block = load<usize>(use + 8 * i);
  const code = load<u32>(block) + (load<u32>(use + (8 * i + 4)) << shift);
  store<u32>(block, code);
  store<usize>(end, block);
  return load<u8>(code, IMPLICATIONS);
}

@inline function untell(use: usize, i: usize, shift: u32): void {
  const block = load<usize>(use + 8 * i);
  store<u32>(block, load<u32>(block) - (load<u32>(use + (8 * i + 4)) << shift));
}

/** Sets an unknown cell, and all that follows from it. False on a conflict. `alive` is 0 or 1. */
function propagate(cell: usize, alive: u32): bool {
  let head = queue;
  let end = head;
  let top = trail;
  let cells = population;
  while (true) {
    store<u8>(cell, alive + 1, STATE);
    store<usize>(top, cell);
    top += 4;
    cells += load<u32>(cell, WEIGHT) * alive;
    let all: u32 = 0;
    let use = cell + USES;
    const next = load<usize>(cell, NEXT);
    do {
      let said: u32;
      said = tell(use, 0, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 1, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 2, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 3, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 4, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 5, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 6, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 7, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 8, alive, end); all |= said; end += said & IMPLIES;
      said = tell(use, 9, alive, end); all |= said; end += said & IMPLIES;
      use += BATCH_BYTES;
    } while (use < next);
    if (all & CONFLICT) {
      trail = top;
      return false;
    }
    let block: usize;
    let implied: u32;
    do {
      if (head == end) {
        trail = top;
        population = cells;
        return cells <= maxCells;
      }
      block = load<usize>(head);
      head += 4;
      implied = load<u8>(load<u32>(block), IMPLICATIONS);
    } while (!implied);
    cell = load<usize>(block + ((implied >> 3) << 2), SLOTS);
    alive = (implied >> 1) & 1;
  }
}

@inline function undo(to: usize): void {
  let top = trail;
  do {
    top -= 4;
    const cell = load<usize>(top);
    const alive = u32(load<u8>(cell, STATE)) - 1;
    store<u8>(cell, 0, STATE);
    let use = cell + USES;
    const next = load<usize>(cell, NEXT);
    do {
      untell(use, 0, alive); untell(use, 1, alive); untell(use, 2, alive); untell(use, 3, alive);
      untell(use, 4, alive); untell(use, 5, alive); untell(use, 6, alive); untell(use, 7, alive);
      untell(use, 8, alive); untell(use, 9, alive);
      use += BATCH_BYTES;
    } while (use < next);
  } while (top > to);
  trail = to;
}

/** Sets a cell for good. False if that cannot be. */
export function assume(cell: usize, alive: u32): bool {
  const state = u32(load<u8>(cell, STATE));
  return state ? state == alive + 1 : propagate(cell, alive);
}

/** Follows up what a block implies before any guess is made. False if that cannot be. */
export function settle(block: usize): bool {
  const implied = u32(load<u8>(load<u32>(block), IMPLICATIONS));
  if (!(implied & IMPLIES)) return !implied;
  return propagate(load<usize>(block + ((implied >> 3) << 2), SLOTS), (implied >> 1) & 1);
}

/** After a guess that fails, call `backtrack`. */
export function guess(cell: usize, alive: u32, open: u32): bool {
  const record = endOfGuesses;
  store<usize>(record, cell, CELL);
  store<u32>(record, alive, GUESSED);
  store<u32>(record, open, OPEN);
  store<usize>(record, trail, TRAIL);
  store<usize>(record, cursor, CURSOR);
  store<u32>(record, population, POPULATION);
  endOfGuesses = record + GUESS_BYTES;
  return propagate(cell, alive);
}

/** Goes on to the next guess that holds. False if there is none. `failed` says that the last guess failed at once. */
export function backtrack(failed: bool): bool {
  let record = endOfGuesses;
  while (record > firstGuess) {
    record -= GUESS_BYTES;
    if (!load<u32>(record, OPEN)) continue;
    undo(load<usize>(record, TRAIL));
    population = load<u32>(record, POPULATION);
    const cell = load<usize>(record, CELL);
    const alive = load<u32>(record, GUESSED) ^ 1;
    if (propagate(cell, alive)) {
      store<u32>(record, alive, GUESSED);
      store<u32>(record, 0, OPEN);
      cursor = load<usize>(record, CURSOR);
      endOfGuesses = record + GUESS_BYTES;
      return true;
    }
    culprit = select(cell, culprit, failed);
    failed = false;
  }
  return false;
}

function keepDeepest(): void {
  deepest = cursor;
  for (let cell = firstCell; cell < endOfCells; cell = load<usize>(cell, NEXT)) {
    store<u8>(cell, load<u8>(cell, STATE), DEEPEST_STATE);
  }
}

/** Makes up to this many guesses. After an `ANSWER`, whose cells are all known, call `backtrack`. */
export function run(guesses: i32, mostCells: u32): i32 {
  maxCells = mostCells;
  guessesLeft = guesses;
  while (guessesLeft > 0) {
    guessesLeft--;
    let cell = culprit;
    if (load<u8>(cell, STATE)) {
      cell = cursor;
      while (load<u8>(cell, STATE)) cell = load<usize>(cell, NEXT);
      cursor = cell;
      if (cell == endOfCells) return ANSWER;
      if (cell > deepest) keepDeepest();
    }
    if (!guess(cell, load<u8>(cell, FIRST_GUESS), 1) && !backtrack(true)) return EXHAUSTED;
  }
  return RUNNING;
}
