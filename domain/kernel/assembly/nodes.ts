// The store of quadtree nodes, in which equal nodes are one. A node is its address, and 0 is empty space of
// any size. A leaf is 16 rows for each plane; a branch is four children and its remembered results.
//
// Memory holds the nodes, a tag for each, the hash table, and then scratch space, which moves up as they grow.
import { claim, depth, overflow } from './host';

@inline export const LEAF_LEVEL: u32 = 4;
/** A branch's fields: its centre after a full leap, after a shorter one, and the exponent of that one. */
@inline export const FULL_RESULT = 16;
@inline export const SHORT_RESULT = 20;
@inline export const SHORT_EXPONENT = 24;
/** The last batch of work that a branch was put in. It is only a hint, so it need never be cleared. */
@inline export const QUEUED_IN = 28;
@inline export const UNKNOWN: u32 = 1;

/** What a leap is working on at each level. These nodes outlive a collection, and so an interruption. */
@inline export const ROW_BYTES: u32 = 128;
@inline export const MOST_ROWS: u32 = 32;
/** Above this level few nodes are new at a time, and a frame has one row. */
@inline const BATCHED_LEVELS: u32 = 40;
const frames = <u32>memory.data((2048 + BATCHED_LEVELS * MOST_ROWS) * ROW_BYTES, 64);
let framesInUse = false;

/** A level's frame ends where the next level's begins. */
@inline export function frameOf(level: u32): u32 {
  return frames + (level + min(level, BATCHED_LEVELS) * (MOST_ROWS - 1)) * ROW_BYTES;
}

@inline export function useFrames(): void {
  framesInUse = true;
}

/** Fill this, then call `leaf`. */
export const draft = <u32>memory.data(256, 16);

export let root: u32 = 0;
export let rootLevel: u32 = 0;
export let limit: u32 = 0;
export let scratch: u32 = 0;
/** How much of the scratch space the tiles hold. */
export let tileBytes: u32 = 0;
/** Keeps the compiler from dropping reads whose only purpose is to fill the processor's cache. */
export let fetched: u32 = 0;
let results: u32 = 0;
/** How often results had to be forgotten since the root last changed. */
let purges: u32 = 0;

let capacity: u32 = 0;
let spare: u32 = 0;
let touched: u32 = 0;
let freeList: u32 = 0;
/** A tag is a stamp times 2, plus 1 for a leaf. Stamp 0 is a free slot, and walks use stamps above 1. */
let tags: u32 = 0;
let clock: u32 = 1;
/** An entry is a node's address. Its low five bits are spare, and hold the leaf bit and some of the hash. */
let table: u32 = 0;

@inline export function leafBytes(): u32 {
  return 32 * depth();
}

/** With its tag and two table entries. */
@inline export function bytesPerNode(): u32 {
  return leafBytes() + 12;
}

@inline function firstNode(): u32 {
  return (<u32>__heap_base + 63) & ~63;
}

@inline export function tagOf(node: u32): u32 {
  return tags + ((node - firstNode()) / leafBytes()) * 4;
}

@inline export function child(node: u32, quadrant: u32): u32 {
  return load<u32>(node + quadrant * 4);
}

export function setRoot(node: u32, level: u32): void {
  if (framesInUse) memory.fill(frames, 0, frameOf(rootLevel + 1) - frames);
  framesInUse = false;
  purges = 0;
  root = node;
  rootLevel = level;
}

export function holdTiles(bytes: u32): void {
  tileBytes = bytes;
}

@inline export function noteFetched(words: u32): void {
  fetched ^= words;
}

@inline export function countResult(): void {
  results++;
}

@inline function mix(a: u64, b: u64): u64 {
  const sum = a * 0x9e3779b97f4a7c15 + rotl<u64>(b * 0xc2b2ae3d27d4eb4f, 29);
  return (sum ^ (sum >> 32)) * 0xd6e8feb86659fd93;
}

@inline function leafHash(rows: u32): u32 {
  let hash: u64 = 0;
  let at = rows;
  do {
    hash = mix(hash ^ load<u64>(at), load<u64>(at, 8)) + rotl<u64>(mix(load<u64>(at, 16), load<u64>(at, 24)), 7);
  } while (depth() > 1 && (at += 32) < rows + leafBytes());
  return <u32>(hash >> 32);
}

@inline export function firstEntry(hash: u32): u32 {
  return table + <u32>((<u64>hash * capacity) >> 31) * 4;
}

@inline function nextEntry(entry: u32): u32 {
  return entry + 4 == scratch ? table : entry + 4;
}

@inline function allocate(entry: u32, check: u32): u32 {
  let node = freeList;
  if (node) freeList = load<u32>(node);
  else node = firstNode() + touched++ * leafBytes();
  spare--;
  store<u32>(entry, node | check);
  store<u32>(tagOf(node), 2 | (check & 1));
  return node;
}

@inline export function pair(west: u32, east: u32): u64 {
  return (<u64>east << 32) | west;
}

@inline export function branchHash(north: u64, south: u64): u32 {
  return <u32>(mix(north, south) >> 32);
}

/** The branch with these children, which must be safe from collection. */
export function branch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return hashedBranch(pair(nw, ne), pair(sw, se), branchHash(pair(nw, ne), pair(sw, se)));
}

export function hashedBranch(north: u64, south: u64, hash: u32): u32 {
  if (!(north | south)) return 0;
  const check = hash & 30;
  let entry = firstEntry(hash);
  for (let found: u32; (found = load<u32>(entry)); entry = nextEntry(entry)) {
    const node = found ^ check;
    if (node & 31) continue;
    if (!((load<u64>(node) ^ north) | (load<u64>(node, 8) ^ south))) return node;
  }
  if (!spare) {
    reserve(1);
    return hashedBranch(north, south, hash);
  }
  const node = allocate(entry, check);
  store<u64>(node, north);
  store<u64>(node, south, 8);
  store<u32>(node, UNKNOWN, FULL_RESULT);
  store<u64>(node, <u64>-1 << 32, SHORT_RESULT);
  return node;
}

