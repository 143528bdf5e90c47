// The arithmetic of Larger than Life, in a binary of its own. `../range/adder.ts` says what each export does, and
// `../range/simd-adder.ts` lays out the memory. Sums wrap round in lanes of 1, 2 or 4 bytes.

@inline function splat<T>(value: u32): v128 {
  return v128.splat<T>(<T>value);
}

/** WebAssembly has no product of bytes, so the even and the odd ones are multiplied apart. */
@inline function times<T>(value: v128, factor: v128): v128 {
  if (sizeof<T>() == 4) return i32x4.mul(value, factor);
  if (sizeof<T>() == 2) return i16x8.mul(value, factor);
  const odd = i16x8.splat(<i16>0xff00);
  return v128.or(v128.andnot(i16x8.mul(value, factor), odd), i16x8.mul(v128.and(value, odd), factor));
}

@inline function factorAt<T>(tap: usize): v128 {
  if (sizeof<T>() == 4) return v128.load32_splat(tap, 4);
  return i16x8.splat(sizeof<T>() == 2 ? load<i16>(tap, 4) : <i16>load<u8>(tap, 4));
}

/** All ones in the lanes whose bit of the piece is set. A piece fills `sizeof<T>()` vectors, and this is one of them. */
@inline function lanesOf<T>(piece: usize, part: u32): v128 {
  if (sizeof<T>() == 1) {
    const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
    const bytes = i8x16.swizzle(v128.load32_zero(piece), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
    return i8x16.eq(v128.and(bytes, bits), bits);
  }
  const bits = sizeof<T>() == 2 ? i16x8(1, 2, 4, 8, 16, 32, 64, 128) : i32x4(1, 2, 4, 8);
  return v128.eq<T>(v128.and(splat<T>(<u32>load<u16>(piece) >> (part * 16 / sizeof<T>())), bits), bits);
}

function spreadAs<T>(table: usize, pieces: usize, count: u32, value: u32, first: bool): void {
  const values = splat<T>(value);
  for (const end = pieces + 2 * count; pieces < end; pieces += 2) {
    for (let part: u32 = 0; part < <u32>sizeof<T>(); part++, table += 16) {
      const added = v128.and(lanesOf<T>(pieces, part), values);
      v128.store(table, first ? added : v128.add<T>(added, v128.load(table)));
    }
  }
}

/** Along a row, the cell that is added lies in the same vector, so the sums are made by doubling shifts. */
@inline function accumulateWithin<T>(table: usize, end: usize, distance: u32): void {
  const zero = i8x16.splat(0);
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const last = v128.or(places, i8x16.splat(<i8>(16 - distance)));
  let carried = zero;
  for (; table < end; table += 16) {
    let sums = v128.load(table);
    if (distance <= 1) sums = v128.add<T>(sums, i8x16.shuffle(zero, sums, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30));
    if (distance <= 2) sums = v128.add<T>(sums, i8x16.shuffle(zero, sums, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29));
    if (distance <= 4) sums = v128.add<T>(sums, i8x16.shuffle(zero, sums, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27));
    sums = v128.add<T>(sums, i8x16.shuffle(zero, sums, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23));
    v128.store(table, v128.add<T>(sums, carried));
    carried = v128.add<T>(carried, i8x16.swizzle(sums, last));
  }
}

function accumulateAs<T>(table: usize, count: u32, offset: u32): void {
  const end = table + count * 16 * sizeof<T>();
  const distance = offset * <u32>sizeof<T>();
  if (distance < 16) return accumulateWithin<T>(table, end, distance);
  for (; table < end; table += 16) v128.store(table, v128.add<T>(v128.load(table), v128.load(table - distance)));
}

/** Taps come in fours, each an offset and a factor, so that a total is read and written once for four of them. */
function totalAs<T>(totals: usize, table: usize, pitch: u32, across: u32, down: u32, taps: usize, count: u32): void {
  const rowBytes = across * 16 * <u32>sizeof<T>();
  for (let tap = taps; tap < taps + 8 * count; tap += 32) {
    const a = load<i32>(tap) * sizeof<T>(), b = load<i32>(tap, 8) * sizeof<T>();
    const c = load<i32>(tap, 16) * sizeof<T>(), d = load<i32>(tap, 24) * sizeof<T>();
    const fa = factorAt<T>(tap), fb = factorAt<T>(tap + 8), fc = factorAt<T>(tap + 16), fd = factorAt<T>(tap + 24);
    const alternates = load<i32>(tap, 4) == 1 && load<i32>(tap, 12) == -1 && load<i32>(tap, 20) == 1 && load<i32>(tap, 28) == -1;
    let to = totals;
    for (let y: u32 = 0; y < down; y++) {
      let from = table + y * pitch * sizeof<T>();
      for (const end = to + rowBytes; to < end; to += 16, from += 16) {
        const va = v128.load(from + a), vb = v128.load(from + b), vc = v128.load(from + c), vd = v128.load(from + d);
        const sum = alternates
          ? v128.add<T>(v128.sub<T>(va, vb), v128.sub<T>(vc, vd))
          : v128.add<T>(v128.add<T>(times<T>(va, fa), times<T>(vb, fb)), v128.add<T>(times<T>(vc, fc), times<T>(vd, fd)));
        v128.store(to, tap == taps ? sum : v128.add<T>(sum, v128.load(to)));
      }
    }
  }
}

@inline function bitsWithin<T>(totals: v128, low: v128, width: v128): u32 {
  const above = v128.sub<T>(totals, low);
  return v128.bitmask<T>(v128.eq<T>(v128.min<T>(above, width), above));
}

function markAs<T>(marks: usize, totals: usize, count: u32, low: u32, width: u32): void {
  const lows = splat<T>(low), widths = splat<T>(width);
  for (const end = marks + 2 * count; marks < end; marks += 2) {
    let bits: u32 = 0;
    for (let part: u32 = 0; part < <u32>sizeof<T>(); part++, totals += 16) {
      bits |= bitsWithin<T>(v128.load(totals), lows, widths) << (part * 16 / sizeof<T>());
    }
    store<u16>(marks, load<u16>(marks) | <u16>bits);
  }
}

export function spread(lane: u32, table: usize, pieces: usize, count: u32, value: u32, first: bool): void {
  if (lane == 1) spreadAs<u8>(table, pieces, count, value, first);
  else if (lane == 2) spreadAs<u16>(table, pieces, count, value, first);
  else spreadAs<u32>(table, pieces, count, value, first);
}

export function accumulate(lane: u32, table: usize, count: u32, offset: u32): void {
  if (lane == 1) accumulateAs<u8>(table, count, offset);
  else if (lane == 2) accumulateAs<u16>(table, count, offset);
  else accumulateAs<u32>(table, count, offset);
}

export function total(lane: u32, totals: usize, table: usize, pitch: u32, across: u32, down: u32, taps: usize, count: u32): void {
  if (lane == 1) totalAs<u8>(totals, table, pitch, across, down, taps, count);
  else if (lane == 2) totalAs<u16>(totals, table, pitch, across, down, taps, count);
  else totalAs<u32>(totals, table, pitch, across, down, taps, count);
}

export function mark(lane: u32, marks: usize, totals: usize, count: u32, low: u32, width: u32): void {
  if (lane == 1) markAs<u8>(marks, totals, count, low, width);
  else if (lane == 2) markAs<u16>(marks, totals, count, low, width);
  else markAs<u32>(marks, totals, count, low, width);
}
