// Compiles a table without enumerating its inputs. Each transition becomes a small diagram that decides some blocks and
// leaves the rest open. These are laid over one another in pairs, the earlier on top, until one is left.
import type { CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { DiagramBuilder, MAX_BRANCHES, refuseAsTooLarge } from '../diagram.ts';
import { CENTRE, type Diagram } from '../tree.ts';
import { imagesOf } from './neighbourhoods.ts';
import type { Table, Term, Transition } from './table.ts';

/** Once bound variables and symmetries other than `permute` are written out. */
const MAX_TRANSITIONS = 2 ** 18;

/** Node 0 leaves every block open. Until the end, the last level holds a state plus 1, so that 0 can mean the same. */
const OPEN = 0;

type StateSet = readonly CellState[];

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

class Compiler {
  readonly builder: DiagramBuilder;
  private readonly depth: number;
  /** For each level, what a pair of nodes came to. */
  private readonly overlays: Map<number, number>[];
  private branchesOverlaid = 0;

  constructor({ states, neighbourhood }: Table) {
    this.builder = new DiagramBuilder(states, [CENTRE, ...neighbourhood.ring]);
    this.depth = neighbourhood.ring.length + 1;
    this.overlays = this.builder.inputs.map(() => new Map());
  }

  /** Decides as `top` does, and as `bottom` does where that is open. */
  overlay(level: number, top: number, bottom: number): number {
    if (top === OPEN) return bottom;
    if (bottom === OPEN || top === bottom || level === this.depth) return top;
    const { builder } = this;
    const key = top * MAX_BRANCHES + bottom;
    let node = this.overlays[level]!.get(key);
    if (node !== undefined) return node;
    this.branchesOverlaid += builder.states;
    if (this.branchesOverlaid > 2 * MAX_BRANCHES) refuseAsTooLarge();
    node = builder.node(level, (state) =>
      this.overlay(level + 1, builder.branch(level, top, state), builder.branch(level, bottom, state)),
    );
    this.overlays[level]!.set(key, node);
    return node;
  }

  overlayAll(level: number, nodes: readonly number[], from = 0, to = nodes.length): number {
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

  /** For each state of the centre, adds the diagrams of the ring with which the transition applies. */
  addTransition(transition: Transition, byCentre: number[][]): void {
    const { inputs, output, symmetry } = transition;
    const bound = boundVariables(transition);
    const strides = bound.map((_, i) => countBindings(bound.slice(0, i)));
    for (let binding = 0, count = countBindings(bound); binding < count; binding++) {
      const setOf = (term: Term): StateSet => {
        const stride = strides[bound.indexOf(term)];
        return stride ? [term.states[Math.floor(binding / stride) % term.states.length]!] : term.states;
      };
      const [centre, ...ring] = inputs.map(setOf);
      const next = setOf(output)[0]!;
      const images =
        symmetry === 'permute'
          ? [this.inAnyOrder(ring, next)]
          : imagesOf(ring, symmetry).map((image) => this.inOrder(image, next));
      const node = this.overlayAll(1, images);
      for (const state of centre!) byCentre[state]!.push(node);
    }
  }

  /** The diagram that gives one state, whatever the ring holds. */
  always(output: CellState): number {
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
  const compiler = new Compiler(table);
  const byCentre = Array.from({ length: table.states }, (): number[] => []);
  for (const transition of table.transitions) compiler.addTransition(transition, byCentre);
  // A cell that no transition matches stays as it is.
  const rings = byCentre.map((nodes, state) => compiler.overlayAll(1, [...nodes, compiler.always(state)]));
  const root = compiler.builder.node(0, (state) => rings[state]!);
  return compiler.builder.finish(root, (outcome) => outcome - 1);
}
