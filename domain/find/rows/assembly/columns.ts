// Choosing a row of a ship that is too wide for sets of rows. The row is a path through its columns, walked together
// with two rows still to come, which show that it can come about: the later one is below its parent, and the earlier
// one is the later one's parent. A column of the three rows is a number from 0 to 7, and a step is three such columns
// side by side, the lowest first, as an octal number. So a set of steps has 512 bits.
import { above, addressOf, below, firstColumn, mirroredBit, nextState, NO_MIRROR, padded, Place, spend, threeAt, width } from './sequence';

const SET_BYTES: u32 = 64;
export const COLUMNS_BYTES: u32 = 34 * SET_BYTES;

// Each row's bit in a column.
const LATER = 0;
const EARLIER = 1;
const CHOSEN = 2;

/** For a top three, a middle three and a next state: the steps whose chosen row fits as the bottom. */
const CHOSEN_FITS = <u32>memory.data(128 * SET_BYTES, 16);
/** The same for the earlier row, which below that middle must also be able to become the later one. */
const EARLIER_FITS = <u32>memory.data(128 * SET_BYTES, 16);
/** For a top three and a middle three: the steps whose later row, as the bottom, gives the chosen one. */
const LATER_FITS = <u32>memory.data(64 * SET_BYTES, 16);
/** For the later row and the earlier: the steps in which it has each three, and then those in which it is the chosen. */
const ROW_IS = <u32>memory.data(2 * 9 * SET_BYTES, 16);
const FIRST_STEPS = <u32>memory.data(SET_BYTES, 16);
const ALL_STEPS = <u32>memory.data(SET_BYTES, 16);

function include(table: u32, index: u32, step: u32): void {
  const byte = table + index * SET_BYTES + (step >> 3);
  store<u8>(byte, <u32>load<u8>(byte) | (1 << (step & 7)));
}

function threeOf(step: u32, row: u32): u32 {
  return ((step >> (row + 6)) & 1) | (((step >> (row + 3)) & 1) << 1) | (((step >> row) & 1) << 2);
}

export function tabulateSteps(): void {
  for (let step: u32 = 0; step < 512; step++) {
    const later = threeOf(step, LATER);
    const earlier = threeOf(step, EARLIER);
    const chosen = threeOf(step, CHOSEN);
    const comesFirst = mirroredBit == NO_MIRROR ? step < 8 : step >> 6 == ((step >> (3 - 3 * mirroredBit)) & 7);
    if (comesFirst) include(FIRST_STEPS, 0, step);
    include(ALL_STEPS, 0, step);
    for (let row = LATER; row <= EARLIER; row++) {
      include(ROW_IS, 9 * row + threeOf(step, row), step);
      if (threeOf(step, row) == chosen) include(ROW_IS, 9 * row + 8, step);
    }
    for (let middle: u32 = 0; middle < 8; middle++) {
      let canBecome = false;
      for (let bottom: u32 = 0; bottom < 8; bottom++) {
        if (nextState(middle, earlier, bottom) == ((later >> 1) & 1)) canBecome = true;
      }
      for (let top: u32 = 0; top < 8; top++) {
        const six = top * 8 + middle;
        include(CHOSEN_FITS, 2 * six + nextState(top, middle, chosen), step);
        if (canBecome) include(EARLIER_FITS, 2 * six + nextState(top, middle, earlier), step);
        if (nextState(top, middle, later) == ((chosen >> 1) & 1)) include(LATER_FITS, six, step);
      }
    }
  }
}

@inline function sixAt(top: u64, middle: u64, x: i32): u32 {
  return threeAt(top, x) * 8 + threeAt(middle, x);
}

@inline function fitting(table: u32, top: u64, middle: u64, result: u64, x: i32): u32 {
  return table + (2 * sixAt(top, middle, x) + ((threeAt(result, x) >> 1) & 1)) * SET_BYTES;
}

/** The steps that agree with what is known of the later or the earlier row, which stands at `known`. */
@inline function agreeing(row: u32, known: Place, place: Place, x: i32): u32 {
  if (addressOf(known) > addressOf(place)) return ALL_STEPS;
  return ROW_IS + (9 * row + (known == place ? 8 : threeAt(padded(known.row), x))) * SET_BYTES;
}

@inline function common(a: u32, b: u32, c: u32, d: u32, e: u32, offset: u32): v128 {
  const some = v128.and(v128.and(v128.load(a + offset), v128.load(b + offset)), v128.load(c + offset));
  return v128.and(some, v128.and(v128.load(d + offset), v128.load(e + offset)));
}

/** A byte of ones for each of the low 16 bits of a number. */
@inline function spread(bits: u64, halves: v128, weights: v128): v128 {
  return i8x16.eq(v128.and(i8x16.swizzle(i32x4.splat(<u32>bits), halves), weights), weights);
}

