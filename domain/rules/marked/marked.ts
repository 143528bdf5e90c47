// The form of History, Super and Investigator rules: a two-state block rule with further states laid over it.
import { isIn, NEIGHBOUR_OFFSETS, type CellState } from '../../cells/cell.ts';
import { msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { NEIGHBOUR_MASKS } from '../block/arrangement.ts';
import { blockForm, CENTRE_BIT, NEIGHBOUR_BITS, standInsFor, type BlockRule } from '../block/block.ts';
import { isPlainHexagonalMap, notationBeforeMarking, readBlockRule } from '../block/notation.ts';
import { notationOfName } from '../named.ts';
import type { Behaviour, Form, Rule } from '../rule.ts';
import { LOOK_UP_COST } from '../tree/tree.ts';
import { HISTORY, SUPER } from './history.ts';
import { INVESTIGATOR } from './investigator.ts';

/** A state's name and colour. One without a colour takes the user's. */
export type StateLook = readonly [name: Message, colour?: number];

/** A set of further states that can be laid over any two-state rule. */
export interface Extension {
  readonly states: readonly StateLook[];
  readonly live: Behaviour['live'];
  /** The states that only record where life has been, and so are drawn faintly. */
  readonly trails: readonly CellState[];
  /** The set of states that the plain rule takes for alive, when it decides about a cell in this state. */
  counted(state: CellState): number;
  /** `near` is the set of the neighbours' states, and `lives` is the plain rule's answer. */
  next(state: CellState, near: number, lives: boolean): CellState;
  /** `near` without what makes no difference to a cell in this state. The fewer distinct sets, the smaller the diagram. */
  simplified(state: CellState, near: number): number;
}

export const MARKINGS = ['History', 'Super', 'Investigator'] as const;
export type Marking = (typeof MARKINGS)[number];

export const EXTENSIONS: Readonly<Record<Marking, Extension>> = {
  History: HISTORY,
  Super: SUPER,
  Investigator: INVESTIGATOR,
};

export interface MarkedRule extends Rule {
  readonly form: 'marked';
  readonly marking: Marking;
  readonly plain: BlockRule;
}

export const isMarkedRule = (rule: Rule): rule is MarkedRule => rule.form === 'marked';

export const markedRule = (plain: BlockRule, marking: Marking): MarkedRule => ({
  notation: notationBeforeMarking(plain) + marking,
  states: EXTENSIONS[marking].states.length,
  form: 'marked',
  marking,
  plain,
});

/** By the number of digits. */
const MAP_NEIGHBOURHOODS: Readonly<Record<number, string>> = { 22: 'H', 6: 'V' };

/** A bit for each of the eight neighbours, clockwise from north, whose marking reaches the cell. */
export function neighbourhoodOf({ notation }: BlockRule): number {
  // A rule that stands in for another under B0 has a word after its notation.
  const [written = ''] = notation.split(' ');
  const suffix = written.startsWith('MAP')
    ? MAP_NEIGHBOURHOODS[written.length - 'MAP'.length]
    : written.at(-1);
  return NEIGHBOUR_MASKS[suffix === 'H' || suffix === 'V' ? suffix : ''];
}

/** The set of the states within a neighbourhood. */
export const statesNear = (neighbours: readonly CellState[], neighbourhood: number): number =>
  neighbours.reduce((near, state, place) => (isIn(neighbourhood, place) ? near | (1 << state) : near), 0);

export const markedForm: Form<MarkedRule> = {
  isValid: ({ marking, plain, states }) =>
    MARKINGS.includes(marking) &&
    states === EXTENSIONS[marking].states.length &&
    blockForm.isValid(plain ?? {}),
  behaviour({ notation, marking, plain }) {
    const extension = EXTENSIONS[marking];
    const { lattice, hasSymmetry, emptyStaysEmpty } = blockForm.behaviour(plain);
    // Markings cannot follow a background that flashes, but they can lie on one that is always inverted.
    const standIns = emptyStaysEmpty ? [] : standInsFor(plain).map((standIn) => markedRule(standIn, marking));
    const neighbourhood = neighbourhoodOf(plain);
    return {
      id: notation,
      lattice,
      reach: 1,
      neighbours: () => NEIGHBOUR_OFFSETS,
      next(state, neighbours) {
        const counted = extension.counted(state);
        let block = isIn(counted, state) ? CENTRE_BIT : 0;
        for (let i = 0; i < 8; i++) if (isIn(counted, neighbours[i]!)) block |= NEIGHBOUR_BITS[i]!;
        return extension.next(state, statesNear(neighbours, neighbourhood), plain.table[block] === 1);
      },
      hasSymmetry,
      emptyStaysEmpty,
      ...(standIns.length === 1 && { onPlane: () => standIns }),
      cellCost: LOOK_UP_COST,
      marked: { marking, plain },
      live: extension.live,
      hasDyingStates: false,
      stateName: (state) => extension.states[state]![0],
      stateColour: (state) => extension.states[state]![1],
      faintStates: extension.trails,
    };
  },
};

/** Any two-state rule or its name, followed by `History`, `Super` or `Investigator`. */
export function readMarkedRule(text: string, quoted: string): MarkedRule | null {
  const marking = MARKINGS.find(
    (suffix) => text.slice(-suffix.length).toLowerCase() === suffix.toLowerCase(),
  );
  if (!marking) return null;
  const written = text.slice(0, -marking.length);
  const notation = isPlainHexagonalMap(written) ? `${written}/2` : (notationOfName(written) ?? written);
  const plain = readBlockRule(notation, quoted);
  if (plain && plain.states !== 2) {
    refuse(
      msg('The rule “{rule}” has dying states, but {marking} needs a rule of two states.', {
        rule: quoted,
        marking,
      }),
    );
  }
  return plain && markedRule(plain, marking);
}
