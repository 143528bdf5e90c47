import { ALIVE, DEAD, type CellState } from '../../cells/cell.ts';
import { hasMarkings, type Rule } from '../rule.ts';
import { FIRST_WITHOUT_TRAIL, WALL } from './history.ts';
import { isMarkedRule } from './marked.ts';

/** What Super's states from 7 to 12 are in History, which has one trail and one kind of mark. */
const IN_HISTORY: Readonly<Record<CellState, CellState>> = { 7: 3, 8: 4, 10: 2, 12: 2 };

/** A History or Super state under another rule: as it is if that has the same markings, and otherwise flattened. */
export function markingUnder(rule: Rule, state: CellState): CellState {
  if (!hasMarkings(rule)) return state % 2;
  return state < rule.states ? state : (IN_HISTORY[state] ?? state % 2);
}

/** How cells carry over between two rules whose states mean different things; null where the numbers can stay. */
export function stateConversion(from: Rule, to: Rule): ((state: CellState) => CellState) | null {
  if (hasMarkings(from)) return (state) => markingUnder(to, state);
  const sameMeaning = isMarkedRule(from) === isMarkedRule(to) && !hasMarkings(to);
  return sameMeaning || from.states === 2 ? null : (state) => (state === ALIVE ? ALIVE : DEAD);
}

/** A History or Super state in Super, with nothing left but walls and live cells that leave no trail. */
export function wallOrTrailless(state: CellState): CellState {
  if (state === WALL) return WALL;
  return state % 2 === 1 ? FIRST_WITHOUT_TRAIL : DEAD;
}

/**
 * A History or Super state as a wall, a live cell or a trail. A label counts as a trail, since beside a wall it can
 * prevent a birth.
 */
export function wallLiveOrTrail(state: CellState): CellState {
  if (state === WALL || state === DEAD) return state;
  return state % 2 === 1 ? ALIVE : ALIVE + 1;
}
