// A search in depth over the sequence of rows, each tried in rising order. `../kernel.ts` says what each export does.
import { COLUMNS_BYTES, listSteps, nextPath, tabulateSteps } from './columns';
import { hasChild, listEmptyRow, listOptions, nextOption, rewindOptions } from './options';
import { forgetBranches, isRepeat, rememberBranch, reserveBranches } from './repeats';
import {
  above, addressOf, after, ANY_SHORTER_PERIOD, below, MIRRORED, mirroredBit, NO_MIRROR, ON_BOUND, ON_END, ON_START,
  period, Place, PLACE_BYTES, rememberedRows, reserve, SHORTER_PERIOD, spend, width, work,
} from './sequence';
import { tabulateSets } from './sets';

export { RULE, setShape } from './sequence';

const RUNNING = 0;
const FOUND = 1;
const FINISHED = 2;
const FULL = 3;

/** A branch that took less work than this is sooner searched again than remembered. */
const LARGE_BRANCH = 4000;
/** A branch that reaches the horizon so often is left for a later pass. It may branch for ever with no ship. */
const CUTS_IN_BRANCH = 100;

export const MOST_PLACES: u32 = 1 << 15;
// Paths: a length, and then that many rows.
export const START = <u32>memory.data(4 * MOST_PLACES + 4, 4);
export const END = <u32>memory.data(4 * MOST_PLACES + 4, 4);
export const PATH = <u32>memory.data(4 * MOST_PLACES + 4, 4);
export const DEEPEST = <u32>memory.data(4 * MOST_PLACES + 4, 4);
export const SLOTS = <u32>memory.data(64 * 32, 4);

/** What the places of one generation share. Each is a number of places, and 0 stands for none. */
@unmanaged class Slot {
  toParent: i32;
  toChild: i32;
  /** The index of the first place past the box. */
  end: i32;
  toMirrorImage: i32;
  // Then the same for each shorter period.
}

@inline function slotAt(slot: u32): Slot {
  return changetype<Slot>(SLOTS + slot * 32);
}

@inline function toShorterPeriod(slot: u32, prime: u32): i32 {
  return load<i32>(SLOTS + slot * 32 + prime * 4, offsetof<Slot>());
}

/** The type argument of a search by columns. Any other is the size of a set of rows. */
type ByColumns = f32;

@inline function byColumns<V>(): bool {
  return isFloat<V>();
}

let setVectors: u32 = 0;
let isBoxed = false;
let firstTraits: u32 = 0;
let freeEnd: u32 = 0;
let first = changetype<Place>(0);
/** The place whose row is being chosen. */
let current = first;
let deepest = first;
let unlinked = first;
let horizon = first;
/** Branches that start up to here are never left unfinished. */
let lastSure = first;
/** The path is known to have no repeat up to here. */
let lastChecked = first;
let cuts = 0;
let foundAt: i64 = 0;
export let reachedHorizon = false;

@inline function indexOf(place: Place): i32 {
  return <i32>(addressOf(place) - addressOf(first)) / <i32>PLACE_BYTES;
}

@inline function lengthOf(path: u32): i32 {
  return load<i32>(path);
}

@inline function rowOf(path: u32, index: i32): u32 {
  return load<u32>(path + 4 * index, 4);
}

function writePath(path: u32, last: Place): void {
  store<i32>(path, indexOf(last) + 1);
  for (let i = 0; i <= indexOf(last); i++) store<u32>(path + 4 * i, after(first, i).row, 4);
}

/** Places are set up as the search nears them, since few searches go far. */
function linkAheadOf(place: Place): void {
  for (; indexOf(unlinked) <= indexOf(place) + 4 * <i32>period; unlinked = after(unlinked, 1)) {
    unlinked.slot = <u8>((indexOf(unlinked) + 4 * period) % period);
    const slot = slotAt(unlinked.slot);
    unlinked.parent = after(unlinked, slot.toParent);
    unlinked.child = after(unlinked, slot.toChild);
    unlinked.mustBeEmpty = isBoxed && indexOf(unlinked) >= slot.end;
  }
}

/** Places the empty rows ahead of the ship. */
function listFirstOptions<V>(): void {
  const last = after(first, -1);
  tabulateSets(<u32>sizeof<V>() * 16);
  for (let i = -3 * <i32>period; i < 0; i++) listEmptyRow<V>(after(first, i));
  for (let i = -<i32>period; i < 0; i++) {
    const place = after(first, i);
    if (indexOf(below(place.parent)) >= 0) last.free = listOptions<V>(place, last.free);
  }
}

