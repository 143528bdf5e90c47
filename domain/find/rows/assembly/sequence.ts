// The rows of all generations in one sequence, as `../sequence.ts` orders them. A row is a number with a bit for each
// cell. Bit 0 is the easternmost, or the one at the axis of a mirrored ship, of which only the west half is kept.

/** One place in the sequence. The rows below and above it in the same generation are a period after and before it. */
@unmanaged export class Place {
  row: u32;
  /** The least row that has not been tried here. */
  untried: u64;
  /** The same row a generation earlier, and later. */
  parent: Place;
  child: Place;
  /** True past the end of the box. */
  mustBeEmpty: bool;
  /** The index modulo the period. */
  slot: u8;

  // What is known of the sequence up to here.
  traits: u32;
  emptyRows: u32;
  /** The live cells of this generation. */
  cells: u32;
  hash: u32;
  /** The work done when the row was placed. */
  placedAt: i64;

  // The rows that may stand here, as `options.ts` or `columns.ts` lists them.
  options: u32;
  optionsEnd: u32;
  parentOptions: u32;
  parentOptionsEnd: u32;
  chosen: u32;
  /** Where the next list starts. */
  free: u32;
}

export const PLACE_BYTES: u32 = 128;

// The traits of a sequence. Each holds until a row breaks it.
/** It is the start of the path from which the search began. */
export const ON_START: u32 = 1;
/** It is the start of the path before which the search ends. */
export const ON_END: u32 = 2;
export const ON_BOUND: u32 = ON_START | ON_END;
/** It is its own mirror image. The first row that is not is tried only one way round. */
export const MIRRORED: u32 = 4;
/** This bit and the next two: it has a shorter period, for each prime that divides both the period and the move. */
export const SHORTER_PERIOD: u32 = 8;
export const ANY_SHORTER_PERIOD: u32 = 7 * SHORTER_PERIOD;

export const RULE = <u32>memory.data(512);

export let period: u32 = 0;
export let width: u32 = 0;
/** Which bit is seen beyond bit 0: 0 or 1 at an axis, and none (32) at an edge. */
export let mirroredBit: u32 = 0;
export const NO_MIRROR: u32 = 32;
/** How many of the last rows bear on those to come. */
export let rememberedRows: u32 = 0;

/** Places this far apart are followed by the same choices, if the rows before them are the same. */
export let repeatStep: u32 = 0;

/** Counts the steps of the inner loops. */
export let work: i64 = 0;

export function setShape(newPeriod: u32, newWidth: u32, newMirroredBit: u32, newRememberedRows: u32, newRepeatStep: u32): void {
  repeatStep = newRepeatStep;
  rememberedRows = newRememberedRows;
  period = newPeriod;
  width = newWidth;
  mirroredBit = newMirroredBit;
}

@inline export function spend(steps: i32): void {
  work += steps;
}

@inline export function addressOf(place: Place): u32 {
  return changetype<u32>(place);
}

@inline export function after(place: Place, places: i32): Place {
  return changetype<Place>(addressOf(place) + <u32>places * PLACE_BYTES);
}

@inline export function above(place: Place): Place {
  return after(place, -<i32>period);
}

@inline export function below(place: Place): Place {
  return after(place, period);
}

/** A row with two more columns before bit 0, so that the three cells about column x are bits x + 1 to x + 3. */
@inline export function padded(row: u32): u64 {
  return (<u64>row << 2) | (((<u64>row >> mirroredBit) & 1) << 1);
}

@inline export function threeAt(paddedRow: u64, x: i32): u32 {
  return <u32>(paddedRow >> (x + 1)) & 7;
}

@inline export function nextState(top: u32, middle: u32, bottom: u32): u32 {
  return load<u8>(RULE + ((top << 6) | (middle << 3) | bottom));
}

/** The first column whose next state matters: just outside an edge, nothing may be born. The last is `width`. */
@inline export function firstColumn(): i32 {
  return mirroredBit == NO_MIRROR ? -1 : 0;
}

let reserved: u32 = (<u32>__heap_base + 127) & ~127;

/** Zeroed memory, which is never given back. */
export function reserve(bytes: u32): u32 {
  const start = reserved;
  reserved = (start + bytes + 127) & ~127;
  const pages = <i32>(reserved >> 16) + 1 - memory.size();
  if (pages > 0 && memory.grow(pages) < 0) unreachable();
  return start;
}
