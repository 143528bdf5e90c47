import { lowestBit } from '../../cells/bits.ts';
import { ALIVE, DEAD } from '../../cells/cell.ts';
import type { BlockRule } from '../../rules/block.ts';
import { type Rule } from '../../rules/rule.ts';
import { CENTRE_BIT } from '../../rules/block.ts';
import type { Topology } from '../../world/topology.ts';
import { inReadingOrder, COORDINATE_LIMIT, type TrackedCell } from './tracked-cells.ts';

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
function withCopiesAcrossSeams(cells: readonly TrackedCell[], topology: Topology): readonly TrackedCell[] {
  if (topology.kind !== 'torus') return cells;
  const { width, height } = topology;
  const copy = ({ state, part }: TrackedCell, x: number, y: number) => ({ x, y, state, part });
  const all = [...cells];
  for (const cell of cells) {
    if (cell.x === 0) all.push(copy(cell, width, cell.y));
    if (cell.x === width - 1) all.push(copy(cell, -1, cell.y));
  }
  for (const cell of all.slice()) {
    if (cell.y === 0) all.push(copy(cell, cell.x, height));
    if (cell.y === height - 1) all.push(copy(cell, cell.x, -1));
  }
  return all.length === cells.length ? cells : inReadingOrder(all);
}

const crowdings = new WeakMap<Rule, Uint8Array>();

/** For each 3×3 block, 1 if it or some of its cells alone would give a birth. */
function crowdingOf(rule: Rule): Uint8Array {
  if (!crowdings.has(rule)) {
    const crowding = (rule as BlockRule).table.slice();
    for (let index = 0; index < 512; index++) {
      for (let bit = 1; bit <= index; bit *= 2) crowding[index]! |= crowding[index & ~bit]!;
    }
    crowdings.set(rule, crowding);
  }
  return crowdings.get(rule)!;
}

/** The parts in one 3×3 block, by the place of each cell's bit in the rule's table. */
const block = new Int32Array(9);

/** Whether one part would give a birth in the block if the others were away. */
function hidesBirth(alive: number, rule: Rule, parts: Parts): boolean {
  for (let rest = alive; rest;) {
    const root = parts.root(block[lowestBit(rest)]!);
    let own = 0;
    for (let bits = rest; bits; bits &= bits - 1) {
      if (parts.root(block[lowestBit(bits)]!) === root) own |= bits & -bits;
    }
    if ((rule as BlockRule).table[own]) return true;
    rest &= ~own;
  }
  return false;
}

/** The two columns of a block that are still in it after one step east. */
const EASTERN_COLUMNS = 0b011_011_011;

/**
 * One generation, which the engine would do faster but without telling who caused what. With `parts`, it joins
 * those that touch, that share a birth, or that keep one another from a birth. The rule must not have B0.
 *
 * A 3×3 block slides along each row near any cells, and leaps the gaps.
 */
export function stepTracked(
  cells: readonly TrackedCell[],
  rule: Rule,
  topology: Topology,
  parts?: Parts,
): TrackedCell[] {
  const source = withCopiesAcrossSeams(cells, topology);
  const crowding = parts ? crowdingOf(rule) : (rule as BlockRule).table;
  const onBoard = (at: number, side: 'width' | 'height') =>
    topology.kind === 'plane' || (at >= 0 && at < topology[side]);
  const next: TrackedCell[] = [];
  const rowStart = (from: number, y: number) => {
    let i = from;
    while (i < source.length && source[i]!.y < y) i++;
    return i;
  };

  for (let y = -COORDINATE_LIMIT, first = 0; (first = rowStart(first, y - 1)) < source.length; y++) {
    y = Math.max(y, source[first]!.y - 1);
    if (!onBoard(y, 'height')) continue;
    const northEnd = rowStart(first, y);
    const middleEnd = rowStart(northEnd, y + 1);
    const southEnd = rowStart(middleEnd, y + 2);
    let [north, middle, south] = [first, northEnd, middleEnd];

    for (let east = 0, occupied = 0, alive = 0; ;) {
      const northX = north < northEnd ? source[north]!.x : COORDINATE_LIMIT;
      const middleX = middle < middleEnd ? source[middle]!.x : COORDINATE_LIMIT;
      const southX = south < southEnd ? source[south]!.x : COORDINATE_LIMIT;
      occupied = (occupied & EASTERN_COLUMNS) << 1;
      alive = (alive & EASTERN_COLUMNS) << 1;
      east = occupied ? east + 1 : Math.min(northX, middleX, southX);
      if (east === COORDINATE_LIMIT) break;
      const entering = (northX === east ? 64 : 0) | (middleX === east ? 8 : 0) | (southX === east ? 1 : 0);
      occupied |= entering;
      if (entering & 64 && source[north++]!.state === ALIVE) alive |= 64;
      if (entering & 8 && source[middle++]!.state === ALIVE) alive |= 8;
      if (entering & 1 && source[south++]!.state === ALIVE) alive |= 1;
      if ((!(occupied & CENTRE_BIT) && !crowding[alive]) || !onBoard(east - 1, 'width')) continue;

      const centre = occupied & CENTRE_BIT ? source[middle - (entering & 8 ? 2 : 1)] : undefined;
      const lives = (rule as BlockRule).table[alive] === 1 && (!centre || centre.state === ALIVE);
      let part = 0;
      if (parts) {
        let mixed = false;
        for (let bits = occupied, n = north, m = middle, s = south; bits; bits &= bits - 1) {
          const place = lowestBit(bits);
          block[place] = source[place < 3 ? --s : place < 6 ? --m : --n]!.part;
          mixed ||= bits !== occupied && block[place] !== part;
          part = block[place];
        }
        if (mixed && (centre || lives || hidesBirth(alive, rule, parts))) {
          for (let bits = occupied; bits; bits &= bits - 1) parts.join(part, block[lowestBit(bits)]!);
        }
        part = parts.root(part);
      }
      const state = lives ? ALIVE : centre ? (centre.state + 1) % rule.states : DEAD;
      if (state === DEAD) continue;
      next.push(
        centre && centre.state === state && centre.part === part ? centre : { x: east - 1, y, state, part },
      );
    }
  }
  return next;
}
