// Dying states, as in Generations rules: a live cell that fails to survive passes through states 2, 3, … to 0.
// On the way it is not counted as a neighbour, and cannot be born.
import { ALIVE, DEAD, type CellState } from '../cells/cell.ts';
import { msg, type Message } from '../text/message.ts';

/** `lives` says whether the neighbours allow a birth, or a survival, here. */
export function nextWithDying(state: CellState, lives: boolean, states: number): CellState {
  if (lives && state <= ALIVE) return ALIVE;
  return state === DEAD ? DEAD : (state + 1) % states;
}

export function nameWithDying(state: CellState): Message {
  if (state === DEAD) return msg('Dead');
  return state === ALIVE ? msg('Alive') : msg('Dying, stage {stage}', { stage: state - 1 });
}