export function open(bySets: bool, boxed: bool, skipsMirrorImages: bool, listBytes: u32): void {
  setVectors = bySets ? max<u32>(1, (1 << width) >> 7) : 0;
  isBoxed = boxed;
  firstTraits = skipsMirrorImages ? MIRRORED : 0;
  for (let prime = 0; prime < 3; prime++) {
    if (toShorterPeriod(period - 1, prime)) firstTraits |= SHORTER_PERIOD << prime;
  }
  unlinked = changetype<Place>(reserve((MOST_PLACES + 10 * period) * PLACE_BYTES));
  first = after(unlinked, 4 * period);
  deepest = first;
  linkAheadOf(first);
  reserveBranches();
  // The margin holds the list that passes the end.
  after(first, -1).free = reserve(listBytes + (1 << 18));
  freeEnd = after(first, -1).free + listBytes;
  if (setVectors == 0) tabulateSteps();
  else if (setVectors == 1) listFirstOptions<u8>();
  else if (setVectors == 2) listFirstOptions<u16>();
  else if (setVectors == 4) listFirstOptions<u32>();
  else listFirstOptions<u64>();
}

export function begin(surePlaces: u32, places: u32): void {
  lastSure = after(first, surePlaces - 1);
  cuts = 0;
  horizon = after(first, places);
  reachedHorizon = false;
  forgetBranches();
  current = after(first, -1);
  lastChecked = current;
  current.traits = firstTraits | ON_START;
  moveEnd();
}

export function moveEnd(): void {
  let onEnd = lengthOf(END) > 0;
  for (let i = -1; i < max(indexOf(current), 0); i++) {
    const place = after(first, i);
    if (i >= 0) onEnd = onEnd && i + 1 < lengthOf(END) && place.row == rowOf(END, i);
    place.traits = (place.traits & ~ON_END) | (onEnd ? ON_END : 0);
  }
}

@inline function enter<V>(place: Place): void {
  const before = after(place, -1);
  place.untried = before.traits & ON_START ? rowOf(START, indexOf(place)) : 0;
  if (byColumns<V>()) listSteps(place, before.free);
  else rewindOptions<V>(place);
}

@inline function nextRow<V>(place: Place): i64 {
  if (byColumns<V>()) return nextPath(place);
  else return nextOption<V>(place);
}

/** The end of what is listed for the places to come, or `free` if one of them can have no row. */
@inline function lookAhead<V>(place: Place, free: u32): u32 {
  if (byColumns<V>()) return free + COLUMNS_BYTES;
  else return hasChild<V>(place) ? listOptions<V>(place, free) : free;
}

function flipped(row: u32): u32 {
  row = ((row >> 1) & 0x55555555) | ((row & 0x55555555) << 1);
  row = ((row >> 2) & 0x33333333) | ((row & 0x33333333) << 2);
  row = ((row >> 4) & 0x0f0f0f0f) | ((row & 0x0f0f0f0f) << 4);
  return bswap<u32>(row) >> (32 - width);
}

const PAST_ALL_ROWS: u64 = 0x100000000;

/** The traits after the row at this place, or -1 if the row is not to be tried. */
function traitsAfter(place: Place, traits: u32): i32 {
  const row = place.row;
  const index = indexOf(place);
  if (traits & ON_START && (row != rowOf(START, index) || index + 1 == lengthOf(START))) traits &= ~ON_START;
  if (traits & ON_END) {
    const end = rowOf(END, index);
    if (row > end || (row == end && index + 1 == lengthOf(END))) {
      place.untried = PAST_ALL_ROWS;
      return -1;
    }
    if (row < end) traits &= ~ON_END;
  }
  if (traits & MIRRORED && row != flipped(row)) {
    if (row > flipped(row)) return -1;
    traits &= ~MIRRORED;
  }
  for (let prime = 0; prime < 3; prime++) {
    if (row != after(place, toShorterPeriod(place.slot, prime)).row) traits &= ~(SHORTER_PERIOD << prime);
  }
  return traits;
}

/** Under a glide, half the places hold the mirror image of an earlier row, and nothing else is tried there. */
@inline function fitsGlide(place: Place): bool {
  const distance = slotAt(place.slot).toMirrorImage;
  if (!distance) return true;
  const image = flipped(after(place, distance).row);
  place.untried = place.row < image ? image : PAST_ALL_ROWS;
  return place.row == image;
}

@inline function cellsIn(row: u32): u32 {
  return mirroredBit == NO_MIRROR ? popcnt(row) : 2 * popcnt(row) - (row & mirroredBit);
}

/** Any generation may be made the first, so one within the limit is enough. */
function hasFewCells(place: Place, mostCells: u32): bool {
  for (let i = 0; i < <i32>period; i++) if (after(place, -i).cells <= mostCells) return true;
  return false;
}

