// The form of History, Super and Investigator rules: a two-state block rule with further states laid over it.
import { NEIGHBOUR_OFFSETS, type CellState } from '../../cells/cell.ts';
import { NEIGHBOUR_MASKS } from '../arrangement.ts';
import { notationBeforeMarking } from '../block-notation.ts';
import { blockForm, CENTRE_BIT, NEIGHBOUR_BITS, standInsFor, type BlockRule } from '../block.ts';
import type { Form, Rule } from '../rule.ts';
import { isIn, type Extension } from './extension.ts';
import { HISTORY, SUPER } from './history.ts';
import { INVESTIGATOR } from './investigator.ts';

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

/** The rule without its History, Super or Investigator states, if it has any. */
export const plainRuleOf = (rule: Rule): Rule => (isMarkedRule(rule) ? rule.plain : rule);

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
      live: extension.live,
      hasDyingStates: false,
      stateName: (state) => extension.states[state]![0],
      stateColour: (state) => extension.states[state]![1],
      faintStates: extension.trails,
    };
  },
};
