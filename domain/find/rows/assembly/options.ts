// Looking ahead in a narrow ship. Placing a row fixes the result of the two rows above some later place, and so the
// rows that may stand there: its options. An option stays only if one of the parent place's options can become it,
// with a row below that which can itself come about. So each list is consistent with all the generations before it.
import { above, addressOf, below, Place, reserve, spend } from './sequence';
import { addAll, bottomsAt, clear, has, keyOfResult, keyOfRows, lowestOf, remove, resultsOf, setBytes } from './sets';

/** A set follows it in memory: the rows that may stand below it. */
@unmanaged class Option {
  /** Of the row above and this one. */
  key: u64;
  results: u32;
  row: u16;
  /** Whether the set has been worked out. Most options are dropped before it is needed. */
  hasBelow: bool;
}

const OPTION_BYTES: u32 = 16;

@inline function optionAt(address: u32): Option {
  return changetype<Option>(address);
}

@inline function stride<V>(): u32 {
  return OPTION_BYTES + setBytes<V>();
}

/** A row may stand below an option if a parent and a row below that, which become the option, can become it too. */
function workOutBelow<V>(place: Place, option: u32): void {
  const row = optionAt(option).row;
  const set = option + OPTION_BYTES;
  let steps = 0;
  clear<V>(set);
  for (let parent = place.parentOptions; parent < place.parentOptionsEnd; parent += stride<V>()) {
    steps++;
    if (!has(optionAt(parent).results, row)) continue;
    if (!optionAt(parent).hasBelow) workOutBelow<V>(place.parent, parent);
    const key = optionAt(parent).key + keyOfResult(row);
    const parentRow = optionAt(parent).row;
    for (let i: u32 = 0; i < setBytes<V>(); i += 16) {
      const bottoms = v128.and(bottomsAt<V>(key, i), v128.load(parent + i, OPTION_BYTES));
      let low = <u64>i64x2.extract_lane(bottoms, 0);
      let high = <u64>i64x2.extract_lane(bottoms, 1);
      while (low | high) {
        addAll<V>(set, resultsOf<V>(parentRow, i * 8 + lowestOf(low, high)));
        high &= high - u64(!low);
        low &= low - 1;
        steps++;
      }
    }
  }
  optionAt(option).hasBelow = true;
  spend(steps);
}

@inline function canBecome<V>(option: u32, row: u32): bool {
  const key = optionAt(option).key + keyOfResult(row);
  let any = v128.and(bottomsAt<V>(key, 0), v128.load(option, OPTION_BYTES));
  for (let i: u32 = 16; i < setBytes<V>(); i += 16) {
    any = v128.or(any, v128.and(bottomsAt<V>(key, i), v128.load(option + i, OPTION_BYTES)));
  }
  return v128.any_true(any);
}

/** Two sets stand before a list: its rows, and all that they can become. */
@inline function rowsOf<V>(place: Place): u32 {
  return place.options - 2 * setBytes<V>();
}

@inline function allResultsOf<V>(place: Place): u32 {
  return place.options - setBytes<V>();
}

/** Lists the options that the row just placed decides, from `free` on. Gives their end, or `free` if there are none. */
@inline export function listOptions<V>(placed: Place, free: u32): u32 {
  const middle = placed.parent;
  const place = below(middle);
  const parent = place.parent;
  const isPlaced = addressOf(parent) <= addressOf(placed);
  const parents = isPlaced ? parent.chosen : parent.options;
  const parentsEnd = isPlaced ? parents + stride<V>() : parent.optionsEnd;
  const possible = isPlaced ? optionAt(parents).results : allResultsOf<V>(parent);
  const key = keyOfRows(above(middle).row, middle.row) + keyOfResult(placed.row);
  const allResults = free + setBytes<V>();
  const start = free + 2 * setBytes<V>();
  let end = start;
  let steps = 4;
  for (let i: u32 = 0; i < setBytes<V>(); i += 16) {
    let rows = v128.and(bottomsAt<V>(key, i), v128.load(possible + i));
    if (place.mustBeEmpty) rows = v128.and(rows, i64x2(i64(i == 0), 0));
    v128.store(free + i, rows);
  }
  clear<V>(allResults);
  for (let i: u32 = 0; i < setBytes<V>(); i += 16) {
    let low = load<u64>(free + i);
    let high = load<u64>(free + i, 8);
    while (low | high) {
      const row = i * 8 + lowestOf(low, high);
      high &= high - u64(!low);
      low &= low - 1;
      let option = parents;
      for (; option < parentsEnd; option += stride<V>()) {
        steps++;
        if (!has(optionAt(option).results, row)) continue;
        if (!optionAt(option).hasBelow) workOutBelow<V>(parent, option);
        if (canBecome<V>(option, row)) break;
      }
      if (option == parentsEnd) {
        remove(free, row);
        continue;
      }
      const kept = optionAt(end);
      const results = resultsOf<V>(middle.row, row);
      kept.key = keyOfRows(middle.row, row);
      kept.results = results;
      kept.row = <u16>row;
      kept.hasBelow = false;
      addAll<V>(allResults, results);
      end += stride<V>();
    }
  }
  spend(steps);
  place.options = start;
  place.optionsEnd = end;
  place.parentOptions = parents;
  place.parentOptionsEnd = parentsEnd;
  return end == start ? free : end;
}

/** The one option of the empty places ahead of the ship. */
export function listEmptyRow<V>(place: Place): void {
  const option = reserve(2 * setBytes<V>() + stride<V>()) + 2 * setBytes<V>();
  optionAt(option).key = keyOfRows(0, 0);
  optionAt(option).results = resultsOf<V>(0, 0);
  optionAt(option).hasBelow = true;
  memory.fill(option + OPTION_BYTES, 255, setBytes<V>());
  place.options = option;
  place.optionsEnd = option + stride<V>();
  place.chosen = option;
  memory.fill(rowsOf<V>(place), 255, 2 * setBytes<V>());
}

@inline export function rewindOptions<V>(place: Place): void {
  place.chosen = place.options - stride<V>();
}

/** Chooses the next untried option that its parent's rows can become, and gives its row; or -1. */
@inline export function nextOption<V>(place: Place): i64 {
  const results = optionAt(place.parent.chosen).results;
  for (let option = place.chosen + stride<V>(); option < place.optionsEnd; option += stride<V>()) {
    const row = optionAt(option).row;
    if (!has(results, row) || <u64>row < place.untried) continue;
    place.chosen = option;
    return row;
  }
  return -1;
}

/** False if the chosen option can become none of its child's options, where those have been listed. */
@inline export function hasChild<V>(place: Place): bool {
  const child = place.child;
  if (addressOf(above(child).child) >= addressOf(place)) return true;
  const results = optionAt(place.chosen).results;
  let any = i32x4.splat(0);
  for (let i: u32 = 0; i < setBytes<V>(); i += 16) any = v128.or(any, v128.and(v128.load(results + i), v128.load(rowsOf<V>(child) + i)));
  return v128.any_true(any);
}