/** Checks the places before `end` whose branches have taken some work. If one is a repeat, it follows `lastChecked`. */
function hasRepeat(end: Place, leastWork: i32, countsCells: bool): bool {
  if (isBoxed) return false;
  for (let place = after(lastChecked, 1); addressOf(place) < addressOf(end); place = after(place, 1)) {
    if (work - place.placedAt < leastWork) break;
    if (isRepeat(place, first, countsCells)) return true;
    lastChecked = place;
  }
  return false;
}

/**
 * Whether another ship may follow one that has ended. At any length, only a train that gains something is tried: ships
 * of period 4 and 6 have period 12 together.
 */
@inline function triesTrain(traits: u32): bool {
  const shorter = traits & ANY_SHORTER_PERIOD;
  return isBoxed || (shorter != 0 && shorter != (firstTraits & ANY_SHORTER_PERIOD));
}

/** The place at which to go on, after the path has reached the horizon. */
function turnBack(countsCells: bool): Place {
  if (hasRepeat(horizon, 0, countsCells)) return after(lastChecked, 1);
  reachedHorizon = true;
  const place = ++cuts % CUTS_IN_BRANCH ? after(horizon, -1) : lastSure;
  if (addressOf(lastChecked) >= addressOf(place)) lastChecked = after(place, -1);
  return place;
}

function search<V>(until: i64, mostCells: u32): i32 {
  const countsCells = mostCells != u32.MAX_VALUE;
  let place = current;
  if (indexOf(place) < 0) {
    place = first;
    enter<V>(place);
  }
  if (hasRepeat(place, LARGE_BRANCH, countsCells)) place = after(lastChecked, 1);
  // Stopping on the way down to the start would save an earlier path than was given.
  while (work < until || after(place, -1).traits & ON_START) {
    const before = after(place, -1);
    const next = nextRow<V>(place);
    if (next < 0) {
      if (place == first) return FINISHED;
      place = before;
      if (place == lastChecked) {
        lastChecked = after(place, -1);
        if (place.placedAt > foundAt && !(place.traits & ON_BOUND)) rememberBranch(place);
      }
      continue;
    }
    place.row = <u32>next;
    place.untried = next + 1;
    spend(2);
    if (!fitsGlide(place)) continue;
    const traits = before.traits ? traitsAfter(place, before.traits) : 0;
    if (traits < 0) continue;
    place.free = lookAhead<V>(place, before.free);
    if (place.free == before.free) continue;
    if (place.free > freeEnd) return FULL;
    place.cells = above(place).cells + cellsIn(place.row);
    if (countsCells && !hasFewCells(place, mostCells)) continue;
    place.traits = traits;
    place.emptyRows = place.row ? 0 : before.emptyRows + 1;
    place.placedAt = work;
    if (addressOf(place) > addressOf(deepest)) {
      deepest = place;
      linkAheadOf(place);
      if (place.row) writePath(DEEPEST, place);
    }
    const hasEnded = place.emptyRows == rememberedRows;
    const isShip = hasEnded && !(traits & (ANY_SHORTER_PERIOD | ON_START));
    if (isShip) {
      foundAt = work;
      writePath(PATH, place);
    }
    if (!hasEnded || triesTrain(traits)) {
      place = after(place, 1);
      if (place == horizon) place = turnBack(countsCells);
      else enter<V>(place);
    }
    if (isShip) {
      current = place;
      return FOUND;
    }
  }
  current = place;
  return RUNNING;
}

/** Stops early, to look for repeats and because a browser swaps in its optimised code only between calls. */
export function run(steps: f64, mostCells: u32): i32 {
  const until = work + <i64>min<f64>(steps, 2 * LARGE_BRANCH);
  if (setVectors == 0) return search<ByColumns>(until, mostCells);
  if (setVectors == 1) return search<u8>(until, mostCells);
  if (setVectors == 2) return search<u16>(until, mostCells);
  if (setVectors == 4) return search<u32>(until, mostCells);
  return search<u64>(until, mostCells);
}

export function workDone(): f64 {
  return <f64>work;
}

export function writeCurrentPath(): f64 {
  writePath(PATH, after(current, -1));
  return <f64>min(current.untried, PAST_ALL_ROWS - 1);
}

export function peek(index: i32): f64 {
  const place = after(first, index);
  const chosen = place.chosen;
  const row =
    setVectors == 0 ? nextRow<ByColumns>(place)
    : setVectors == 1 ? nextRow<u8>(place)
    : setVectors == 2 ? nextRow<u16>(place)
    : setVectors == 4 ? nextRow<u32>(place)
    : nextRow<u64>(place);
  place.chosen = chosen;
  return <f64>row;
}
