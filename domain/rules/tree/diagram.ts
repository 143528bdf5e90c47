// Builds the decision diagrams of tree rules, in which equal nodes are one.
import type { CellState } from '../../cells/cell.ts';
import { RecordSet } from '../../cells/tree/record-set.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { CENTRE, type BlockPlace, type Diagram, type TreeDetails, type TreeRule } from './tree.ts';

/** A node has a branch for each state. The nodes made on the way to a diagram count too. */
export const MAX_BRANCHES = 2 ** 23;

/** The orders of a rule file's tree. */
export const MOORE_INPUTS: readonly BlockPlace[] = [7, 1, 5, 3, 0, 6, 2, 4, CENTRE];
export const VON_NEUMANN_INPUTS: readonly BlockPlace[] = [0, 6, 2, 4, CENTRE];

export const refuseAsTooLarge = (): never =>
  refuse(
    msg('The rule is too large to compile: the limit is {limit} branches in its decision diagram.', {
      limit: MAX_BRANCHES,
    }),
  );

/** Nodes are numbered level by level, and 0 is the node whose branches are all 0. The last level's are states. */
export class DiagramBuilder {
  readonly states: number;
  readonly inputs: readonly BlockPlace[];
  readonly levels: readonly RecordSet[];
  private readonly limit: number;
  private branches = 0;

  constructor(states: number, inputs: readonly BlockPlace[], limit = MAX_BRANCHES) {
    this.limit = limit;
    this.states = states;
    this.inputs = inputs;
    this.levels = inputs.map(() => new RecordSet(states));
  }

  /** The node with these branches. `branchFor` may make nodes of later levels only. */
  node(level: number, branchFor: (state: CellState) => number): number {
    const { draft } = this.levels[level]!;
    for (let state = 0; state < this.states; state++) draft[state] = branchFor(state);
    return this.addDraft(level);
  }

  /** The node that leads to `below` for these states, and to 0 for the rest. */
  fork(level: number, states: readonly CellState[], below: number): number {
    const { draft } = this.levels[level]!;
    draft.fill(0);
    for (const state of states) draft[state] = below;
    return this.addDraft(level);
  }

  private addDraft(level: number): number {
    const nodes = this.levels[level]!;
    const countBefore = nodes.count;
    const node = nodes.add();
    this.branches += (nodes.count - countBefore) * this.states;
    if (this.branches > this.limit) refuseAsTooLarge();
    return node;
  }

  branch(level: number, node: number, state: CellState): number {
    return this.levels[level]!.records[node * this.states + state]!;
  }

  /** The nodes under a root, laid out in an order that depends only on what they decide. They are numbered from `first`. */
  finish(root: number, stateFor = (outcome: number): CellState => outcome, first = 0): Diagram {
    const { states, inputs, levels } = this;
    const nodes = new Int32Array(this.branches + levels.length * states);
    const starts = levels.map(({ count }) => new Int32Array(count).fill(-1));
    let end = 0;
    const layOut = (level: number, node: number): number => {
      if (level === levels.length) return stateFor(node);
      if (starts[level]![node]! >= 0) return starts[level]![node]!;
      const start = end;
      end += states;
      starts[level]![node] = first + start;
      for (let state = 0; state < states; state++) {
        nodes[start + state] = layOut(level + 1, this.branch(level, node, state));
      }
      return first + start;
    };
    return { states, inputs, root: layOut(0, root), nodes: nodes.slice(0, end) };
  }
}

/**
 * A rule that reads its inputs one at a time into a summary, such as a count. Blocks with equal summaries are worked
 * out only once.
 */
export interface SummarisedRule<T extends number | string> {
  readonly states: number;
  /** `MOORE_INPUTS`, `VON_NEUMANN_INPUTS`, or any other order that includes the centre. */
  readonly inputs: readonly BlockPlace[];
  readonly start: T;
  add(summary: T, state: CellState, place: BlockPlace): T;
  next(summary: T): CellState;
}

export function diagramOfSummary<T extends number | string>(rule: SummarisedRule<T>): Diagram {
  const { states, inputs } = rule;
  const builder = new DiagramBuilder(states, inputs);
  const known = inputs.map(() => new Map<T, number>());
  const nodeFor = (level: number, summary: T): number => {
    if (level === inputs.length) return rule.next(summary);
    let node = known[level]!.get(summary);
    if (node === undefined) {
      node = builder.node(level, (state) => nodeFor(level + 1, rule.add(summary, state, inputs[level]!)));
      known[level]!.set(summary, node);
    }
    return node;
  };
  return builder.finish(nodeFor(0, rule.start));
}

/** A rule as a pure function of a cell and its eight neighbours. Those that are not inputs are given as 0. */
export interface BlockFunction {
  readonly states: number;
  readonly inputs: readonly BlockPlace[];
  readonly next: (state: CellState, neighbours: readonly CellState[]) => CellState;
  /**
   * Gives equal values for states that have the same effect at this place, so that only one of them is tried. It may
   * depend on `centre` only if that is the first input.
   */
  readonly looksLike?: (state: CellState, place: BlockPlace, centre: CellState) => number | string;
}

export function diagramOfFunction({ states, inputs, next, looksLike }: BlockFunction): Diagram {
  const builder = new DiagramBuilder(states, inputs);
  const firstAlikeFrom = (centre: CellState) =>
    inputs.map((place) => {
      const lookOf = (state: CellState) =>
        place !== CENTRE && looksLike ? looksLike(state, place, centre) : state;
      const looks = Array.from({ length: states }, (_, state) => lookOf(state));
      return looks.map((look) => looks.indexOf(look));
    });
  let firstAlike = firstAlikeFrom(0);
  const neighbours = [0, 0, 0, 0, 0, 0, 0, 0];
  let centre = 0;
  const branchFinders = inputs.map((place, level) => (state: CellState): number => {
    const alike = firstAlike[level]![state]!;
    if (alike < state) return builder.levels[level]!.draft[alike]!;
    if (place === CENTRE) centre = state;
    else neighbours[place] = state;
    if (place === CENTRE && level === 0) firstAlike = firstAlikeFrom(state);
    const below = branchFinders[level + 1];
    return below ? builder.node(level + 1, below) : next(centre, neighbours);
  });
  return builder.finish(builder.node(0, branchFinders[0]!));
}

/** 64 bits, from two independent multiplicative hashes. */
function digestOf(lists: readonly ArrayLike<number>[]): string {
  let low = 1;
  let high = 2;
  for (const words of lists) {
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ (low >>> 15), 0x9e3779b1) + words[i]! + 1;
      high = Math.imul(high ^ (high >>> 13) ^ words[i]!, 0x85ebca6b) + 1;
    }
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

export function treeRule(diagram: Diagram, details: TreeDetails): TreeRule {
  const { hexagonal, live, names, colours, icons = [] } = details;
  const iconSets = typeof icons === 'string' ? [] : icons;
  const shape = typeof icons === 'string' ? icons : '';
  const rest = JSON.stringify([diagram.states, diagram.inputs, hexagonal, live, names, colours, shape]);
  const codes = Array.from(rest, (character) => character.codePointAt(0)!);
  const digest = digestOf([diagram.nodes, codes, ...iconSets.map(({ pixels }) => pixels)]);
  return { ...details, ...diagram, form: 'tree', digest };
}
