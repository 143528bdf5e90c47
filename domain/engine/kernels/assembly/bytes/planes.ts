// Worlds hold states as bit planes. These turn sixteen cells of a row into bytes and back.
import { lastState } from '../host';

@inline export function planeCount(): u32 {
  return 32 - clz(lastState());
}

/** `row` is the address of the cells' sixteen bits in the first plane, and the planes are `gap` bytes apart. */
@inline export function loadCells(row: u32, gap: u32): v128 {
  const bitOfLane = i64x2.splat(0x8040201008040201);
  const byteOfLane = i64x2(0, 0x0101010101010101);
  let states = i8x16.splat(0);
  for (let plane = planeCount(); plane--; ) {
    const bits = v128.and(i8x16.swizzle(v128.load16_splat(row + plane * gap), byteOfLane), bitOfLane);
    states = i8x16.sub(i8x16.add(states, states), i8x16.eq(bits, bitOfLane));
  }
  return states;
}

@inline export function storeCells(row: u32, gap: u32, states: v128): void {
  let bits = i16x8.shl(states, 8 - planeCount());
  for (let plane = planeCount(); plane--; ) {
    store<u16>(row + plane * gap, i8x16.bitmask(bits));
    bits = i16x8.add(bits, bits);
  }
}
