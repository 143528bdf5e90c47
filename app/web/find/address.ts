// The fragment holds the problem, so that Back, reloading and sharing all work, and no server sees it.
import { decodeProblem, encodeProblem, type FindProblem } from '../../../domain/find/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import { createAlertSlot } from '../shell/alerts.ts';
import { draftOf, useDraft } from './draft.ts';
import { show, useSession } from './session.ts';

/** The state of the history's entry while its search runs. A reload then goes on, while a link waits for Start. */
const RUNNING = 'running';

const setAlert = createAlertSlot();

export const linkTo = (problem: FindProblem): string => `${location.origin}/find#${encodeProblem(problem)}`;

function showAddress(runs: boolean): Promise<void> {
  const fragment = location.hash.slice(1);
  const read = attempt(() => (fragment ? decodeProblem(fragment) : null));
  setAlert(read.ok ? undefined : { tone: 'error', text: read.error.text });
  const problem = read.ok ? read.value : null;
  if (problem) useDraft.setState(draftOf(problem), true);
  return show(problem, runs);
}

/** Goes to a checked problem, or with null to the examples. */
export function ask(problem: FindProblem | null, runs = true): void {
  const link = problem ? linkTo(problem) : `${location.origin}/find`;
  if (link !== location.href) history.pushState(null, '', link);
  void showAddress(runs);
}

/** Resolves once the first search, if any, has been read. */
export function followAddress(): Promise<void> {
  addEventListener('popstate', () => void showAddress(false));
  useSession.subscribe(({ isRunning }, before) => {
    if (isRunning !== before.isRunning) history.replaceState(isRunning ? RUNNING : null, '');
  });
  return showAddress(history.state === RUNNING);
}
