// `nextWithDying` of rules/dying.ts, for 128 cells at once.
// After the bit planes of the states comes one more, which marks the cells in state 1. The rule
// is applied to that plane just as for two states, and then the others are brought up to date.
import { depth, lastState } from './host';

/** The plane of live cells, which under a two-state rule is the only one. */
@inline export function livePlane(): u32 {
  return depth() > 1 ? depth() : 0;
}

export function markLive(cells: u32, bytes: u32, planeBytes: u32): void {
  for (let at = cells; at < cells + bytes; at += 16) {
    let live = v128.load(at);
    for (let plane: u32 = 1; plane < depth(); plane++) live = v128.andnot(live, v128.load(at + plane * planeBytes));
    v128.store(at + depth() * planeBytes, live);
  }
}

/**
 * Cells that fit the rule, as marked in the live plane at `to`, live unless they are dying; the others age.
 * Gives the bits that differ from those overwritten, ORed over all vectors.
 */
export function age(from: u32, to: u32, bytes: u32, planeBytes: u32): v128 {
  let changes = i32x4.splat(0);
  for (const end = from + bytes; from < end; from += 16, to += 16) {
    let occupied = i32x4.splat(0);
    let young = i32x4.splat(0);
    for (let plane: u32 = 0; plane < depth(); plane++) {
      const bits = v128.load(from + plane * planeBytes);
      occupied = v128.or(occupied, bits);
      young = v128.or(young, (lastState() >> plane) & 1 ? v128.not(bits) : bits);
    }
    const dying = v128.andnot(occupied, v128.load(from + depth() * planeBytes));
    let living = v128.andnot(v128.load(to + depth() * planeBytes), dying);
    v128.store(to + depth() * planeBytes, living);
    const ageing = v128.and(young, v128.andnot(occupied, living));
    let carry = ageing;
    for (let plane: u32 = 0; plane < depth(); plane++) {
      const bits = v128.load(from + plane * planeBytes);
      const next = v128.or(living, v128.and(ageing, v128.xor(bits, carry)));
      changes = v128.or(changes, v128.xor(next, v128.load(to + plane * planeBytes)));
      v128.store(to + plane * planeBytes, next);
      carry = v128.and(carry, bits);
      living = i32x4.splat(0);
    }
  }
  return changes;
}