@inline function sameRows(a: u32, b: u32): bool {
  let differences = i32x4.splat(0);
  let at: u32 = 0;
  do {
    differences = v128.or(differences, v128.xor(v128.load(a + at), v128.load(b + at)));
    differences = v128.or(differences, v128.xor(v128.load(a + at, 16), v128.load(b + at, 16)));
  } while (depth() > 1 && (at += 32) < leafBytes());
  return !v128.any_true(differences);
}

/** The leaf with the rows found at this address. */
export function leaf(rows: u32): u32 {
  if (sameRows(rows, 0)) return 0;
  const hash = leafHash(rows);
  const check = (hash & 30) | 1;
  let entry = firstEntry(hash);
  for (let found: u32; (found = load<u32>(entry)); entry = nextEntry(entry)) {
    const node = found ^ check;
    if (!(node & 31) && sameRows(node, rows)) return node;
  }
  if (!spare) {
    reserve(1);
    return leaf(rows);
  }
  const node = allocate(entry, check);
  copyRows(node, rows);
  return node;
}

@inline export function copyRows(to: u32, from: u32): void {
  for (let at: u32 = 0; at < leafBytes(); at += 16) v128.store(to + at, v128.load(from + at));
}

@inline const SWEEP_AHEAD: u32 = 64;

/** Fetches the table's entries for a node and those just below it, supposing that they are branches. */
function fetchEntries(last: u32): void {
  let words: u32 = 0;
  for (let node = last - (SWEEP_AHEAD - 1) * leafBytes(); node <= last; node += leafBytes()) {
    words ^= load<u32>(firstEntry(branchHash(load<u64>(node), load<u64>(node, 8))));
  }
  noteFetched(words);
}

/** Frees every node stamped before `oldest`, and makes the hash table again. */
function sweep(oldest: u32): void {
  memory.fill(table, 0, scratch - table);
  freeList = 0;
  spare = capacity - touched;
  for (let index = touched; index--; ) {
    const node = firstNode() + index * leafBytes();
    if (index % SWEEP_AHEAD == SWEEP_AHEAD - 1) fetchEntries(node);
    const tag = load<u32>(tags + index * 4);
    if (tag >> 1 < oldest) {
      store<u32>(tags + index * 4, 0);
      store<u32>(node, freeList);
      freeList = node;
      spare++;
      continue;
    }
    store<u32>(tags + index * 4, 2 | (tag & 1));
    const hash = tag & 1 ? leafHash(node) : branchHash(load<u64>(node), load<u64>(node, 8));
    let entry = firstEntry(hash);
    while (load<u32>(entry)) entry = nextEntry(entry);
    store<u32>(entry, node | (hash & 30) | (tag & 1));
  }
  clock = 1;
}

/** The first of `count` stamps that no node bears. */
export function freshStamps(count: u32): u32 {
  if (clock > 1 << 30) sweep(1);
  clock += count;
  return clock - count + 1;
}

function keep(node: u32, stamp: u32, withResults: bool): void {
  // Anything lower is empty space, an unknown result, or a place in a frame.
  if (node < firstNode()) return;
  const tag = load<u32>(tagOf(node));
  if (tag >> 1 == stamp) return;
  store<u32>(tagOf(node), (stamp << 1) | (tag & 1));
  if (tag & 1) return;
  if (!withResults) {
    store<u32>(node, UNKNOWN, FULL_RESULT);
    store<u64>(node, <u64>-1 << 32, SHORT_RESULT);
  }
  for (let field: u32 = 0; field < 6; field++) keep(child(node, field), stamp, withResults);
}

function collect(withResults: bool): void {
  const stamp = freshStamps(1);
  keep(root, stamp, withResults);
  for (let at = frames; at < frameOf(rootLevel + 1); at += 4) keep(load<u32>(at), stamp, withResults);
  sweep(stamp);
  results = 0;
}

/** Leaves a quarter of the limit as scratch space, for tiles and for trees on their way in and out. */
function enlarge(needed: u32): void {
  const most = <u32>((limit - firstNode() - max(limit / 4, tileBytes)) / bytesPerNode());
  // Each enlargement hashes every node again, so a store that is still modest takes longer strides.
  const stride: u32 = capacity >= 1 << 15 && capacity < 1 << 20 ? 4 : 2;
  const larger = min(most, max(capacity * stride, (capacity - spare + needed) * 2)) & ~15;
  const end = firstNode() + larger * bytesPerNode();
  if (larger <= capacity || !claim(end + tileBytes)) return;
  memory.copy(end, scratch, tileBytes);
  memory.copy(firstNode() + larger * leafBytes(), tags, touched * 4);
  capacity = larger;
  tags = firstNode() + larger * leafBytes();
  table = tags + larger * 4;
  scratch = end;
  sweep(1);
}

/** Makes room for this many nodes. Growing comes first only if the store is rich in results worth keeping. */
export function reserve(needed: u32): void {
  if (spare < needed && results > capacity / 8) enlarge(needed);
  if (spare >= needed) return;
  collect(true);
  if (spare < needed + capacity / 2) enlarge(needed);
  if (spare >= needed + capacity / 4) return;
  collect(false);
  // A leap that keeps forgetting what it has just worked out takes exponential time, and a shorter one may not.
  if (spare < needed + capacity / 16 || ++purges > 8) overflow();
}

export function openNodes(limitInBytes: u32): void {
  limit = limitInBytes;
  reserve(2048);
}
