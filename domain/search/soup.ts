import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { ALIVE, depthFor } from '../cells/cell.ts';
import type { SmallPoint } from '../cells/geometry.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import type { Rule } from '../rules/rule.ts';
import { PLANE } from '../world/topology.ts';
import type { PlaneWorld } from '../world/world.ts';
import { arranged, asLifelibLaysIt, type Symmetry } from './symmetry.ts';

const SIDE = 16;

/** The cells of the square whose rows are these 16-bit numbers, with the highest bit leftmost. */
function squareOf(row: (y: number) => number): SmallPoint[] {
  const cells: SmallPoint[] = [];
  for (let y = 0; y < SIDE; y++) {
    for (let bits = row(y); bits; bits &= bits - 1) cells.push({ x: Math.clz32(bits & -bits) - SIDE, y });
  }
  return cells;
}

const digestOf = (id: string) => new DataView(sha256(utf8ToBytes(id)).buffer);

/** Before an id, this names the soup as it lay in hauls of version 1: with the first bit of each row leftmost. */
export const MIRROR = 'mirror:';

export const withoutMirror = (id: string): string => (id.startsWith(MIRROR) ? id.slice(MIRROR.length) : id);

/** apgsearch's soup of this id, which is a seed followed by a number. A cell may be listed twice. */
export function soupCells(id: string, symmetry: Symmetry): readonly SmallPoint[] {
  const hashed = withoutMirror(id);
  const digest = digestOf(hashed);
  const square = squareOf((y) => digest.getUint16(2 * y));
  const cells = arranged(square, symmetry, hashed);
  return hashed === id ? asLifelibLaysIt(cells, symmetry, id) : cells;
}

export function worldOfCells(
  rule: Rule,
  cells: readonly (SmallPoint & { readonly state?: number })[],
): PlaneWorld {
  const placed = cells.map(({ x, y, state = ALIVE }) => ({ x: BigInt(x), y: BigInt(y), state }));
  return { rule, topology: PLANE, generation: 0n, tree: treeFromCells(placed, depthFor(rule.states)) };
}

export const soupWorld = (rule: Rule, symmetry: Symmetry, id: string): PlaneWorld =>
  worldOfCells(rule, soupCells(id, symmetry));

/** Puts one seed's soups in the order of their numbers. */
export const bySoupId = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : Number(a > b));
