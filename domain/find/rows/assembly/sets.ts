// Sets of narrow rows, with a bit for each row, and the rule as two functions that give such sets. A set is
// `sizeof<V>()` vectors, so that each size has code of its own.
import { firstColumn, mirroredBit, nextState, NO_MIRROR, padded, reserve, spend, threeAt, width } from './sequence';

@inline export function setBytes<V>(): u32 {
  return <u32>sizeof<V>() * 16;
}

@inline export function has(set: u32, row: u32): bool {
  return <bool>((load<u32>(set + ((row >> 5) << 2)) >> row) & 1);
}

@inline function add(set: u32, row: u32): void {
  const word = set + ((row >> 5) << 2);
  store<u32>(word, load<u32>(word) | (1 << row));
}

@inline export function remove(set: u32, row: u32): void {
  const word = set + ((row >> 5) << 2);
  store<u32>(word, load<u32>(word) & ~(1 << row));
}

@inline export function clear<V>(set: u32): void {
  for (let i: u32 = 0; i < setBytes<V>(); i += 16) v128.store(set + i, i32x4.splat(0));
}

@inline function addVector(set: u32, other: u32, offset: u32): void {
  v128.store(set + offset, v128.or(v128.load(set + offset), v128.load(other + offset)));
}

/** The first vectors are written out, since the compiler keeps even a loop of one turn. */
@inline export function addAll<V>(set: u32, other: u32): void {
  addVector(set, other, 0);
  if (sizeof<V>() > 1) addVector(set, other, 16);
  if (sizeof<V>() > 2) {
    addVector(set, other, 32);
    addVector(set, other, 48);
  }
  if (sizeof<V>() > 4) for (let i: u32 = 64; i < setBytes<V>(); i += 16) addVector(set, other, i);
}

/** The lowest bit of a vector's two halves. Walking both in one loop saves a branch that is hard to predict. */
@inline export function lowestOf(low: u64, high: u64): u32 {
  return <u32>select<u64>(ctz(low), 64 + ctz(high), low != 0);
}

// The bottom rows that take two given rows to a given result. One table for that would have 2^27 sets at a width of
// 9. Three tables, each for a third of the columns, fit the processor's cache, and the answer is what their sets share.
// A key holds an index for each table, and is the sum of the keys of the top row, the middle row and the result.

const KEY_BITS = 20;
const KEY_MASK: u32 = (1 << KEY_BITS) - 1;
const TOP_KEYS = <u32>memory.data(8 << 10, 8);
const MIDDLE_KEYS = <u32>memory.data(8 << 10, 8);
const RESULT_KEYS = <u32>memory.data(8 << 10, 8);
let bottoms: u32 = 0;

@inline export function keyOfRows(top: u32, middle: u32): u64 {
  return load<u64>(top << 3, TOP_KEYS) + load<u64>(middle << 3, MIDDLE_KEYS);
}

@inline export function keyOfResult(result: u32): u64 {
  return load<u64>(result << 3, RESULT_KEYS);
}

/** One vector of the set of bottom rows, at an offset in bytes. */
@inline export function bottomsAt<V>(key: u64, offset: u32): v128 {
  const start = bottoms + offset;
  const first = v128.load(start + (<u32>key & KEY_MASK) * setBytes<V>());
  const second = v128.load(start + (<u32>(key >> KEY_BITS) & KEY_MASK) * setBytes<V>());
  return v128.and(v128.and(first, second), v128.load(start + <u32>(key >> (2 * KEY_BITS)) * setBytes<V>()));
}

/** For each column, top three, middle three and next state: the set of bottom rows. */
function tabulateColumns(bytes: u32): u32 {
  const columns = reserve((width + 2) * 128 * bytes);
  for (let x = firstColumn(); x <= <i32>width; x++) {
    for (let row: u32 = 0; row < 1 << width; row++) {
      const bottom = threeAt(padded(row), x);
      for (let six: u32 = 0; six < 64; six++) {
        add(columns + ((x + 1) * 128 + six * 2 + nextState(six >> 3, six & 7, bottom)) * bytes, row);
      }
    }
  }
  return columns;
}

