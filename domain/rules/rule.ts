import { countBits } from '../cells/arithmetic.ts';
import { ALIVE, DEAD, type CellState, type Offset } from '../cells/cell.ts';
import type { Message } from '../text/message.ts';
import { blockForm, type BlockRule } from './block/block.ts';
import { markedForm, type Marking } from './marked/marked.ts';
import { ORIENTATIONS, type Orientation } from './orientations.ts';
import { rangeForm } from './range/range.ts';
import { treeForm, type Appearance } from './tree/tree.ts';

/** A cell's next state, from its own and its eight neighbours' (clockwise from north). Must be pure. */
export type RuleFunction = (state: CellState, neighbours: readonly CellState[]) => CellState;

/** A compiled rule. It is plain data, so that a world can be posted to a worker. */
export interface Rule {
  /** The canonical rule string, such as `B3/S23`. */
  readonly notation: string;
  /** From 2 to 256. */
  readonly states: number;
  /** @internal The key in `FORMS` of the form that understands the rule's other fields; `block` if absent. */
  readonly form?: string;
}

/** Hexagons are stored as sheared squares. A triangle points one way where x + y is even, and the other where odd. */
export type Lattice = 'square' | 'hexagonal' | 'triangular';

/** All that the rest of the program may know about a rule. Only `rules/` and `engine/` ask which form it has. */
export interface Behaviour {
  /** Equal only for rules that act and look alike. A name would not do, as two rule files can share one. */
  readonly id: string;

  // How it runs.
  readonly lattice: Lattice;
  /** The furthest that a neighbour lies along either axis. */
  readonly reach: number;
  /** Where the neighbours lie, in the order that `next` takes them. `odd` is the parity of the cell's x + y. */
  readonly neighbours: (odd: boolean) => readonly Offset[];
  /** What a cell becomes. It must not keep `neighbours`, which the caller reuses. */
  readonly next: RuleFunction;
  /** Whether every pattern runs alike in this orientation of the lattice. It may be slow: `symmetriesOf` remembers. */
  readonly hasSymmetry: (orientation: Orientation) => boolean;
  /** False under B0, where empty space comes alive. */
  readonly emptyStaysEmpty: boolean;
  /** Where empty space comes alive: the rules that stand in for this one on the plane, a generation each in turn. */
  readonly onPlane?: () => readonly Rule[];
  /** How many times longer a cell takes than under Life; 1 if absent. A kernel can set a `stepCost` of its own instead. */
  readonly cellCost?: number;
  /** The rule as a table, if a cell goes only by which cells of its 3×3 block are alive. */
  readonly asBlockRule?: BlockRule;
  /** Under History, Super or Investigator: which of them, and the two-state rule that it is laid over. */
  readonly marked?: { readonly marking: Marking; readonly plain: BlockRule };

  // What its states mean.
  /** Which states count towards the population: all but 0, or only the odd ones, when the others are markings. */
  readonly live: 'nonzero' | 'odd';
  /** Whether the states above 1 are stages of dying, as `nextWithDying` defines them. */
  readonly hasDyingStates: boolean;
  /** Whether the states above 1 are parts to build machines from, such as wires, signals and tapes. */
  readonly hasMachineStates?: boolean;
  /** Sets of four states that differ only in where they face, clockwise from north. They turn with a pattern. */
  readonly facingStates?: readonly (readonly CellState[])[];

  // How it is shown and saved.
  readonly stateName: (state: CellState) => Message;
  /** As 0xRRGGBB. A state without a colour of its own takes one from the user's palette. */
  readonly stateColour?: (state: CellState) => number | undefined;
  /** The states that are drawn faintly, because they are only a background to the others. */
  readonly faintStates?: readonly CellState[];
  readonly icons?: Appearance['icons'];
  /** Whether its notation is a name, such as WireWorld, and not a formula. */
  readonly isNamed?: boolean;
  /** The text of the rule file without which another machine could not run it. */
  readonly file?: string;
  /** What was passed over in that file. */
  readonly notices?: readonly Message[];
}

/** One way of holding a rule as data. */
export interface Form<R extends Rule = Rule> {
  /** Whether data from outside has this form's fields. It looks at shapes and sizes only. */
  isValid(rule: R): boolean;
  /** Must be quick, because each copy that crosses from a worker is asked anew. */
  behaviour(rule: R): Behaviour;
}

