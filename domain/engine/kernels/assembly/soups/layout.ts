// One soup's tiles. They are found by their coordinates, and emptied at once for the next soup.
import { livePlane } from '../ageing';
import { PLANE_BYTES } from '../block';

// A tile starts with the addresses of the 3×3 tiles round it, in reading order. The others are offsets in it.
/** The last generation for which it was put on the list to be stepped. */
@inline export const LISTED_FOR = 36;
@inline export const COLUMN = 40;
@inline export const ROW = 44;
/** A bit for each neighbour that does not exist yet, and whose address is that of `emptyTile`. */
@inline export const MISSING = 48;
/** Of its even and its odd generation. */
@inline export const POPULATIONS = 52;
/** The cells that were occupied at any time while it was watched. */
@inline export const ENVELOPE = 64;
/** Three blocks: the even generation, the odd one, and the one at which watching began. */
@inline export const CELLS = 192;

@inline const MAP_BITS = 10;
@inline const MAP_MIDDLE = 1 << (MAP_BITS - 1);
@inline const MOST_TILES: u32 = 1 << 14;
@inline export const MOST_GENERATIONS: u32 = 1 << 16;
@inline export const MOST_CLUSTER_CELLS: u32 = 1 << 17;
@inline export const MOST_CLUSTERS: u32 = 1 << 13;
@inline export const CLUSTER_CELL_BYTES: u32 = 12;
@inline export const CLUSTER_BYTES: u32 = 40;
@inline export const LIST_BYTES: u32 = 4 * MOST_TILES + 64;

@inline export function blockBytes(): u32 {
  return (livePlane() + 1) * PLANE_BYTES;
}

@inline export function tileBytes(): u32 {
  return CELLS + 3 * blockBytes();
}

export let populations: u32 = 0;
export let clusters: u32 = 0;
export let clusterCells: u32 = 0;
/** Two lists of tiles, to be stepped in even and in odd generations. */
export let lists: u32 = 0;
let map: u32 = 0;
/** It stays empty, and the real tiles follow it up to `tilesEnd`. */
export let emptyTile: u32 = 0;
export let tilesEnd: u32 = 0;
/** Set once a tile could not be added, after which the cells are wrong. */
export let outOfRoom = false;

export function openSoups(): void {
  populations = (<u32>__heap_base + 63) & ~63;
  clusters = populations + 4 * MOST_GENERATIONS;
  clusterCells = clusters + MOST_CLUSTERS * CLUSTER_BYTES;
  lists = clusterCells + MOST_CLUSTER_CELLS * CLUSTER_CELL_BYTES;
  map = lists + 2 * LIST_BYTES;
  emptyTile = map + (2 << (2 * MAP_BITS));
  tilesEnd = emptyTile + tileBytes();
  memory.grow(<i32>((emptyTile + MOST_TILES * tileBytes()) >> 16) + 1 - memory.size());
}

@inline function slotOf(column: i32, row: i32): u32 {
  return map + 2 * (((row + MAP_MIDDLE) << MAP_BITS) + column + MAP_MIDDLE);
}

@inline export function tileAt(column: i32, row: i32): u32 {
  return emptyTile + <u32>load<u16>(slotOf(column, row)) * tileBytes();
}

/** The address of a cell's row within a plane. Vector i holds rows i, i + 8, i + 16 and i + 24. */
@inline export function rowOffset(y: i32): u32 {
  return ((y & 7) << 4) | ((y & 24) >> 1);
}

export function addTile(column: i32, row: i32): u32 {
  const tile = tilesEnd;
  const number = (tile - emptyTile) / tileBytes();
  if (number == MOST_TILES || max(abs(column), abs(row)) >= MAP_MIDDLE - 1) {
    outOfRoom = true;
    return emptyTile;
  }
  tilesEnd += tileBytes();
  for (let at = tile; at < tilesEnd; at += 16) v128.store(at, i32x4.splat(0));
  store<i32>(tile, column, COLUMN);
  store<i32>(tile, row, ROW);
  store<u16>(slotOf(column, row), number);
  let missing: u32 = 0;
  for (let way = 0; way < 9; way++) {
    const other = tileAt(column + (way % 3) - 1, row + way / 3 - 1);
    store<u32>(tile + way * 4, other);
    missing |= <u32>(other == emptyTile) << way;
    store<u32>(other + (8 - way) * 4, tile);
    store<u32>(other, load<u32>(other, MISSING) & ~(256 >> way), MISSING);
  }
  store<u32>(tile, missing, MISSING);
  return tile;
}

/** How many tiles the soup has reached so far. */
export function tileCount(): u32 {
  return (tilesEnd - emptyTile) / tileBytes() - 1;
}

export function removeTiles(): void {
  const first = emptyTile + tileBytes();
  for (let tile = first; tile < tilesEnd; tile += tileBytes()) {
    store<u16>(slotOf(load<i32>(tile, COLUMN), load<i32>(tile, ROW)), 0);
  }
  tilesEnd = first;
  outOfRoom = false;
}
