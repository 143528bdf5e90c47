// John von Neumann's rule of 29 states, and Renato Nobili's extension (1994), whose confluent cells can cross two
// signals and store one.
import type { CellState } from '../../cells/cell.ts';
import {
  CONFLUENT,
  count,
  CROSSING,
  EXCITED,
  feeds,
  GROUND,
  isArrow,
  isOrdinary,
  isOrdinaryInput,
  isOutput,
  ORDINARY,
  quiet,
  sendsConfluent,
  sendsEither,
  sendsOrdinary,
  sendsSpecial,
  SPECIAL,
  type Around,
} from './von-neumann-states.ts';

/** What the ground state and each sensitised state become, without a signal and with one. */
export const CONSTRUCTION: readonly (readonly [CellState, CellState])[] = [
  [GROUND, 1],
  [2, 3],
  [4, 5],
  [6, 7],
  [8, ORDINARY + 2],
  [ORDINARY + 3, SPECIAL],
  [SPECIAL + 1, SPECIAL + 2],
  [SPECIAL + 3, CONFLUENT],
  [ORDINARY, ORDINARY + 1],
];

/** Each kind of arrow passes on its own kind of signal, and is destroyed by the other. */
export function nextArrow(arrow: CellState, around: Around): CellState {
  const [sendsOwn, sendsOther] = isOrdinary(arrow)
    ? [sendsOrdinary, sendsSpecial]
    : [sendsSpecial, sendsOrdinary];
  if (count(around, sendsOther)) return GROUND;
  const isFed = feeds(arrow, around, sendsOwn) || feeds(arrow, around, sendsConfluent);
  return quiet(arrow) + (isFed ? EXCITED : 0);
}

/** It fires two generations after all its inputs have. */
export function nextConfluent(state: CellState, around: Around): CellState {
  if (count(around, sendsSpecial)) return GROUND;
  const signals = count(around, sendsOrdinary);
  const allFire = signals > 0 && signals === count(around, isOrdinaryInput);
  const firesNext = state < CROSSING && (state - CONFLUENT) & 1;
  return CONFLUENT + (firesNext ? 2 : 0) + Number(allFire);
}

/** A confluent cell where two wires cross passes each signal straight on. */
export function nextCrossing(around: Around): CellState {
  if (count(around, sendsSpecial)) return GROUND;
  const across = count(around, (state, side) => side % 2 === 0 && sendsOrdinary(state, side)) ? 1 : 0;
  const upOrDown = count(around, (state, side) => side % 2 === 1 && sendsOrdinary(state, side)) ? 2 : 0;
  return across + upOrDown ? CROSSING + across + upOrDown - 1 : CONFLUENT;
}

export function nextJvN(state: CellState, around: Around): CellState {
  if (state < ORDINARY) return CONSTRUCTION[state]![count(around, sendsEither) ? 1 : 0];
  return isArrow(state) ? nextArrow(state, around) : nextConfluent(state, around);
}

export function nextNobili(state: CellState, around: Around): CellState {
  if (state < CONFLUENT || count(around, sendsSpecial)) return nextJvN(state, around);
  const outputs = count(around, isOutput);
  const hasInput = (side: number) => isOrdinaryInput(around[side]!, side);
  const wiresCross = outputs === 2 && (hasInput(0) || hasInput(2)) && (hasInput(1) || hasInput(3));
  if (wiresCross) return nextCrossing(around);
  const next = nextConfluent(state, around);
  // With nowhere to send a signal, the cell keeps it.
  const keeps = outputs === 0 && state > CONFLUENT && state < CROSSING;
  return keeps && !((next - CONFLUENT) & 1) ? state : next;
}
