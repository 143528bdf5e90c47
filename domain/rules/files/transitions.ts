// Compiles a table without enumerating its inputs. Each transition becomes a small diagram that decides some blocks and
// leaves the rest open. These are laid over one another in pairs, the earlier on top, until one is left. Where
// that would be too large, each half of the table is compiled by itself, and a look-up tries these parts in turn.
import type { CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { attempt, refuse } from '../../text/problem.ts';
import { DiagramBuilder, MAX_BRANCHES, refuseAsTooLarge } from '../tree/diagram.ts';
import { CENTRE, type Diagram } from '../tree/tree.ts';
import { imagesOf } from './neighbourhoods.ts';
import type { Table, Term, Transition } from './table.ts';

/** Once bound variables and symmetries other than `permute` are written out. */
const MAX_TRANSITIONS = 2 ** 18;

/** For one part of a diagram, counting those made on the way. A smaller limit is reached sooner, but makes more parts. */
const PART_BRANCHES = 2 ** 22;
/** Each failure takes about a tenth of a second. */
const MAX_FAILED_PARTS = 40;

/** Node 0 leaves every block open. Until the end, the last level holds a state plus 1, so that 0 can mean the same. */
const OPEN = 0;

type StateSet = readonly CellState[];

/** A transition in which each bound variable has one of its states. */
interface Case {
  readonly centre: StateSet;
  readonly ring: readonly StateSet[];
  readonly next: CellState;
  readonly symmetry: string;
}

/** In the order in which their values vary, the fastest first. */
function boundVariables({ inputs, output }: Transition): Term[] {
  const terms = [...inputs, output];
  const bound = terms.filter(
    (term, i) => term.variable && terms.indexOf(term) === i && terms.includes(term, i + 1),
  );
  return bound.sort((a, b) => (a.variable! < b.variable! ? -1 : 1));
}

const countBindings = (bound: readonly Term[]) =>
  bound.reduce((count, { states }) => count * states.length, 1);

function casesOf(transition: Transition): Case[] {
  const { inputs, output, symmetry } = transition;
  const bound = boundVariables(transition);
  const strides = bound.map((_, i) => countBindings(bound.slice(0, i)));
  return Array.from({ length: countBindings(bound) }, (_, binding) => {
    const setOf = (term: Term): StateSet => {
      const stride = strides[bound.indexOf(term)];
      return stride ? [term.states[Math.floor(binding / stride) % term.states.length]!] : term.states;
    };
    const [centre, ...ring] = inputs.map(setOf);
    return { centre: centre!, ring, next: setOf(output)[0]!, symmetry };
  });
}

class Compiler {
  readonly builder: DiagramBuilder;
  private readonly depth: number;
  /** For each level, what a pair of nodes came to. */
  private readonly overlays: Map<number, number>[];
  private readonly limit: number;
  private branchesOverlaid = 0;

  constructor({ states, neighbourhood }: Table, limit: number) {
    this.limit = limit;
    this.builder = new DiagramBuilder(states, [CENTRE, ...neighbourhood.ring], limit);
    this.depth = neighbourhood.ring.length + 1;
    this.overlays = this.builder.inputs.map(() => new Map());
  }

  /** Decides as `top` does, and as `bottom` does where that is open. */
  private overlay(level: number, top: number, bottom: number): number {
    if (top === OPEN) return bottom;
    if (bottom === OPEN || top === bottom || level === this.depth) return top;
    const { builder } = this;
    const key = top * MAX_BRANCHES + bottom;
    let node = this.overlays[level]!.get(key);
    if (node !== undefined) return node;
    this.branchesOverlaid += builder.states;
    if (this.branchesOverlaid > 2 * this.limit) refuseAsTooLarge();
    node = builder.node(level, (state) =>
      this.overlay(level + 1, builder.branch(level, top, state), builder.branch(level, bottom, state)),
    );
    this.overlays[level]!.set(key, node);
    return node;
  }

  private overlayAll(level: number, nodes: readonly number[], from = 0, to = nodes.length): number {
    if (to - from < 2) return nodes[from] ?? OPEN;
    const middle = (from + to) >> 1;
    return this.overlay(
      level,
      this.overlayAll(level, nodes, from, middle),
      this.overlayAll(level, nodes, middle, to),
    );
  }

  private inOrder(ring: readonly StateSet[], output: CellState): number {
    return ring.reduceRight((below, set, i) => this.builder.fork(i + 1, set, below), output + 1);
  }

  /** Each neighbour may take any set that is left, so the work is in the subsets of the ring and not in its orders. */
  private inAnyOrder(ring: readonly StateSet[], output: CellState): number {
    const texts = ring.map((set) => set.join());
    const known = new Map<number, number>([[0, output + 1]]);
    const matching = (level: number, left: number): number => {
      if (known.has(left)) return known.get(left)!;
      const ways = ring.flatMap((set, i) => {
        const isFirstLeft = texts.findIndex((text, j) => text === texts[i] && left & (1 << j)) === i;
        return isFirstLeft ? this.builder.fork(level, set, matching(level + 1, left ^ (1 << i))) : [];
      });
      known.set(left, this.overlayAll(level, ways));
      return known.get(left)!;
    };
    return matching(1, 2 ** ring.length - 1);
  }

  /** The root of the diagram of some cases. In a table's last part, a cell that none matches stays as it is. */
  rootOf(cases: readonly Case[], isLast: boolean): number {
    const byCentre = Array.from({ length: this.builder.states }, (): number[] => []);
    for (const { centre, ring, next, symmetry } of cases) {
      const images =
        symmetry === 'permute'
          ? [this.inAnyOrder(ring, next)]
          : imagesOf(ring, symmetry).map((image) => this.inOrder(image, next));
      const node = this.overlayAll(1, images);
      for (const state of centre) byCentre[state]!.push(node);
    }
    const rings = byCentre.map((nodes, state) =>
      this.overlayAll(1, isLast ? [...nodes, this.always(state)] : nodes),
    );
    return this.builder.node(0, (state) => rings[state]!);
  }

  /** The diagram that gives one state, whatever the ring holds. */
  private always(output: CellState): number {
    const anyState = Array.from({ length: this.builder.states }, (_, state) => state);
    return this.inOrder(Array<StateSet>(this.depth - 1).fill(anyState), output);
  }
}

function checkSize({ transitions }: Table): void {
  let count = 0;
  for (const transition of transitions) {
    const images = imagesOf(transition.inputs.slice(1), transition.symmetry).length;
    count += countBindings(boundVariables(transition)) * images;
  }
  if (count <= MAX_TRANSITIONS) return;
  refuse(
    msg(
      'The table is too large to compile: the limit is {limit} transitions, once its symmetries and bound variables are written out.',
      { limit: MAX_TRANSITIONS },
    ),
  );
}

export function diagramOfTable(table: Table): Diagram {
  checkSize(table);
  const parts: Diagram[] = [];
  let size = 0;
  let failures = 0;

  function addParts(cases: readonly Case[], isLast: boolean): void {
    const compiler = new Compiler(table, cases.length > 1 ? PART_BRANCHES : MAX_BRANCHES);
    const root = attempt(() => compiler.rootOf(cases, isLast));
    if (!root.ok) {
      if (cases.length < 2 || ++failures > MAX_FAILED_PARTS) refuseAsTooLarge();
      addParts(cases.slice(0, cases.length >> 1), false);
      return addParts(cases.slice(cases.length >> 1), isLast);
    }
    const part = compiler.builder.finish(root.value, (outcome) => outcome - 1, size);
    size += part.nodes.length;
    if (size > MAX_BRANCHES) refuseAsTooLarge();
    // What is still open goes on to the next part.
    parts.push({ ...part, nodes: part.nodes.map((branch) => (branch < 0 ? size : branch)) });
  }

  addParts(table.transitions.flatMap(casesOf), true);
  const nodes = new Int32Array(size);
  for (const part of parts) nodes.set(part.nodes, part.root);
  return { ...parts[0]!, nodes, hasParts: parts.length > 1 };
}
