// Choosing a row of a ship that is too wide for sets of rows. The row is a path through its columns, walked together
// with two rows still to come, which show that it can come about: the one below its parent, and that one's parent.
// A step is the three cells about one column in all three rows. Those of the row being chosen pick one of eight words,
// and the others a bit in it: two bits for each column, from the lowest column, and the later generation's first.
import { above, addressOf, below, firstColumn, mirroredBit, nextState, NO_MIRROR, padded, Place, spend, threeAt, width } from './sequence';

const ALL: u64 = ~0;
/** For a top three, a middle three and a next state: the steps whose later row, or earlier row, fits as the bottom. */
const LATER_FITS = <u32>memory.data(128 * 8, 8);
const EARLIER_FITS = <u32>memory.data(128 * 8, 8);
/** For a top three: the steps in which the earlier row can become the later one. */
const CAN_BECOME = <u32>memory.data(8 * 8, 8);
/** For a three: the steps whose later row, or earlier row, has it. */
const LATER_IS = <u32>memory.data(8 * 8, 8);
const EARLIER_IS = <u32>memory.data(8 * 8, 8);
/** The steps that may come first, at the axis or the edge, and last. */
const FIRST_STEPS = <u32>memory.data(8 * 8, 8);
const LAST_STEPS: u64 = 0xf;

export const COLUMNS_BYTES: u32 = 34 * 64;

@inline function include(table: u32, index: u32, step: u32): void {
  store<u64>(table + index * 8, load<u64>(table + index * 8) | (<u64>1 << step));
}

function mayComeFirst(three: u32): bool {
  return mirroredBit == NO_MIRROR ? !(three & 3) : (three & 1) == ((three >> (mirroredBit + 1)) & 1);
}

export function tabulateSteps(): void {
  for (let step: u32 = 0; step < 64; step++) {
    const later = (step & 1) | ((step >> 1) & 2) | ((step >> 2) & 4);
    const earlier = ((step >> 1) & 1) | ((step >> 2) & 2) | ((step >> 3) & 4);
    include(LATER_IS, later, step);
    include(EARLIER_IS, earlier, step);
    for (let a: u32 = 0; a < 8; a++) {
      if (mayComeFirst(a) && mayComeFirst(later) && mayComeFirst(earlier)) include(FIRST_STEPS, a, step);
      for (let b: u32 = 0; b < 8; b++) {
        include(LATER_FITS, a * 16 + b * 2 + nextState(a, b, later), step);
        include(EARLIER_FITS, a * 16 + b * 2 + nextState(a, b, earlier), step);
        if (nextState(a, earlier, b) == ((later >> 1) & 1)) include(CAN_BECOME, a, step);
      }
    }
  }
}

/** The steps of the next column that go on from these. */
@inline function onward(steps: u64): u64 {
  let pairs = steps | (steps >> 2);
  pairs = (pairs | (pairs >> 1)) & 0x1111111111111111;
  pairs = (pairs | (pairs >> 3)) & 0x0303030303030303;
  pairs = (pairs | (pairs >> 6)) & 0x000f000f000f000f;
  pairs = (pairs | (pairs >> 12)) & 0x000000ff000000ff;
  return ((pairs | (pairs >> 24)) & 0xffff) * 0x0001000100010001;
}

/** The steps of the column before that lead to these. */
@inline function backward(steps: u64): u64 {
  let pairs = steps | (steps >> 32);
  pairs = (pairs | (pairs >> 16)) & 0xffff;
  pairs = (pairs | (pairs << 24)) & 0x000000ff000000ff;
  pairs = (pairs | (pairs << 12)) & 0x000f000f000f000f;
  pairs = (pairs | (pairs << 6)) & 0x0303030303030303;
  return ((pairs | (pairs << 3)) & 0x1111111111111111) * 15;
}

@inline function fitting(table: u32, top: u64, middle: u64, x: i32, state: u32): u64 {
  return load<u64>(table + (threeAt(top, x) * 16 + threeAt(middle, x) * 2 + state) * 8);
}

/** The steps that agree with a place's row, or all of them if it has not been placed. */
@inline function agreeing(table: u32, known: Place, place: Place, x: i32): u64 {
  return addressOf(known) < addressOf(place) ? load<u64>(table + threeAt(padded(known.row), x) * 8) : ALL;
}

/** Writes, for each column, the steps that a path from the first column can reach. */
export function listSteps(place: Place, columns: u32): void {
  const top = padded(above(above(place)).row);
  const middle = padded(above(place).row);
  // At the speed of light the result may be this row or the next, and is then checked as the child of its parent.
  const hasResult = addressOf(above(place).child) < addressOf(place);
  const result = padded(above(place).child.row);
  const parent = place.parent;
  const parentRow = padded(parent.row);
  const parentTop = padded(above(parent).row);
  const grandparentRow = padded(parent.parent.row);
  const grandparentTop = padded(above(parent.parent).row);
  const later = below(parent);
  const earlier = below(parent.parent);
  place.options = columns;
  place.optionsEnd = columns;
  for (let x = firstColumn(); x <= <i32>width; x++) {
    const column = columns + (x + 1) * 64;
    let possible = fitting(EARLIER_FITS, grandparentTop, grandparentRow, x, (threeAt(parentRow, x) >> 1) & 1);
    possible &= load<u64>(CAN_BECOME + threeAt(grandparentRow, x) * 8);
    possible &= agreeing(EARLIER_IS, earlier, place, x) & agreeing(LATER_IS, later, place, x);
    const ifDead = possible & fitting(LATER_FITS, parentTop, parentRow, x, 0);
    const ifAlive = possible & ~ifDead;
    const state = (threeAt(result, x) >> 1) & 1;
    let any: u64 = 0;
    for (let two: u32 = 0; two < 4; two++) {
      const reached = x == firstColumn() ? 0 : onward(load<u64>(column - 64 + two * 16) | load<u64>(column - 56 + two * 16));
      for (let three = two; three < 8; three += 4) {
        let steps = (x == firstColumn() ? load<u64>(FIRST_STEPS + three * 8) : reached) & (two & 2 ? ifAlive : ifDead);
        if (earlier == place) steps &= load<u64>(EARLIER_IS + three * 8);
        if (later == place) steps &= load<u64>(LATER_IS + three * 8);
        if (hasResult) steps &= -u64(nextState(threeAt(top, x), threeAt(middle, x), three) == state);
        store<u64>(column + three * 8, steps);
        any |= steps;
      }
    }
    spend(4);
    if (!any) return;
  }
  place.optionsEnd = columns + COLUMNS_BYTES;
}

/** Chooses bit x − 1 and those below it. `high` holds the bits from x up, and `steps` agree with them. */
function leastRowFrom(place: Place, x: i32, high: u64, steps: u64): i64 {
  if (x == 0) return high;
  spend(1);
  for (let cell: u64 = 0; cell < (place.mustBeEmpty ? 1 : 2); cell++) {
    const row = high | (cell << (x - 1));
    if (row >> (x - 1) < place.untried >> (x - 1)) continue;
    const through = steps & load<u64>(place.options + (x + 1) * 64 + (<u32>(row >> (x - 1)) & 7) * 8);
    if (!through) continue;
    const found = leastRowFrom(place, x - 1, row, backward(through));
    if (found >= 0) return found;
  }
  return -1;
}

/** The least untried row that has a path, or -1. */
@inline export function nextPath(place: Place): i64 {
  return place.optionsEnd == place.options ? -1 : leastRowFrom(place, width, 0, LAST_STEPS);
}
