// Steps a soup, and notes its population in every generation. As in ../tiles.ts, a step overwrites the generation
// before last, and a tile rests while that changes nothing in or beside it. A soup has few tiles awake, so they are
// kept on a list, and not found by scanning flags.
import { age, livePlane } from '../ageing';
import { fillRim, LAST_VECTOR, PLANE_BYTES, stepWithinRim } from '../block';
import { depth } from '../host';
import { Part } from '../strip';
import {
  addTile, blockBytes, CELLS, COLUMN, emptyTile, LIST_BYTES, LISTED_FOR, lists, MISSING, MOST_GENERATIONS, outOfRoom,
  populations, POPULATIONS, removeTiles, ROW, rowOffset, tileAt, tileBytes,
} from './layout';

/** Puts a 16×16 soup in the middle of one tile. */
@inline const MARGIN = 8;
@inline const FIRST_TILES = 4;

export let generation: u32 = 0;
/** The first generation that was repeated two generations later, or -1 if none has been. */
export let restingSince: i32 = -1;
/** In tiles stepped. */
let work: u32 = 0;
let mostWork: u32 = 0;
let mostCells: u32 = 0;
let listEnd: u32 = 0;

/** Empties the plane, and sets what the next soup is allowed. */
export function clear(workAllowed: u32, cellsAllowed: u32): void {
  removeTiles();
  generation = 0;
  restingSince = -1;
  work = 0;
  mostWork = workAllowed;
  mostCells = cellsAllowed;
  store<u32>(populations, 0);
  for (let i = 0; i < FIRST_TILES; i++) store<u32>(lists + 4 * i, addTile(-(i & 1), -(i >> 1)));
  listEnd = lists + 4 * FIRST_TILES;
}

/** Both coordinates must be from -16 to 15. */
export function addCell(x: i32, y: i32): void {
  const tile = tileAt((x + MARGIN) >> 5, (y + MARGIN) >> 5);
  const row = tile + CELLS + rowOffset(y + MARGIN);
  const bit: u32 = 1 << ((x + MARGIN) & 31);
  if (load<u32>(row) & bit) return;
  store<u32>(row, load<u32>(row) | bit);
  store<u32>(row + livePlane() * PLANE_BYTES, load<u32>(row));
  store<u32>(tile, load<u32>(tile, POPULATIONS) + 1, POPULATIONS);
  store<u32>(populations, load<u32>(populations) + 1);
}

@inline function occupiedAt(word: u32): u64 {
  let bits = load<u64>(word);
  if (depth() > 1) for (let plane: u32 = 1; plane < depth(); plane++) bits |= load<u64>(word + plane * PLANE_BYTES);
  return bits;
}

@inline function countQuarter(at: u32): u64 {
  return popcnt(occupiedAt(at)) + popcnt(occupiedAt(at + 8)) + popcnt(occupiedAt(at + 16)) + popcnt(occupiedAt(at + 24));
}

/** Adds a tile to a list unless it is there, and gives the list's end. It has no branch, which would be mispredicted. */
@inline function listed(tile: u32, end: u32, next: u32): u32 {
  const isNew = load<u32>(tile, LISTED_FOR) != next;
  store<u32>(end, tile);
  store<u32>(tile, next, LISTED_FOR);
  return end + (<u32>isNew << 2);
}

/** The slow way, which reaches the corners and adds the neighbours that are missing. */
function listedAround(tile: u32, ways: u32, end: u32, next: u32): u32 {
  for (; ways; ways &= ways - 1) {
    const way = <i32>ctz(ways);
    let other = load<u32>(tile + way * 4);
    if (other == emptyTile) other = addTile(load<i32>(tile, COLUMN) + (way % 3) - 1, load<i32>(tile, ROW) + way / 3 - 1);
    end = listed(other, end, next);
  }
  return end;
}

