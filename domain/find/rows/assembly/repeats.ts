// A ship of any length can be stretched for ever by a part that repeats. What can follow a place depends only on the
// last rows and the traits, so the search turns back where these have been met before: further up the path, or at the
// head of a large branch that had no ship. Rows are compared in full, so no clash of hashes can hide a ship.
import { addressOf, after, ON_BOUND, period, Place, rememberedRows, repeatStep, reserve } from './sequence';

const ENTRY_BITS = 14;

/** A hash for each entry, apart from the entries so that most look-ups stay in the processor's cache. */
let hashes: u32 = 0;
/** Each is a head, the last rows and the cells of each generation. */
let entries: u32 = 0;

@inline function entryBytes(): u32 {
  return 4 * (1 + rememberedRows + period);
}

export function reserveBranches(): void {
  hashes = reserve(4 << ENTRY_BITS);
  entries = reserve(entryBytes() << ENTRY_BITS);
}

export function forgetBranches(): void {
  memory.fill(hashes, 0, 4 << ENTRY_BITS);
}

@inline function entryIndex(place: Place): u32 {
  return place.hash >> (32 - ENTRY_BITS);
}

/** All but the rows that two places must share. */
@inline function headOf(place: Place): u32 {
  return (place.traits & ~ON_BOUND) | ((place.slot % repeatStep) << 16);
}

export function isRepeat(place: Place, first: Place, countsCells: bool): bool {
  let hash = headOf(place);
  for (let i = 0; i < <i32>rememberedRows; i++) hash = (rotl(hash, 7) ^ after(place, -i).row) * 0x9e3779b1;
  place.hash = hash | 1;
  for (let earlier = after(place, -<i32>repeatStep); addressOf(earlier) >= addressOf(first); earlier = after(earlier, -<i32>repeatStep)) {
    if (earlier.hash != place.hash || headOf(earlier) != headOf(place)) continue;
    let same = true;
    for (let i = 0; i < <i32>rememberedRows; i++) same = same && after(earlier, -i).row == after(place, -i).row;
    if (same) return true;
  }
  if (load<u32>(hashes + entryIndex(place) * 4) != place.hash) return false;
  const entry = entries + entryIndex(place) * entryBytes();
  let same = load<u32>(entry) == headOf(place);
  for (let i = 0; i < <i32>rememberedRows; i++) same = same && load<u32>(entry + 4 * i, 4) == after(place, -i).row;
  for (let i = 0; countsCells && i < <i32>period; i++) {
    same = same && load<u32>(entry + 4 * (rememberedRows + i), 4) <= after(place, -i).cells;
  }
  return same;
}

/** For a place that `isRepeat` has let through, once all that follows it has been tried. */
export function rememberBranch(place: Place): void {
  store<u32>(hashes + entryIndex(place) * 4, place.hash);
  const entry = entries + entryIndex(place) * entryBytes();
  store<u32>(entry, headOf(place));
  for (let i = 0; i < <i32>rememberedRows; i++) store<u32>(entry + 4 * i, after(place, -i).row, 4);
  for (let i = 0; i < <i32>period; i++) store<u32>(entry + 4 * (rememberedRows + i), after(place, -i).cells, 4);
}
