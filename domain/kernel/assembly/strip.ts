// The one routine that applies the rule. It walks down a strip of vectors, 128 cells at a time, and keeps
// each row's three-cell sums in registers for the next two rows.
import { depth, lastState, RULE_MARKER, splicedRule } from './host';

/** The cells in state 1. */
@inline export function alive(at: u32, planeBytes: u32): v128 {
  let cells = v128.load(at);
  if (depth() > 1) {
    let plane = depth() - 1;
    do cells = v128.andnot(cells, v128.load(at + plane * planeBytes));
    while (--plane);
  }
  return cells;
}

/** Under a Generations rule: cells that fit the rule live unless dying, and the others age. Gives the changes. */
@inline function age(fitting: v128, from: u32, to: u32, planeBytes: u32): v128 {
  let dying = i32x4.splat(0);
  let young = i32x4.splat(0);
  for (let plane: u32 = 0; plane < depth(); plane++) {
    const bits = v128.load(from + plane * planeBytes);
    if (plane) dying = v128.or(dying, bits);
    young = v128.or(young, (lastState() >> plane) & 1 ? v128.not(bits) : bits);
  }
  let living = v128.andnot(fitting, dying);
  const ageing = v128.and(young, v128.andnot(v128.or(dying, v128.load(from)), living));
  let carry = ageing;
  let changes = i32x4.splat(0);
  for (let plane: u32 = 0; plane < depth(); plane++) {
    const bits = v128.load(from + plane * planeBytes);
    const next = v128.or(living, v128.and(ageing, v128.xor(bits, carry)));
    changes = v128.or(changes, v128.xor(next, v128.load(to + plane * planeBytes)));
    v128.store(to + plane * planeBytes, next);
    carry = v128.and(carry, bits);
    living = i32x4.splat(0);
  }
  return changes;
}

@inline function westOf(cells: v128, beyond: v128, alone: bool): v128 {
  return alone ? i32x4.add(cells, cells) : v128.or(i32x4.add(cells, cells), i32x4.shr_u(beyond, 31));
}

@inline function eastOf(cells: v128, beyond: v128, alone: bool): v128 {
  return alone ? i32x4.shr_u(cells, 1) : v128.or(i32x4.shr_u(cells, 1), i32x4.shl(beyond, 31));
}

/** What a strip is part of. Each use is compiled apart, without the work that it does not need. */
export const enum Part {
  /** Has neighbours, and is cut to a mask. */
  Board,
  /** Has neighbours, and reports changes. */
  Tile,
  /** Has no neighbours. */
  Block,
}

/**
 * Writes the next generation of `rows` vectors, `pitch` bytes apart. The words to the west and east of each are
 * at `westward` and `eastward` bytes from it, and the rows beyond either end are given as values.
 * For a tile, it gives the bits that differ from those overwritten, ORed over all rows.
 */
@inline export function stepStrip(
  part: Part, from: u32, to: u32, rows: u32, pitch: u32, planeBytes: u32,
  westward: u32, eastward: u32, mask: v128,
  topWest: v128, top: v128, topEast: v128,
  bottomWest: v128, bottom: v128, bottomEast: v128,
): v128 {
  const alone = part == Part.Block;
  let north = top;
  let northWest = westOf(top, topWest, alone);
  let northEast = eastOf(top, topEast, alone);
  const topOnes = v128.xor(northWest, northEast);
  let aboveOnes = v128.xor(topOnes, north);
  let aboveTwos = v128.or(v128.and(northWest, northEast), v128.and(topOnes, north));

  let centre = alive(from, planeBytes);
  let west = westOf(centre, alone ? centre : alive(from + westward, planeBytes), alone);
  let east = eastOf(centre, alone ? centre : alive(from + eastward, planeBytes), alone);
  let besideOnes = v128.xor(west, east);
  let besideTwos = v128.and(west, east);
  let ones = v128.xor(besideOnes, centre);
  let twos = v128.or(besideTwos, v128.and(besideOnes, centre));

  let changes = i32x4.splat(0);
  do {
    const below = from + pitch;
    let south: v128, southWest: v128, southEast: v128;
    if (--rows || part == Part.Board) {
      south = alive(below, planeBytes);
      southWest = westOf(south, alone ? south : alive(below + westward, planeBytes), alone);
      southEast = eastOf(south, alone ? south : alive(below + eastward, planeBytes), alone);
    } else {
      south = bottom;
      southWest = westOf(bottom, bottomWest, alone);
      southEast = eastOf(bottom, bottomEast, alone);
    }
    const pairOnes = v128.xor(southWest, southEast);
    const pairTwos = v128.and(southWest, southEast);
    const belowOnes = v128.xor(pairOnes, south);
    const belowTwos = v128.or(pairTwos, v128.and(pairOnes, south));

    let next = splicedRule(
      northWest, north, northEast, west, centre, east, southWest, south, southEast,
      aboveOnes, aboveTwos, besideOnes, besideTwos, belowOnes, belowTwos, RULE_MARKER,
    );
    if (part == Part.Board) next = v128.and(next, mask);
    if (depth() > 1) {
      changes = v128.or(changes, age(next, from, to, planeBytes));
    } else {
      if (part == Part.Tile) changes = v128.or(changes, v128.xor(next, v128.load(to)));
      v128.store(to, next);
    }

    northWest = west; north = centre; northEast = east;
    west = southWest; centre = south; east = southEast;
    aboveOnes = ones; aboveTwos = twos;
    ones = belowOnes; twos = belowTwos;
    besideOnes = pairOnes; besideTwos = pairTwos;
    from = below;
    to += pitch;
  } while (rows);
  return changes;
}