/** The forms that a rule's data can take, by the name in its `form` field. */
export const FORMS = new Map<string, Form>([
  ['block', blockForm],
  ['range', rangeForm],
  ['tree', treeForm],
  ['marked', markedForm],
]);

const formOf = (rule: Rule): Form | undefined => FORMS.get(rule.form ?? 'block');

/** Whether a value from outside is a rule. It looks at shapes and sizes only. */
export function isRule(value: unknown): value is Rule {
  const rule: Rule = Object(value);
  if (typeof rule.notation !== 'string' || !Number.isInteger(rule.states)) return false;
  return formOf(rule)?.isValid(rule) ?? false;
}

const behaviours = /* @__PURE__ */ new WeakMap<Rule, Behaviour>();

export function behaviourOf(rule: Rule): Behaviour {
  if (!behaviours.has(rule)) behaviours.set(rule, formOf(rule)!.behaviour(rule));
  return behaviours.get(rule)!;
}

const symmetries = /* @__PURE__ */ new WeakMap<Rule, readonly Orientation[]>();

/** The turns and reflections that leave a rule unchanged. The first moves nothing. */
export function symmetriesOf(rule: Rule): readonly Orientation[] {
  const { lattice, hasSymmetry } = behaviourOf(rule);
  if (!symmetries.has(rule)) symmetries.set(rule, ORIENTATIONS[lattice].filter(hasSymmetry));
  return symmetries.get(rule)!;
}

/** Whether a rule has all eight symmetries of the square. */
export const isIsotropic = (rule: Rule): boolean =>
  behaviourOf(rule).lattice === 'square' && symmetriesOf(rule).length === ORIENTATIONS.square.length;

export const nextState = (rule: Rule, state: CellState, neighbours: readonly CellState[]): CellState =>
  behaviourOf(rule).next(state, neighbours);

/** B0: empty space comes alive. */
export const bornFromNothing = (rule: Rule): boolean => !behaviourOf(rule).emptyStaysEmpty;

/** History and Super: the odd states are alive, and the even ones only mark a dead cell. */
export const hasMarkings = (rule: Rule): boolean => behaviourOf(rule).live === 'odd';

export const isLive = (rule: Rule, state: CellState): boolean =>
  hasMarkings(rule) ? state % 2 === 1 : state !== DEAD;

/** What a picture of two states shows as alive, and what births and deaths are counted on. */
export const isLiveAndNotDying = (rule: Rule, state: CellState): boolean =>
  behaviourOf(rule).hasDyingStates ? state === ALIVE : isLive(rule, state);

export const sameRule = (a: Rule, b: Rule): boolean => behaviourOf(a).id === behaviourOf(b).id;

/** The rule's table, if it has one and no B0. Objects can be told apart, and soups searched, only under such a rule. */
export const lifeLikeRuleOf = (rule: Rule): BlockRule | undefined =>
  bornFromNothing(rule) ? undefined : behaviourOf(rule).asBlockRule;

/** The rule without its History, Super or Investigator states, if it has any. */
export const plainRuleOf = (rule: Rule): Rule => behaviourOf(rule).marked?.plain ?? rule;

export const ruleFileOf = (rule: Rule): string | undefined => behaviourOf(rule).file;

/** The share of live cells after one generation, if they were scattered at random. */
const nextDensity = ({ table }: BlockRule, density: number) =>
  table.reduce(
    (sum, lives, block) =>
      sum + lives * density ** countBits(block) * (1 - density) ** (9 - countBits(block)),
    0,
  );

/** Whether a rule flashes large areas between dark and light, as B0 without S8 does to empty space. */
export function strobes(rule: Rule): boolean {
  const block = behaviourOf(rule).asBlockRule;
  if (!block) return bornFromNothing(rule);
  if (block.table[0] && !block.table[511]) return true;
  if (rule.states > 2) return false;
  let density = 0.35;
  for (let i = 0; i < 12; i++) density = nextDensity(block, density);
  const next = nextDensity(block, density);
  return Math.abs(next - density) > 0.25;
}