/** Writes, for each column, the steps that a path from the first column can reach. */
export function listSteps(place: Place, columns: u32): void {
  const parent = place.parent;
  const grandparent = parent.parent;
  const top = padded(above(above(place)).row);
  const middle = padded(above(place).row);
  // At the speed of light the result may be this row or the next, and is then checked as the child of its parent.
  const hasResult = addressOf(above(place).child) < addressOf(place);
  const result = padded(above(place).child.row);
  const parentRow = padded(parent.row);
  const parentTop = padded(above(parent).row);
  const grandparentRow = padded(grandparent.row);
  const grandparentTop = padded(above(grandparent).row);
  // V8 rebuilds a vector literal at each use in a loop. ORed with a zero that it cannot foresee, each stays in a register.
  const zero = i32x4.splat(columns >> 31);
  const halves = v128.or(zero, i64x2(0, 0x0101010101010101));
  const weights = v128.or(zero, i64x2.splat(0x8040201008040201));
  let steps0 = v128.load(FIRST_STEPS);
  let steps1 = v128.load(FIRST_STEPS, 16);
  let steps2 = v128.load(FIRST_STEPS, 32);
  let steps3 = v128.load(FIRST_STEPS, 48);
  place.options = columns;
  place.optionsEnd = columns;
  spend(width);
  for (let x = firstColumn(); x <= <i32>width; x++) {
    const a = hasResult ? fitting(CHOSEN_FITS, top, middle, result, x) : ALL_STEPS;
    const b = LATER_FITS + sixAt(parentTop, parentRow, x) * SET_BYTES;
    const c = fitting(EARLIER_FITS, grandparentTop, grandparentRow, parentRow, x);
    const d = agreeing(LATER, below(parent), place, x);
    const e = agreeing(EARLIER, below(grandparent), place, x);
    steps0 = v128.and(steps0, common(a, b, c, d, e, 0));
    steps1 = v128.and(steps1, common(a, b, c, d, e, 16));
    steps2 = v128.and(steps2, common(a, b, c, d, e, 32));
    steps3 = v128.and(steps3, common(a, b, c, d, e, 48));
    const column = columns + (x + 1) * SET_BYTES;
    v128.store(column, steps0);
    v128.store(column, steps1, 16);
    v128.store(column, steps2, 32);
    v128.store(column, steps3, 48);
    // The last two columns of these steps are the first two of the next.
    const any = v128.or(v128.or(steps0, steps1), v128.or(steps2, steps3));
    const pairs = <u64>(i64x2.extract_lane(any, 0) | i64x2.extract_lane(any, 1));
    if (!pairs) return;
    steps0 = spread(pairs, halves, weights);
    steps1 = spread(pairs >> 16, halves, weights);
    steps2 = spread(pairs >> 32, halves, weights);
    steps3 = spread(pairs >> 48, halves, weights);
  }
  place.optionsEnd = columns + COLUMNS_BYTES;
}

/** For a vector of steps, the first two columns of those whose last two are among the pairs. */
@inline function leadingTo(steps: u32, pairs: u64): u64 {
  return ~i8x16.bitmask(i8x16.eq(v128.and(v128.load(steps), i64x2.splat(pairs)), i32x4.splat(0))) & 0xffff;
}

/** The columns `bit` and `bit` + 1 that go with this cell there, given the pairs for the two columns above `bit`. */
@inline function pairsAt(place: Place, bit: i32, cell: u32, pairs: u64): u64 {
  const steps = place.options + (bit + 2) * SET_BYTES + cell * 32;
  return (leadingTo(steps, pairs) | (leadingTo(steps + 16, pairs) << 16)) << (cell * 32);
}

/** The least untried row that has a path, or -1. Every step can be reached, so a walk from the last is never stuck. */
export function nextPath(place: Place): i64 {
  const least = place.untried;
  if (place.optionsEnd == place.options || least >> (place.mustBeEmpty ? 0 : width)) return -1;
  // Follow the least row from the two empty columns past the edge, and note where it can last be exceeded.
  let pairs: u64 = 1;
  let turn = -1;
  let pairsAtTurn: u64 = 0;
  for (let bit = <i32>width - 1; bit >= 0 && pairs != 0; bit--) {
    const ifAlive = pairsAt(place, bit, 1, pairs);
    const ifDead = pairsAt(place, bit, 0, pairs);
    const isAlive = <bool>((least >> bit) & 1);
    const canTurn = <bool>(u32(!isAlive) & u32(ifAlive != 0));
    turn = select(bit, turn, canTurn);
    pairsAtTurn = select(ifAlive, pairsAtTurn, canTurn);
    pairs = select(ifAlive, ifDead, isAlive);
  }
  spend(width);
  if (pairs) return least;
  if (turn < 0 || place.mustBeEmpty) return -1;
  let row = ((least >> turn) | 1) << turn;
  pairs = pairsAtTurn;
  for (let bit = turn - 1; bit >= 0; bit--) {
    const ifDead = pairsAt(place, bit, 0, pairs);
    pairs = select(ifDead, pairsAt(place, bit, 1, pairs), ifDead != 0);
    row |= u64(!ifDead) << bit;
  }
  return row;
}
