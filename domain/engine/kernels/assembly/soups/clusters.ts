// Splits a soup into clusters: groups of cells that had no neighbour in common while the soup was watched, and so
// ran just as each would alone.
import { PLANE_BYTES } from '../block';
import { depth } from '../host';
import {
  blockBytes, CELLS, CLUSTER_BYTES, CLUSTER_CELL_BYTES, clusterCells, clusters, COLUMN, emptyTile, ENVELOPE,
  MOST_CLUSTER_CELLS, MOST_CLUSTERS, ROW, rowOffset, tileAt, tileBytes, tilesEnd,
} from './layout';
import { generation, spend, step } from './run';

/** The end of the cells listed so far. Each is its x, its y and its state when watching began. */
let cellsEnd: u32 = 0;
/** The top left of the cells that were hashed last. */
let shapeLeft: i32 = 0;
let shapeTop: i32 = 0;

@inline function presentBlock(): u32 {
  return CELLS + (generation & 1) * blockBytes();
}

@inline function firstBlock(): u32 {
  return CELLS + 2 * blockBytes();
}

function widenEnvelopes(): void {
  const present = presentBlock();
  for (let tile = emptyTile + tileBytes(); tile < tilesEnd; tile += tileBytes()) {
    for (let at: u32 = 0; at < depth() * PLANE_BYTES; at += 16) {
      const envelope = tile + ENVELOPE + (at & (PLANE_BYTES - 1));
      v128.store(envelope, v128.or(v128.load(envelope), v128.load(tile + present + at)));
    }
  }
  spend((tilesEnd - emptyTile) / tileBytes() / 4);
}

/** As `step`, and it keeps the first generation and the envelope of them all. */
export function watch(generations: u32): bool {
  for (let tile = emptyTile + tileBytes(); tile < tilesEnd; tile += tileBytes()) {
    for (let at: u32 = 0; at < depth() * PLANE_BYTES; at += 16) {
      v128.store(tile + firstBlock() + at, v128.load(tile + presentBlock() + at));
      v128.store(tile + ENVELOPE + (at & (PLANE_BYTES - 1)), i32x4.splat(0));
    }
  }
  widenEnvelopes();
  for (; generations; generations--) {
    if (!step(1)) return false;
    widenEnvelopes();
  }
  return true;
}

/** Moves some cells of one tile's row from the envelope to the list. */
@inline function take(column: i32, y: i32, mask: u32): void {
  const row = tileAt(column, y >> 5) + ENVELOPE + rowOffset(y);
  let bits = load<u32>(row) & mask;
  store<u32>(row, load<u32>(row) ^ bits);
  for (; bits; bits &= bits - 1) {
    store<i32>(cellsEnd, (column << 5) + <i32>ctz(bits));
    store<i32>(cellsEnd, y, 4);
    cellsEnd += CLUSTER_CELL_BYTES;
  }
}

/** Lists all the envelope that can be reached from the last cell listed, in steps of up to two cells. */
function flood(): bool {
  const limit = clusterCells + (MOST_CLUSTER_CELLS - 32) * CLUSTER_CELL_BYTES;
  for (let cell = cellsEnd - CLUSTER_CELL_BYTES; cell < cellsEnd; cell += CLUSTER_CELL_BYTES) {
    if (cellsEnd > limit) return false;
    const left = load<i32>(cell) - 2;
    const y = load<i32>(cell, 4);
    const mask = <u64>31 << (left & 31);
    for (let row = y - 2; row <= y + 2; row++) take(left >> 5, row, <u32>mask);
    if (mask >> 32) for (let row = y - 2; row <= y + 2; row++) take((left >> 5) + 1, row, <u32>(mask >> 32));
  }
  return true;
}

/** SplitMix64's finaliser. */
@inline function mixed(value: u64): u64 {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/** Notes the listed cells' states in one block, and hashes those that are occupied, wherever they lie. */
function shapeHash(first: u32, block: u32): u64 {
  let left = i32.MAX_VALUE;
  let top = i32.MAX_VALUE;
  for (let cell = first; cell < cellsEnd; cell += CLUSTER_CELL_BYTES) {
    const x = load<i32>(cell);
    const y = load<i32>(cell, 4);
    const row = tileAt(x >> 5, y >> 5) + block + rowOffset(y);
    let state: u32 = 0;
    for (let plane: u32 = 0; plane < depth(); plane++) state |= ((load<u32>(row + plane * PLANE_BYTES) >> (x & 31)) & 1) << plane;
    store<u32>(cell, state, 8);
    left = min(left, select<i32>(x, left, state));
    top = min(top, select<i32>(y, top, state));
  }
  let hash: u64 = 0;
  for (let cell = first; cell < cellsEnd; cell += CLUSTER_CELL_BYTES) {
    const state = load<u32>(cell, 8);
    const place = (<u64>(load<i32>(cell) - left) << 16) | <u64>(load<i32>(cell, 4) - top);
    hash += select<u64>(mixed(((place << 8) | state) * 0x9e3779b97f4a7c15), 0, state);
  }
  shapeLeft = left;
  shapeTop = top;
  return hash;
}

/** Writes the record that `Cluster` in ../../simd/soups.ts describes. Answers false if the cells did not come back. */
function describe(cluster: u32, first: u32): bool {
  const laterHash = shapeHash(first, presentBlock());
  const laterLeft = shapeLeft;
  const laterTop = shapeTop;
  if (shapeHash(first, firstBlock()) != laterHash) return false;
  let least = v128.load64_zero(first);
  let most = least;
  for (let cell = first; cell < cellsEnd; cell += CLUSTER_CELL_BYTES) {
    least = i32x4.min_s(least, v128.load64_zero(cell));
    most = i32x4.max_s(most, v128.load64_zero(cell));
  }
  store<f64>(cluster, <f64>(laterHash >> 11));
  v128.store(cluster, i64x2.shuffle(least, most, 0, 2), 8);
  store<i32>(cluster, laterLeft - shapeLeft, 24);
  store<i32>(cluster, laterTop - shapeTop, 28);
  store<u32>(cluster, first, 32);
  store<u32>(cluster, cellsEnd, 36);
  return true;
}

/** After `watch`: the number of clusters if each has come back to its first shape, and otherwise -1. */
export function findClusters(): i32 {
  let count: u32 = 0;
  cellsEnd = clusterCells;
  for (let tile = emptyTile + tileBytes(); tile < tilesEnd; tile += tileBytes()) {
    for (let y = 0; y < 32; y++) {
      const row = tile + ENVELOPE + rowOffset(y);
      for (let bits = load<u32>(row); bits; bits = load<u32>(row)) {
        const first = cellsEnd;
        take(load<i32>(tile, COLUMN), (load<i32>(tile, ROW) << 5) + y, bits & -bits);
        if (count == MOST_CLUSTERS || !flood() || !describe(clusters + count * CLUSTER_BYTES, first)) return -1;
        count++;
      }
    }
  }
  return count;
}
