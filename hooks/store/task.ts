// Where the player stands with the board's task.
import { hidesFuture, predictionOf, type Check } from '../../domain/tasks/index.ts';
import type { LifeState } from './state.ts';

type Standing = Pick<LifeState, 'doc' | 'taskCheck'>;

/** Whether the store's check, finished or not, is of the document as it is now. */
export const isCheckCurrent = ({ doc, taskCheck }: Standing): boolean =>
  taskCheck !== null &&
  taskCheck.doc.start === doc.start &&
  taskCheck.doc.task === doc.task &&
  taskCheck.doc.answer === doc.answer;

const foundFor = (state: Standing) => (isCheckCurrent(state) ? state.taskCheck!.check : undefined);

/** What became of the present answer. A question without a goal has its check once the run has been watched to its end. */
export function checkOf(state: LifeState): Check | undefined {
  const check = foundFor(state);
  if (state.doc.task?.goal) return check;
  // An empty board has ended at its start, so cutting the cells out would otherwise earn their future.
  const isPlayed = state.furthest > state.doc.start.generation;
  return isPlayed && check?.generation !== undefined && state.furthest >= check.generation
    ? check
    : undefined;
}

export const isSolved = (state: LifeState): boolean =>
  state.doc.task?.goal !== undefined && checkOf(state)?.result === 'pass';

/** Until the player has committed to a prediction, the board stays at its start. */
export const awaitsPrediction = ({ doc }: LifeState): boolean =>
  predictionOf(doc.task) !== undefined && !doc.answer?.checked;

/** Whatever looks ahead in the run, or says how it ends, must ask this first. */
export function isFutureHidden(state: LifeState): boolean {
  const { task } = state.doc;
  if (predictionOf(task)) return awaitsPrediction(state);
  return hidesFuture(task) && checkOf(state)?.result !== 'pass';
}

/** Whether the document, written out, has words that the player has yet to earn. */
export function hasUnearnedText(state: LifeState): boolean {
  const { task, notes } = state.doc;
  return isFutureHidden(state) && Boolean(notes || task?.success || task?.hints?.length);
}