/** Fills the table of the columns from `start` to before `end`, and gives the index after its last. */
function tabulateThird(third: i32, start: i32, end: i32, firstIndex: u32, columns: u32, bytes: u32): u32 {
  const low = max(start - 1, 0);
  const seen = min(end + 1, <i32>width) - low;
  const seenMask = (1 << seen) - 1;
  const resultMask = (1 << (end - start)) - 1;
  for (let row: u32 = 0; row < 1 << width; row++) {
    const shift = third * KEY_BITS;
    const cells = <u64>((row >> low) & seenMask) << (end - start);
    const at = row << 3;
    store<u64>(TOP_KEYS + at, load<u64>(TOP_KEYS + at) + (((cells << seen) + firstIndex) << shift));
    store<u64>(MIDDLE_KEYS + at, load<u64>(MIDDLE_KEYS + at) + (cells << shift));
    store<u64>(RESULT_KEYS + at, load<u64>(RESULT_KEYS + at) + (<u64>((row >> start) & resultMask) << shift));
  }
  const count: u32 = 1 << (2 * seen + end - start);
  for (let index: u32 = 0; index < count; index++) {
    const result = <u64>(index & resultMask) << (start + 1);
    const middle = padded(((index >> (end - start)) & seenMask) << low);
    const top = padded((index >> (end - start + seen)) << low);
    const set = bottoms + (firstIndex + index) * bytes;
    for (let i: u32 = 0; i < bytes; i += 16) v128.store(set + i, i32x4.splat(-1));
    for (let x = third == 0 ? firstColumn() : start; x < end + i32(third == 2); x++) {
      const six = threeAt(top, x) * 8 + threeAt(middle, x);
      const column = columns + ((x + 1) * 128 + six * 2 + (<u32>(result >> (x + 1)) & 1)) * bytes;
      for (let i: u32 = 0; i < bytes; i += 16) v128.store(set + i, v128.and(v128.load(set + i), v128.load(column + i)));
    }
  }
  return firstIndex + count;
}

// The results that two rows can have, whatever the bottom row. Each set is worked out when it is first needed.

let resultsByRows: u32 = 0;
let freeResults: u32 = 0;
/** For each of the four states of the last two bottom cells, the results so far; twice, to be used in turn. */
const PREFIXES = <u32>memory.data(8 * 128, 16);

function workOutResults(topRow: u32, middleRow: u32, bytes: u32): u32 {
  const top = padded(topRow);
  const middle = padded(middleRow);
  let from = PREFIXES;
  let to = PREFIXES + 512;
  for (let two: u32 = 0; two < 4; two++) {
    // Bit 0 is the cell beyond column 0. Mirrored from column 1, it is checked when that is chosen.
    const possible = mirroredBit == NO_MIRROR
      ? !(two & 1) && !nextState(threeAt(top, -1), threeAt(middle, -1), two << 1)
      : mirroredBit == 1 || two == 0 || two == 3;
    store<u64>(from + two * 128, u64(possible));
  }
  for (let x: u32 = 0; x < width; x++) {
    const used: u32 = x < 6 ? 8 : 1 << (x - 3);
    for (let i: u32 = 0; i < 2 * used; i += 16) {
      for (let two: u32 = 0; two < 4; two++) v128.store(to + two * 128 + i, i32x4.splat(0));
    }
    for (let three: u32 = 0; three < <u32>(x + 1 < width ? 8 : 4); three++) {
      if (x == 0 && mirroredBit == 1 && (three & 1) != three >> 2) continue;
      const state = nextState(threeAt(top, x), threeAt(middle, x), three);
      const source = from + (three & 3) * 128;
      const target = to + (three >> 1) * 128 + (x < 6 ? 0 : state * used);
      const shift = x < 6 ? state << x : 0;
      for (let i: u32 = 0; i < used; i += 8) store<u64>(target + i, load<u64>(target + i) | (load<u64>(source + i) << shift));
    }
    const filled = to;
    to = from;
    from = filled;
  }
  const set = freeResults;
  freeResults += bytes;
  for (let last: u32 = 0; last < 2; last++) {
    if (nextState(threeAt(top, width), threeAt(middle, width), last)) continue;
    for (let i: u32 = 0; i < bytes; i += 16) addVector(set, from + last * 128, i);
  }
  spend(40);
  return set;
}

@inline export function resultsOf<V>(top: u32, middle: u32): u32 {
  const at = resultsByRows + (((top << width) | middle) << 2);
  let set = load<u32>(at);
  if (!set) {
    set = workOutResults(top, middle, setBytes<V>());
    store<u32>(at, set);
  }
  return set;
}

export function tabulateSets(bytes: u32): void {
  resultsByRows = reserve(4 << (2 * width));
  freeResults = reserve(bytes << (2 * width));
  const columns = tabulateColumns(bytes);
  bottoms = reserve(bytes << 15);
  // The middle third sees a column on both sides, so it is the narrowest.
  const first = <i32>(width + 2) / 3;
  const second = <i32>width - <i32>(width + 1) / 3;
  const secondIndex = tabulateThird(0, 0, first, 0, columns, bytes);
  const thirdIndex = tabulateThird(1, first, second, secondIndex, columns, bytes);
  tabulateThird(2, second, width, thirdIndex, columns, bytes);
}
