import { cameraOnTrack, carried, hasScript, rectOf, type Track } from '../../domain/view/index.ts';
import { isPlane } from '../../domain/world/index.ts';
import { chosenLoop, holdForDirection, isOnTrack, pausedAt } from './direction.ts';
import { showLoadFailure } from './notices.ts';
import { oncePerStore } from './once-per-store.ts';
import type { LifeState, LifeStore } from './state.ts';
import { cameraFor, framing, homeArea } from './view.ts';

const viewOf = ({ directed, script }: LifeState) => directed.view ?? script?.view ?? script?.tour;

const loopsOnePeriod = (state: LifeState) => chosenLoop(state) === 'period';

function chosenTrack(state: LifeState, cuts: boolean): Track | null {
  const { world } = state.start;
  const view = viewOf(state);
  if (!view) return null;
  if (typeof view === 'object' && 'width' in view)
    return { frame: rectOf(view), since: 0n, velocity: view.velocity };
  const home = { frame: homeArea(world), since: world.generation };
  if (typeof view === 'string') return { ...home, follows: view === 'follow' && isPlane(world) };
  return 'dx' in view ? { ...home, velocity: view } : { ...home, ...view, cuts };
}

/** A loop of one period is seamless only if the camera keeps pace with the pattern, and does nothing else. */
function trackFor(state: LifeState, cuts: boolean): Track | null {
  const chosen = chosenTrack(state, cuts);
  const { cycle, start } = state;
  if (!loopsOnePeriod(state) || chosen?.velocity) return chosen;
  const still = chosen ?? { frame: homeArea(start.world), since: start.world.generation };
  return { ...still, follows: false, velocity: cycle && (cycle.dx || cycle.dy) ? cycle : undefined };
}

const steer: LifeState['steer'] = (state, world) => {
  const { track, follow, camera, viewport } = state;
  if (!track || follow) return undefined;
  if (isOnTrack(state)) return cameraOnTrack(track, world, viewport, { pausedFor: pausedAt(state, world) });
  // A reader who looks round a ship still travels with it.
  const { velocity } = track;
  return velocity && isPlane(world)
    ? carried(camera, velocity, world.generation - state.world.generation)
    : undefined;
};

/** Puts the camera where the author has it. */
export function returnToTrack(store: LifeStore): void {
  store.setState((state) => {
    const { track, viewport, world } = state;
    const home = {
      ...framing(track?.frame ?? homeArea(state.start.world), viewport),
      follow: track ? Boolean(track.follows) : isPlane(world),
      refitAtStart: false,
    };
    return { ...home, camera: cameraFor({ ...state, ...home }, world) };
  });
}

/** A board that opens before its loop goes to the loop's first generation, and plays on if it was playing. */
function goToLoop(store: LifeStore) {
  const state = store.getState();
  const loop = chosenLoop(state);
  const target = BigInt((typeof loop === 'object' && loop.from) || 0);
  if (target > (state.jump?.target ?? state.world.generation)) store.setState({ jump: { target } });
}

const DIRECTING_FIELDS = ['directed', 'script', 'cycle'] as const;

const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const velocityChanged = ({ cycle }: LifeState, { cycle: old }: LifeState) =>
  cycle !== old && [cycle, old].some((one) => one?.dx || one?.dy);

/**
 * Keeps a store's script, track and cycle in step with its props and its start, until the returned function is
 * called. The code for scripts and for periods is fetched only by a board that has them.
 */
function startDirector(store: LifeStore, prefersReducedMotion: () => boolean): () => void {
  let scripting = new AbortController();
  let cycling = new AbortController();
  const fail = (error: unknown) => showLoadFailure(store, error);

  function updateTrack(movesCamera: boolean) {
    const state = store.getState();
    const track = trackFor(state, prefersReducedMotion());
    if (!track && !state.track) return;
    store.setState({ track, steer });
    // A board that has just opened in place of a directed one keeps its own view.
    if (track ? movesCamera : isOnTrack(state)) returnToTrack(store);
  }

  function loadScript(isOpening: boolean) {
    scripting.abort();
    scripting = new AbortController();
    const { signal } = scripting;
    const { directed, start, script } = store.getState();
    if (!directed.obeysScript || !hasScript(start.about?.comments)) {
      if (script) store.setState({ script: null });
      return;
    }
    if (isOpening && script) store.setState({ script: null });
    const release = isOpening ? holdForDirection(store) : undefined;
    void import('./scripting.ts')
      .then(
        ({ obeyScript }) => signal.aborted || obeyScript(store, { isOpening, prefersReducedMotion, signal }),
        fail,
      )
      .finally(release);
  }

  function findCycle() {
    cycling.abort();
    cycling = new AbortController();
    const { signal } = cycling;
    if (store.getState().cycle) store.setState({ cycle: null });
    if (!loopsOnePeriod(store.getState())) return;
    import('./period.ts').then(({ watchPeriod }) => signal.aborted || watchPeriod(store, signal), fail);
  }

  // Setting state in a subscriber nests the calls, so each change is compared with the last one that was seen.
  let seen: LifeState = { ...store.getState(), directed: {}, script: null };
  function update() {
    const before = seen;
    const state = store.getState();
    seen = state;
    const isNewStart = state.start !== before.start;
    if (!isNewStart && DIRECTING_FIELDS.every((name) => state[name] === before[name])) return;
    // An edit leaves the camera alone, while opening a board frames it.
    const isOpening = isNewStart && state.framed !== before.framed;
    const beginsObeying = state.directed.obeysScript !== before.directed.obeysScript;
    const loopChanged = !same(chosenLoop(state), chosenLoop(before));
    if (isOpening || beginsObeying || state.start.about?.comments !== before.start.about?.comments)
      loadScript(isOpening || beginsObeying);
    if (loopChanged || state.start.world !== before.start.world) findCycle();
    if (loopChanged || isOpening) goToLoop(store);

    // A script that arrives late, or a cycle, must not take back a camera that the reader has moved.
    const readerMovedCamera =
      store.getState().framed === null && state.directed.view === before.directed.view;
    const cycleChanged = loopChanged ? [state, before].some(loopsOnePeriod) : velocityChanged(state, before);
    if (isOpening || !same(viewOf(state), viewOf(before))) updateTrack(!readerMovedCamera);
    else if (cycleChanged) updateTrack(state.track ? isOnTrack(state) : !readerMovedCamera);
  }

  const unsubscribe = store.subscribe(update);
  update();
  return () => {
    unsubscribe();
    scripting.abort();
    cycling.abort();
  };
}

/** A provider and a board inside it may both be directed, and they share one director. */
export const holdDirector = /* @__PURE__ */ oncePerStore(startDirector);
