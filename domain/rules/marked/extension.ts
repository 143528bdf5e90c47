import type { CellState } from '../../cells/cell.ts';
import type { Message } from '../../text/message.ts';
import type { Behaviour } from '../rule.ts';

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
  /** A set that acts on this state as `near` does, whatever is added to both. Few distinct sets make a small diagram. */
  simplified(state: CellState, near: number): number;
}

/** A set of states, as bits. */
export const setOf = (...states: CellState[]): number => states.reduce((set, state) => set | (1 << state), 0);

export const isIn = (set: number, state: CellState): boolean => ((set >> state) & 1) === 1;
