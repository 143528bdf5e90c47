// A finite board. Every row has a spare vector before it and every plane a spare row above and below: the halo.
// In the live plane it stays dead within walls, and holds the opposite edge on a torus. On any other surface it is
// filled cell by cell, from a list of joins.
//
// Memory holds two or three copies of the board: the present generation, a spare to step into, and the mark. A copy is
// its bit planes one after another and, under a rule with dying states, one more plane for the live cells.
import { age, livePlane, markLive } from './ageing';
import { claim, depth, overflow } from './host';
import { Part, stepStrip } from './strip';
import { tracedHashes, tracedPopulations } from './trace';

@inline const BAND_ROWS: u32 = 64;

/** The first row of the present generation, and of a generation to watch for. */
export let boardCells: u32 = 0;
export let boardMark: u32 = 0;
/** The bytes from one row to the next, and from one plane to the next. */
export let boardPitch: u32 = 0;
export let planeBytes: u32 = 0;
/** Pairs of bit offsets from `haloStart`: a place in the halo, and the cell that lies there. */
export let boardJoins: u32 = 0;
let joinCount: u32 = 0;
let spare: u32 = 0;
let width: u32 = 0;
let height: u32 = 0;
let wraps = false;
let lastDifference: u32 = 0;

/** The bits of a row's last vector that are on the board. */
const lastMask = <u32>memory.data(16, 16);

/** Lays out and clears the memory for a board. With `watched` there is room for a mark. */
export function openBoard(columns: u32, rows: u32, torus: bool, watched: bool, joins: u32): void {
  width = columns;
  height = rows;
  wraps = torus;
  boardPitch = ((columns + 127) >> 7) * 16 + 16;
  // Rows are stepped eight at a time, so a few beyond the board may be stepped too.
  planeBytes = (((rows + 7) & ~7) + 2) * boardPitch + 16;
  lastDifference = 0;
  const start = (<u32>__heap_base + 63) & ~63;
  const bytes = planeBytes * (livePlane() + 1);
  const total = bytes * (watched ? 3 : 2);
  boardJoins = start + total;
  joinCount = joins;
  if (!claim(boardJoins + joins * 8)) overflow();
  memory.fill(start, 0, total);
  boardCells = start + boardPitch + 16;
  spare = boardCells + bytes;
  boardMark = watched ? spare + bytes : 0;
  for (let word = 0; word < 4; word++) {
    const bits = <i32>((columns - 1) & 127) + 1 - word * 32;
    store<i32>(lastMask + word * 4, bits >= 32 ? -1 : bits > 0 ? ~(-1 << bits) : 0);
  }
}

/** `haloStart` is the spare vector of the row above the board. */
function fillJoins(haloStart: u32): void {
  for (let join = boardJoins, end = join + joinCount * 8; join < end; join += 8) {
    const to = load<u32>(join);
    const from = load<u32>(join + 4);
    const cell = (load<u32>(haloStart + (from >> 5) * 4) >> from) & 1;
    const word = haloStart + (to >> 5) * 4;
    store<u32>(word, (load<u32>(word) & ~(1 << to)) | (cell << to));
  }
}

/** Fills the halo beside some rows, and above and below the board if they are at its top or bottom. */
function fillHalo(cells: u32, firstRow: u32, endRow: u32): void {
  const pitch = boardPitch;
  const top = cells + livePlane() * planeBytes;
  const bottom = top + height * pitch;
  if (!wraps) {
    if (endRow < height) return;
    if (height & 7) memory.fill(bottom, 0, pitch);
    fillJoins(top - pitch - 16);
    return;
  }
  const last = width - 1;
  const lastWord = (last >> 5) * 4;
  const beyond = width;
  const beyondWord = (beyond >> 5) * 4;
  const onBoard = ~(-1 << beyond);
  for (let row = top + firstRow * pitch, end = top + endRow * pitch; row < end; row += pitch) {
    store<u32>(row - 4, (load<u32>(row + lastWord) >> last) << 31);
    store<u32>(row + beyondWord, (load<u32>(row + beyondWord) & onBoard) | ((load<u32>(row) & 1) << beyond));
  }
  if (firstRow && endRow < height) return;
  memory.copy(top - pitch - 4, bottom - pitch - 4, pitch);
  memory.copy(bottom - 4, top - 4, pitch);
}

/** Call this once the cells at `boardCells` or `boardMark` have been written. */
export function prepareBoard(cells: u32): void {
  if (depth() > 1) markLive(cells, height * boardPitch, planeBytes);
  fillHalo(cells, 0, height);
}

