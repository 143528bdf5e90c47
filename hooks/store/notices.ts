import { attempt, msg, problem, Refusal, type Message, type Problem } from '../../domain/text/index.ts';
import type { LifeStore } from './state.ts';

export const announce = (store: LifeStore, text: Message): void => store.setState({ notice: { text } });

export const showProblem = (store: LifeStore, problem: Problem): void =>
  store.setState({ notice: { text: problem.text, problem } });

export const dismissNotice = (store: LifeStore): void => store.setState({ notice: null });

/** Shows a refusal on the board instead of throwing it. Tells whether the work was done. */
export function tryAction(store: LifeStore, work: () => void): boolean {
  const result = attempt(work);
  if (!result.ok) showProblem(store, result.error);
  return result.ok;
}

/** For a refusal, or for code that could not be fetched. */
export function showLoadFailure(store: LifeStore, error: unknown): void {
  if (error instanceof Refusal) showProblem(store, error.problem);
  else showProblem(store, problem(msg('The board could not be loaded: {cause}', { cause: String(error) })));
}
