// HashLife in plain TypeScript. `../assembly/hashlife.ts` explains the method.
import { countBits } from '../../../cells/arithmetic.ts';
import { depthFor } from '../../../cells/cell.ts';
import { emptyGrid } from '../../../cells/grid.ts';
import { LEAF_LEVEL, LEAF_SIDE, type NodeId, type Quadtree } from '../../../cells/tree/quadtree.ts';
import { TreeBuilder } from '../../../cells/tree/tree-builder.ts';
import { hasMarkings, type Rule } from '../../../rules/rule.ts';
import { Overflow, type CountingEngine, type MakeRoom, type Stepper } from '../kernel.ts';

// In the SIMD kernel's units of work, so that reports come about as often.
const GENERATION_WORK = 60;
const BRANCH_WORK = 40;
const COUNTS_PER_WORK = 4;
const WORK_PER_REPORT = 16_384;
/** A rough size for a remembered result. */
const RESULT_BYTES = 48;
/** What an array of counts takes beside its entries. */
const COUNTS_BYTES = 256;
/** A Map holds at most 2^24 entries. */
const MOST_BYTES = 2 ** 24 * RESULT_BYTES;
const EXPONENTS = 1024;
/** Four leaves. Cells near the walls go wrong, but in eight generations that does not reach the middle leaf. */
const BLOCK = { kind: 'walls', width: 32, height: 32 } as const;

type Report = (work: number) => void;

