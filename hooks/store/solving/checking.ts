// Checking the answer in a worker, and showing what it found.
import { unanswered } from '../../../domain/document/index.ts';
import type { Check } from '../../../domain/tasks/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { workbenchWorker } from '../../workers/workers.ts';
import { LOOK_FURTHER } from '../analysis/fate.ts';
import { createDebouncer } from '../background.ts';
import { goTo, reset } from '../playback/commands.ts';
import { announce, type LifeState, type LifeStore } from '../state.ts';
import { awaitsPrediction, checkOf, isCheckCurrent } from '../task.ts';

/** Asks for the answer to be checked. If it was undecided, the check looks further this time. */
export function checkTask(store: LifeStore): void {
  const state = store.getState();
  const { doc, taskCheck } = state;
  if (!doc.task?.goal) return;
  const effort = checkOf(state)?.result === 'undecided' ? taskCheck!.effort * LOOK_FURTHER : 1;
  const asked = { ...doc, answer: { ...doc.answer, checked: true } };
  store.setState({
    doc: asked,
    taskCheck: { doc: asked, effort, isAsked: true },
    floating: null,
    notice: null,
  });
}

/** A long run is shown in about this many seconds, and a short one no faster than the eye can follow. */
const SHOWING_SECONDS = 4;
const LEAST_SPEED = 5;
/** A document's own speed is kept, unless the run would then take longer than this. */
const LONGEST_SECONDS = 12;

/** Plays from the start to the generation that the check speaks of or, with `atOnce`, goes straight there. */
export function showCheck(store: LifeStore, atOnce: boolean): void {
  const state = store.getState();
  const generation = checkOf(state)?.generation;
  if (generation === undefined) return;
  const count = generation - Number(state.doc.start.generation);
  if (atOnce || count <= 1) return goTo(store, generation);
  reset(store);
  const own = state.doc.speed;
  const speed =
    typeof own === 'number'
      ? Math.max(own, count / LONGEST_SECONDS)
      : Math.max(LEAST_SPEED, count / SHOWING_SECONDS);
  store.setState({ running: true, showing: { until: BigInt(generation), speed } });
}

/** A question without a goal is checked unasked, to learn when its ending has been seen. */
const wantsCheck = ({ doc: { task, answer } }: LifeState) =>
  task?.goal ? answer?.checked : task?.hideFuture;

/** While someone draws on a question's board, its check waits for a pause. */
const DEBOUNCE_MS = 120;

/** Checks a store's answer whenever that is wanted, and holds back a prediction's run, until the returned function is called. */
export function watchTask(store: LifeStore): () => void {
  const checking = createDebouncer();
  let begun: LifeState['taskCheck'] = null;

  async function run(signal: AbortSignal) {
    const asked = begun!;
    const { doc, effort } = asked;
    const job = { given: unanswered(doc).start, task: doc.task!, answer: doc.answer ?? {}, effort };
    const found = await workbenchWorker.run('check', job, { signal });
    const check: Check = found.ok ? found.value : { result: 'undecided', text: found.error.text };
    store.setState({ taskCheck: { ...asked, check } });
  }

  function follow() {
    const state = store.getState();
    const { doc, running, jump, taskCheck } = state;
    if (awaitsPrediction(state) && (running || (jump && jump.target > doc.start.generation))) {
      store.setState({ running: false, jump: null });
      return announce(store, msg('Make your prediction and press Check. Then you can play it.'));
    }
    if (state.showing && !running) return store.setState({ showing: null });
    if (!isCheckCurrent(state)) {
      checking.cancel();
      const next = wantsCheck(state) ? { doc, effort: 1 } : null;
      if (next !== taskCheck) store.setState({ taskCheck: next });
    } else if (!taskCheck!.check && taskCheck !== begun) {
      begun = taskCheck;
      checking.restart(run, doc.task?.goal ? 0 : DEBOUNCE_MS);
    }
  }

  const unsubscribe = store.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    checking.cancel();
  };
}
