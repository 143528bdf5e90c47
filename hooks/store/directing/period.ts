import type { Verdict } from '../../../domain/fate/index.ts';
import { msg } from '../../../domain/text/index.ts';
import {
  cameraOnTrack,
  cycleOf,
  findCycleInView,
  periodBehindShips,
  type Repetition,
} from '../../../domain/view/index.ts';
import { settlingGeneration, watchAnalysis } from '../analysis/fate.ts';
import { createDebouncer } from '../background.ts';
import { isOnTrack } from '../direction.ts';
import { announce, type LifeState, type LifeStore } from '../state.ts';
import { withStepping } from '../../workers/stepper.ts';

/** A drag or a resize changes the view many times, and only the last one matters. */
const SETTLE_MS = 200;

const shipPeriod = (verdict: Verdict) => periodBehindShips(verdict, settlingGeneration(verdict) ?? 0n);

/** How the picture repeats. A gun never repeats as a whole, but the part in view does once its first ship has left. */
async function findCycle(
  state: LifeState,
  verdict: Verdict,
  signal: AbortSignal,
): Promise<Repetition | undefined> {
  const { track, viewport } = state;
  const { start } = state.doc;
  const since = start.generation;
  // The empty board is shown for a moment, and then it all begins again.
  if (verdict.kind === 'extinct') return { since, period: Number(verdict.since - since) + 1, dx: 0, dy: 0 };
  const period = shipPeriod(verdict);
  if (period === undefined) return cycleOf(verdict);
  const camera = track && isOnTrack(state) ? cameraOnTrack(track, state.world, viewport) : state.camera;
  return withStepping(signal, async (advanceTo) => {
    const from = await advanceTo(start, settlingGeneration(verdict) ?? since);
    return findCycleInView({ camera, viewport }, from, period, advanceTo);
  });
}

/** Keeps a store's cycle up to date with its fate and its view, until the signal is aborted. */
export function watchPeriod(store: LifeStore, signal: AbortSignal): void {
  const finding = createDebouncer();
  const verdictOf = ({ fateSearch }: LifeState) => fateSearch.fate?.verdict;

  async function find(search: AbortSignal) {
    const state = store.getState();
    const verdict = verdictOf(state);
    if (!verdict) return;
    // If the engine refuses, playback will say why when it gets there.
    const cycle = await findCycle(state, verdict, search).catch(() => undefined);
    if (search.aborted) return;
    store.setState({ cycle: cycle ?? null });
    if (!cycle && shipPeriod(verdict) === undefined)
      announce(store, msg('This pattern has no period to loop, so it plays on.'));
  }

  const restart = (delay: number) => finding.restart(find, delay);

  const unsubscribe = store.subscribe((state, before) => {
    const verdict = verdictOf(state);
    const { camera, viewport, track } = state;
    const viewChanged =
      viewport !== before.viewport ||
      (camera !== before.camera && !track?.velocity && state.world === before.world);
    if (verdict !== verdictOf(before)) restart(0);
    else if (verdict && viewChanged && shipPeriod(verdict) !== undefined) restart(SETTLE_MS);
  });
  const stopAnalysis = watchAnalysis(store);
  restart(0);
  signal.addEventListener('abort', () => {
    unsubscribe();
    stopAnalysis();
    finding.cancel();
  });
}