function createHashLife(rule: Rule, stepper: Stepper, makeRoom: MakeRoom, limit: number): CountingEngine {
  const depth = depthFor(rule.states);
  const blocks = [emptyGrid(32, 32, depth), emptyGrid(32, 32, depth)];
  const results = new Map<number, NodeId>();
  /** For the same keys: how many cells live in the middle of the node, in each generation up to its result. */
  const counts = new Map<number, Float64Array>();
  let countBytes = 0;
  const livePlanes = hasMarkings(rule) ? 1 : depth;
  let nodes = new TreeBuilder(depth);
  let [root, rootLevel] = [0, 0];
  /** The tree that was last loaded or handed out, for as long as the cells still equal it. */
  let lastTree: Quadtree | undefined;
  let work = 0;

  const bytes = () => nodes.bytes() + results.size * RESULT_BYTES + countBytes;

  function middlePopulation(words: Uint32Array): number {
    let population = 0;
    for (let row = 8; row < 8 + LEAF_SIDE; row++) {
      let live = 0;
      for (let plane = 0; plane < livePlanes; plane++) live |= words[plane * 32 + row]!;
      population += countBits(live & 0xffff00);
    }
    return population;
  }

  /** The leaf in the middle of four, after some generations. `populations` is given its population in each. */
  function middleLeaf(node: NodeId, generations: number, populations?: Float64Array): NodeId {
    for (let row = 0; row < 32 * depth; row++) {
      const west = row & LEAF_SIDE ? 2 : 0;
      const at = (row >> 5) * LEAF_SIDE + (row % LEAF_SIDE);
      blocks[0]!.words[row] =
        nodes.row(nodes.child(node, west), at) | (nodes.row(nodes.child(node, west + 1), at) << LEAF_SIDE);
    }
    for (let i = 0; i < generations; i++) {
      stepper.step(blocks[i & 1]!, blocks[~i & 1]!, BLOCK);
      if (populations) populations[i] = middlePopulation(blocks[~i & 1]!.words);
    }
    const { words } = blocks[generations & 1]!;
    for (let i = 0; i < nodes.rows.length; i++)
      nodes.rows[i] = words[(i >> 4) * 32 + 8 + (i % LEAF_SIDE)]! >>> 8;
    work += generations * GENERATION_WORK * stepper.cost;
    return nodes.leaf();
  }

  /** The square of two by two items from a corner, in a list that is `across` items wide. */
  const square = (items: NodeId[], corner: number, across: number) =>
    nodes.branch(items[corner]!, items[corner + 1]!, items[corner + across]!, items[corner + across + 1]!);

  const centreOf = (node: NodeId, level: number) =>
    level === LEAF_LEVEL + 1
      ? middleLeaf(node, 0)
      : nodes.branchOf((quadrant) => nodes.child(nodes.child(node, quadrant), 3 - quadrant));

  /** The nine overlapping squares of half the side. */
  function nineIn(node: NodeId): NodeId[] {
    const sixteen = [0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15].map((path) =>
      nodes.child(nodes.child(node, path >> 2), path & 3),
    );
    return [0, 1, 2, 4, 5, 6, 8, 9, 10].map((corner) => square(sixteen, corner, 4));
  }

  const quarterOf = (nine: NodeId[], quadrant: number) => square(nine, quadrant + (quadrant >> 1), 3);

  function spend(amount: number, report: Report): void {
    work += amount;
    if (work < WORK_PER_REPORT) return;
    work = 0;
    makeRoom(bytes());
    // The node store doubles when it grows, so this stops short of the limit.
    if (bytes() > Math.min(limit / 2, MOST_BYTES)) throw new Overflow();
    report(WORK_PER_REPORT);
  }

  function result(node: NodeId, level: number, exponent: number, report: Report): NodeId {
    const power = Math.min(exponent, level - 2);
    const key = node * EXPONENTS + power;
    let found = node && results.get(key);
    if (found !== undefined) return found;
    if (level === LEAF_LEVEL + 1) {
      found = middleLeaf(node, 1 << power);
    } else {
      const later = (part: NodeId) => result(part, level - 1, exponent, report);
      const nine = nineIn(node).map(later);
      found = nodes.branchOf((quadrant) => {
        const part = quarterOf(nine, quadrant);
        return power === level - 2 ? later(part) : part && centreOf(part, level - 1);
      });
    }
    results.set(key, found);
    spend(BRANCH_WORK, report);
    return found;
  }

  /** The middle of a node is made of the middles of four squares: at the start, and again half-way through a full leap. */
  function countsOf(node: NodeId, level: number, exponent: number, report: Report): Float64Array {
    const power = Math.min(exponent, level - 2);
    const key = node * EXPONENTS + power;
    const known = counts.get(key);
    if (known) return known;
    const sums = new Float64Array(2 ** power);
    const addFrom = (first: number, nine: NodeId[]) => {
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const part = quarterOf(nine, quadrant);
        if (!part) continue;
        const own = countsOf(part, level - 1, exponent, report);
        for (let i = 0; i < own.length; i++) sums[first + i]! += own[i]!;
      }
    };
    if (level === LEAF_LEVEL + 1) {
      results.set(key, middleLeaf(node, sums.length, sums));
    } else {
      const nine = nineIn(node);
      addFrom(
        0,
        nine.map((part) => part && centreOf(part, level - 1)),
      );
      if (power === level - 2)
        addFrom(
          sums.length / 2,
          nine.map((part) => result(part, level - 1, exponent, report)),
        );
    }
    counts.set(key, sums);
    countBytes += COUNTS_BYTES + sums.byteLength;
    spend(BRANCH_WORK + sums.length / COUNTS_PER_WORK, report);
    return sums;
  }

  function tree(): Quadtree {
    if (lastTree) return lastTree;
    const copy = new TreeBuilder(depth);
    const copies = new Map<NodeId, NodeId>([[0, 0]]);
    const bring = (node: NodeId): NodeId => {
      if (!copies.has(node)) {
        if (node < 0) for (let i = 0; i < copy.rows.length; i++) copy.rows[i] = nodes.row(node, i);
        copies.set(
          node,
          node < 0 ? copy.leaf() : copy.branchOf((quadrant) => bring(nodes.child(node, quadrant))),
        );
      }
      return copies.get(node)!;
    };
    lastTree = copy.finish(bring(root), rootLevel);
    return lastTree;
  }

  function take(cells: Quadtree): void {
    [root, rootLevel] = [nodes.importer(cells)(cells.root), cells.level];
    lastTree = cells;
  }

  /** There is no collector: a full store is thrown away, and begun again from the present cells. */
  function forgetIfFull(): void {
    if (bytes() <= Math.min(limit / 2, MOST_BYTES)) return;
    const cells = tree();
    nodes = new TreeBuilder(depth);
    results.clear();
    counts.clear();
    countBytes = 0;
    take(cells);
  }

  /** The cells in a node so large that they stay within its middle for 2^`exponent` generations, and its level. */
  function paddedRoot(exponent: number): [NodeId, number] {
    forgetIfFull();
    let [node, level] = nodes.trimmed(root, rootLevel);
    for (const wanted = Math.max(level + 2, exponent + 3); level < wanted; level++) {
      const inner = node;
      node = nodes.branchOf((outer) =>
        nodes.branchOf((quadrant) => (quadrant === 3 - outer ? nodes.child(inner, outer) : 0)),
      );
    }
    return [node, level];
  }

  return {
    bytes,
    tree,
    load(cells) {
      if (cells === lastTree) return true;
      take(cells);
      return false;
    },
    populationsAhead: (exponent, report) => countsOf(...paddedRoot(exponent), exponent, report),
    leap(exponent, report) {
      const [node, level] = paddedRoot(exponent);
      work = 0;
      [root, rootLevel] = [result(node, level, exponent, report), level - 1];
      lastTree = undefined;
      return work + BRANCH_WORK;
    },
  };
}

/** The stepper's rule must have a reach of one cell. */
export const stepperHashLife =
  <R extends Rule>(stepperFor: (rule: R) => Stepper) =>
  (rule: R, makeRoom: MakeRoom, limit: number): CountingEngine =>
    createHashLife(rule, stepperFor(rule), makeRoom, limit);
