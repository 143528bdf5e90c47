import { ALIVE, DEAD } from '../life/cell.ts';
import { CENTRE_BIT, type Rule } from '../life/rule.ts';
import type { Topology } from '../life/topology.ts';

/** A cell that is not dead, with the part of the pattern that it descends from. Lists are in reading order. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly state: number;
  readonly part: number;
}

/** Coordinates must stay within this of 0, so that a position fits in one float. */
export const SPOT_RANGE = 2 ** 25;
const ROW = 4 * SPOT_RANGE;

export const inReadingOrder = (spots: Spot[]): Spot[] => spots.sort((a, b) => a.y - b.y || a.x - b.x);

/** Which parts have turned out to be one: a union-find. */
export class Parts {
  joins = 0;
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).map((_, part) => part);
  }

  root(part: number): number {
    const { parents } = this;
    let at = part;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.root(a), this.root(b)];
    if (first === second) return;
    this.parents[second] = first;
    this.joins++;
  }
}

/** Adds, just outside a torus, copies of the cells along the opposite edges. */
function withCopiesAcrossSeams(spots: readonly Spot[], topology: Topology): readonly Spot[] {
  if (topology.kind !== 'torus') return spots;
  const { width, height } = topology;
  const all = [...spots];
  for (const spot of spots) {
    if (spot.x === 0) all.push({ ...spot, x: width });
    if (spot.x === width - 1) all.push({ ...spot, x: -1 });
  }
  for (const spot of all.slice()) {
    if (spot.y === 0) all.push({ ...spot, y: height });
    if (spot.y === height - 1) all.push({ ...spot, y: -1 });
  }
  return all.length === spots.length ? spots : inReadingOrder(all);
}

/** The spots of one 3×3 block, each with its bit in the rule's table (0 for a dying cell). */
class Block {
  readonly parts = new Int32Array(9);
  readonly bits = new Int32Array(9);
  count = 0;

  /** Whether one part would give a birth here if the others were away. */
  hidesBirth(table: Uint8Array, parts: Parts): boolean {
    for (let i = 0; i < this.count; i++) {
      const root = parts.root(this.parts[i]!);
      let alone = 0;
      for (let j = 0; j < this.count; j++) if (parts.root(this.parts[j]!) === root) alone |= this.bits[j]!;
      if (table[alone]) return true;
    }
    return false;
  }

  joinAll(parts: Parts): void {
    for (let i = 1; i < this.count; i++) parts.join(this.parts[0]!, this.parts[i]!);
  }
}

/**
 * One generation, which the engine would do faster but without telling who caused what. With `parts`, it joins
 * those that touch, that share a birth, or that keep one another from a birth. The rule must not have B0.
 */
export function stepSpots(spots: readonly Spot[], rule: Rule, topology: Topology, parts?: Parts): Spot[] {
  const source = withCopiesAcrossSeams(spots, topology);
  const keys = new Float64Array(source.length + 1).fill(Infinity);
  for (let i = 0; i < source.length; i++) keys[i] = source[i]!.y * ROW + source[i]!.x;
  const next: Spot[] = [];
  const block = new Block();
  // For the rows above, at and below a position: the first spot that is not behind its block.
  const firsts = new Int32Array(3);

  for (let at = -Infinity; ; at++) {
    let nearest = Infinity;
    for (let row = 0; row < 3; row++) {
      const offset = (row - 1) * ROW;
      while (keys[firsts[row]!]! < at + offset - 1) firsts[row]!++;
      nearest = Math.min(nearest, keys[firsts[row]!]! - offset - 1);
    }
    if (nearest === Infinity) return next;
    if (nearest > at) at = nearest;

    let index = 0;
    let centre: Spot | undefined;
    let mixed = false;
    block.count = 0;
    for (let row = 0; row < 3; row++) {
      const left = at + (row - 1) * ROW - 1;
      for (let i = firsts[row]!; keys[i]! <= left + 2; i++) {
        const spot = source[i]!;
        const bit = 256 >> (3 * row + keys[i]! - left);
        if (bit === CENTRE_BIT) centre = spot;
        index |= block.bits[block.count] = spot.state === ALIVE ? bit : 0;
        block.parts[block.count++] = spot.part;
        mixed ||= spot.part !== block.parts[0];
      }
    }
    const lives = rule.table[index] === 1 && (!centre || centre.state === ALIVE);
    if (!centre && !lives && !(parts && mixed && block.hidesBirth(rule.table, parts))) continue;

    const y = Math.round(at / ROW) | 0;
    const x = (at - y * ROW) | 0;
    if (topology.kind !== 'plane' && (x < 0 || y < 0 || x >= topology.width || y >= topology.height))
      continue;
    if (parts && mixed) block.joinAll(parts);
    const state = lives ? ALIVE : centre ? (centre.state + 1) % rule.states : DEAD;
    if (state === DEAD) continue;
    const part = parts ? parts.root(block.parts[0]!) : 0;
    next.push(centre?.state === state && centre.part === part ? centre : { x, y, state, part });
  }
}

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function extentOf(spots: readonly Spot[]): Extent {
  let [left, right] = [Infinity, -Infinity];
  for (const { x } of spots) {
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  const top = spots[0]!.y;
  return { left, top, width: right - left + 1, height: spots.at(-1)!.y - top + 1 };
}

export const shifted = (spots: readonly Spot[], dx: number, dy: number): Spot[] =>
  spots.map(({ x, y, state }) => ({ x: x + dx, y: y + dy, state, part: 0 }));