/** An engine can swap in optimised code only between calls, so no call to this takes long. */
function stepRows(from: u32, to: u32, rows: u32): void {
  const pitch = boardPitch;
  const live = livePlane() * planeBytes;
  const whole = i32x4.splat(-1);
  for (let band: u32 = live; band < live + rows * pitch; band += 8 * pitch) {
    for (let at = band, last = band + pitch - 32; at <= last; at += 16) {
      const strip = from + at;
      const mask = at == last ? v128.load(lastMask) : whole;
      stepStrip(Part.Board, strip, strip - 4, strip + 4, strip - pitch, strip + 8 * pitch, 4, to + at, pitch, mask);
    }
  }
  if (depth() > 1) {
    for (let row: u32 = 0; row < rows * pitch; row += pitch) age(from + row, to + row, pitch - 16, planeBytes);
  }
}

/**
 * Takes several generations in one pass, while the rows are in the processor's cache. Each generation starts one
 * band lower than the one before and keeps a band behind it, so its input is ready and what it overwrites is spent.
 */
function step(generations: u32): void {
  const bands = (height + BAND_ROWS - 1) / BAND_ROWS;
  for (let turn: u32 = 0; turn < bands + 2 * (generations - 1); turn++) {
    for (let generation: u32 = 0; generation < generations; generation++) {
      if (turn - 2 * generation >= bands) continue;
      const from = generation & 1 ? spare : boardCells;
      const to = from ^ spare ^ boardCells;
      const row = ((turn - generation) % bands) * BAND_ROWS;
      const rows = min(BAND_ROWS, height - row);
      stepRows(from + row * boardPitch, to + row * boardPitch, rows);
      fillHalo(to, row, row + rows);
    }
  }
  if (!(generations & 1)) return;
  const stepped = spare;
  spare = boardCells;
  boardCells = stepped;
}

/** Starts where the two last differed, which is nearly always where they still do. */
function atMark(): bool {
  const end = planeBytes * (depth() - 1) + height * boardPitch - 16;
  let at = lastDifference;
  do {
    if (v128.any_true(v128.xor(v128.load(boardCells + at), v128.load(boardMark + at)))) {
      lastDifference = at;
      return false;
    }
    at = at + 16 < end ? at + 16 : 0;
  } while (at != lastDifference);
  return true;
}

/** Stops early if the cells equal the mark after a pass, and then gives the number of steps taken; otherwise 0. */
export function stepBoard(generations: u32, perPass: u32): u32 {
  for (let done: u32 = 0; done < generations; ) {
    const count = min(perPass, generations - done);
    step(count);
    done += count;
    if (boardMark && atMark()) return done;
  }
  return 0;
}

/** Notes the population, and the same hash as `gridHash` in `../fallback/board.ts`. */
function note(entry: u32): void {
  const pitch = boardPitch;
  const rows = height;
  const keyStep = i32x4.splat(0x9e3779b2);
  const scrambler = i32x4.splat(0x85ebca6b);
  let keys = i32x4(0x2545f491, 0x6c8e9cf5, 0x1b873593, 0x27d4eb2f);
  let hashes = i32x4.splat(0);
  let population: u64 = 0;
  for (let strip = boardCells, last = strip + pitch - 32; strip <= last; strip += 16) {
    const mask = strip == last ? v128.load(lastMask) : i32x4.splat(-1);
    for (let row = strip, end = strip + rows * pitch; row < end; row += pitch) {
      let occupied = i32x4.splat(0);
      let plane: u32 = 0;
      do {
        const bits = v128.and(mask, v128.load(row + plane * planeBytes));
        occupied = v128.or(occupied, bits);
        keys = i32x4.add(keys, keyStep);
        let mixed = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), keys);
        mixed = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), scrambler);
        hashes = i32x4.add(hashes, v128.xor(mixed, i32x4.shr_u(mixed, 13)));
      } while (depth() > 1 && ++plane < depth());
      population += popcnt(i64x2.extract_lane(occupied, 0)) + popcnt(i64x2.extract_lane(occupied, 1));
    }
  }
  hashes = i32x4.add(hashes, i32x4.shuffle(hashes, hashes, 2, 3, 0, 1));
  store<f64>(tracedPopulations + entry * 8, <f64>(<u32>population));
  store<i32>(tracedHashes + entry * 4, i32x4.extract_lane(hashes, 0) + i32x4.extract_lane(hashes, 1));
}

/** Steps, and writes each generation's population and hash to the trace, which they must fit. */
export function traceBoard(generations: u32): void {
  for (let entry: u32 = 0; entry < generations; entry++) {
    step(1);
    note(entry);
  }
}
