// Gosper's HashLife. The result of a node of level n is its central half, 2^(n−2) generations later, or fewer
// if the leap is shorter than that. Equal nodes are one node, so each result is worked out once.
import { middleLeaf, middleLeafAfter } from './block';
import { report } from './host';
import {
  branch, child, countResult, FRAME_BYTES, frames, FULL_RESULT, holdTiles, LEAF_LEVEL, root, rootLevel, setRoot,
  SHORT_EXPONENT, SHORT_RESULT, UNKNOWN,
} from './nodes';
import { centreOf, padRoot } from './root';

// Work is counted in the time that it takes to step one tile.
const RESULT_WORK: u32 = 11;
const WORK_PER_REPORT: u32 = 16_384;

let exponent: u32 = 0;
let work: u32 = 0;
/** Four children laid out as a branch, for a square that is not worth storing. */
const unhashed = <u32>memory.data(16, 16);

@inline function result(node: u32, level: u32): u32 {
  if (!node) return 0;
  if (level - 2 <= exponent) {
    const known = load<u32>(node, FULL_RESULT);
    if (known != UNKNOWN) return known;
  } else if (load<u32>(node, SHORT_EXPONENT) == exponent) {
    return load<u32>(node, SHORT_RESULT);
  }
  return workOut(node, level);
}

@inline function hold(frame: u32, slot: u32, node: u32): void {
  store<u32>(frame + slot * 4, node);
}

/**
 * Nine overlapping squares take the first half of the time, and four made of their results take the second.
 * In a shorter leap the nine take it all, and the four are only cut down to their centres.
 */
@inline function combine(node: u32, level: u32, full: bool): u32 {
  const frame = frames + level * FRAME_BYTES;
  const nw = child(node, 0), ne = child(node, 1), sw = child(node, 2), se = child(node, 3);
  hold(frame, 0, nw);
  hold(frame, 1, branch(child(nw, 1), child(ne, 0), child(nw, 3), child(ne, 2)));
  hold(frame, 2, ne);
  hold(frame, 3, branch(child(nw, 2), child(nw, 3), child(sw, 0), child(sw, 1)));
  hold(frame, 4, branch(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0)));
  hold(frame, 5, branch(child(ne, 2), child(ne, 3), child(se, 0), child(se, 1)));
  hold(frame, 6, sw);
  hold(frame, 7, branch(child(sw, 1), child(se, 0), child(sw, 3), child(se, 2)));
  hold(frame, 8, se);
  for (let i: u32 = 0; i < 9; i++) hold(frame, 9 + i, result(child(frame, i), level - 1));
  for (let i: u32 = 0; i < 4; i++) {
    const corner = frame + (9 + i + (i >> 1)) * 4;
    if (full) {
      hold(frame, 18 + i, branch(child(corner, 0), child(corner, 1), child(corner, 3), child(corner, 4)));
    } else {
      store<u64>(unhashed, load<u64>(corner));
      store<u64>(unhashed, load<u64>(corner, 12), 8);
      hold(frame, 22 + i, level == LEAF_LEVEL + 2 ? middleLeaf(unhashed) : centreOf(unhashed));
    }
  }
  if (full) for (let i: u32 = 0; i < 4; i++) hold(frame, 22 + i, result(child(frame, 18 + i), level - 1));
  return branch(child(frame, 22), child(frame, 23), child(frame, 24), child(frame, 25));
}

function workOut(node: u32, level: u32): u32 {
  const full = level - 2 <= exponent;
  const found = level == LEAF_LEVEL + 1 ? middleLeafAfter(node, full ? 8 : 1 << exponent) : combine(node, level, full);
  if (full) {
    store<u32>(node, found, FULL_RESULT);
  } else {
    store<u32>(node, found, SHORT_RESULT);
    store<u32>(node, exponent, SHORT_EXPONENT);
  }
  countResult();
  work += RESULT_WORK;
  if (work >= WORK_PER_REPORT) {
    work = 0;
    report(WORK_PER_REPORT);
  }
  return found;
}

/**
 * Advances the root by 2^`power` generations, and gives the work not yet reported. If it is interrupted the root
 * is as it was, and the same leap later finds its way back through the results so far.
 */
export function leap(power: u32): u32 {
  holdTiles(0);
  if (power != exponent) setRoot(root, rootLevel);
  exponent = power;
  work = 0;
  // A border this wide is enough even for growth at the speed of light.
  padRoot(power + 3);
  setRoot(root ? workOut(root, rootLevel) : 0, rootLevel - 1);
  return work + RESULT_WORK * 4;
}