function stepOnce(): void {
  const half = generation & 1;
  const next = generation + 1;
  const empty = emptyTile;
  const live = CELLS + half * blockBytes() + livePlane() * PLANE_BYTES;
  const target = CELLS + (half ^ 1) * blockBytes();
  const counted = POPULATIONS + (half ^ 1) * 4;
  const first = lists + half * LIST_BYTES;
  const last = listEnd;
  const nextFirst = lists + (half ^ 1) * LIST_BYTES;
  let end = nextFirst;
  let population = generation ? load<u32>(populations + 4 * (generation - 1)) : 0;
  store<u32>(empty, next, LISTED_FOR);

  for (let entry = first; entry < last; entry += 4) {
    const tile = load<u32>(entry);
    const to = tile + target;
    const west = load<u32>(tile, 12) + live;
    const east = load<u32>(tile, 20) + live;
    fillRim(0, load<u32>(tile, 0) + live, west, load<u32>(tile, 24) + live);
    fillRim(1, load<u32>(tile, 4) + live, tile + live, load<u32>(tile, 28) + live);
    fillRim(2, load<u32>(tile, 8) + live, east, load<u32>(tile, 32) + live);
    let top = load<u32>(to);
    let bottom = load<u32>(to, LAST_VECTOR + 12);
    let changes = stepWithinRim(Part.Tile, tile + live, west, east, to + livePlane() * PLANE_BYTES);
    top ^= load<u32>(to);
    bottom ^= load<u32>(to, LAST_VECTOR + 12);
    if (depth() > 1) {
      changes = age(tile + live - livePlane() * PLANE_BYTES, to, PLANE_BYTES, PLANE_BYTES);
      // The top and bottom eight rows stand in for the top and bottom row.
      top = i32x4.extract_lane(changes, 0);
      bottom = i32x4.extract_lane(changes, 3);
    }
    const count = <u32>(countQuarter(to) + countQuarter(to + 32) + countQuarter(to + 64) + countQuarter(to + 96));
    population += count - load<u32>(tile + counted);
    store<u32>(tile + counted, count);

    const westward = i32x4.bitmask(i32x4.shl(changes, 31));
    const eastward = i32x4.bitmask(changes);
    end = listed(select<u32>(tile, empty, v128.any_true(changes)), end, next);
    end = listed(select<u32>(load<u32>(tile, 4), empty, top), end, next);
    end = listed(select<u32>(load<u32>(tile, 12), empty, westward), end, next);
    end = listed(select<u32>(load<u32>(tile, 20), empty, eastward), end, next);
    end = listed(select<u32>(load<u32>(tile, 28), empty, bottom), end, next);
    const sides = (<u32>(top != 0) << 1) | (<u32>(westward != 0) << 3) | (<u32>(eastward != 0) << 5) | (<u32>(bottom != 0) << 7);
    const missing = sides & load<u32>(tile, MISSING);
    if (missing | ((top | bottom) & 0x80000001)) {
      const corners = (top & 1) | ((top >> 31) << 2) | ((bottom & 1) << 6) | ((bottom >> 31) << 8);
      end = listedAround(tile, missing | corners, end, next);
    }
  }

  // Generation 0 had none before it to compare with, so no tile can rest yet.
  if (generation == 0) for (let i = 1; i <= FIRST_TILES; i++) end = listed(empty + i * tileBytes(), end, next);
  if (end == nextFirst && restingSince < 0) restingSince = generation - 1;
  work += (last - first) >> 2;
  listEnd = end;
  generation = next;
  store<u32>(populations + 4 * next, population);
}

/** Answers false once the soup is past its budget, and the cells are then of no use. */
export function step(generations: u32): bool {
  if (generation + generations >= MOST_GENERATIONS) return false;
  for (; generations; generations--) {
    stepOnce();
    if (outOfRoom || work > mostWork || load<u32>(populations + 4 * generation) > mostCells) return false;
  }
  return true;
}

/** Counts other work towards the budget. */
export function spend(tiles: u32): void {
  work += tiles;
}
