import { homeArea, trackOf, type Track } from '../../../domain/view/index.ts';
import { isPlane } from '../../../domain/world/index.ts';
import { oncePerStore } from '../background.ts';
import { chosenLoop, isOnTrack, lookOf, obeyed } from '../direction.ts';
import { isAtStart, type LifeState, type LifeStore } from '../state.ts';
import { cameraFor, framing } from '../view.ts';
import { watchPeriod } from './period.ts';
import { runTour, tourSpeed } from './tour.ts';

const viewOf = (state: LifeState) => state.directed.view ?? obeyed(state).view;

const loopsOnePeriod = (state: LifeState) => chosenLoop(state) === 'period';

function chosenTrack(state: LifeState, cuts: boolean): Track | null {
  const { start } = state.doc;
  const view = viewOf(state);
  if (!view) return null;
  if (typeof view === 'object' && 'width' in view)
    return { ...trackOf(view), cuts, waypoints: state.directed.view ? undefined : state.doc.waypoints };
  const home = { frame: homeArea(start), since: start.generation };
  return typeof view === 'string'
    ? { ...home, follows: view === 'follow' && isPlane(start) }
    : { ...home, velocity: view };
}

/** A loop of one period is seamless only if the camera keeps pace with the pattern, and does nothing else. */
function trackFor(state: LifeState, cuts: boolean): Track | null {
  const chosen = chosenTrack(state, cuts);
  const { cycle, doc } = state;
  if (!loopsOnePeriod(state) || chosen?.velocity) return chosen;
  const still = chosen ?? { frame: homeArea(doc.start), since: doc.start.generation };
  return { ...still, follows: false, velocity: cycle && (cycle.dx || cycle.dy) ? cycle : undefined };
}

/** Puts the camera where the author has it. */
export function returnToTrack(store: LifeStore): void {
  store.setState((state) => {
    const { track, viewport, world } = state;
    const home = {
      ...framing(track?.frame ?? homeArea(state.doc.start), viewport),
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

const DIRECTING_FIELDS = ['doc', 'past', 'directed', 'cycle'] as const;
const LOOK_PREFERENCES = ['gridLines', 'palette', 'colouring'] as const;

const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const velocityChanged = ({ cycle }: LifeState, { cycle: old }: LifeState) =>
  cycle !== old && [cycle, old].some((one) => one?.dx || one?.dy);

/** Keeps a store's speed, track and cycle in step with its props and its document, until the returned function is called. */
function startDirector(store: LifeStore, prefersReducedMotion: () => boolean): () => void {
  let touring = new AbortController();
  let cycling = new AbortController();

  function updateTrack(movesCamera: boolean) {
    const state = store.getState();
    const track = trackFor(state, prefersReducedMotion());
    if (!track && !state.track) return;
    store.setState({ track });
    // When a track ends, the camera goes home only if it was still on it, so a newly opened board keeps its view.
    if (track ? movesCamera : isOnTrack(state)) returnToTrack(store);
  }

  function restartTour() {
    touring.abort();
    touring = new AbortController();
    if (obeyed(store.getState()).waypoints?.[1]) runTour(store, touring.signal);
  }

  function setDocumentSpeed() {
    const state = store.getState();
    const speed = tourSpeed(state) ?? obeyed(state).speed ?? state.usualSpeed;
    if (!state.directed.setsSpeed) store.setState({ speed });
  }

  function obeyOnOpening() {
    const state = store.getState();
    if (state.hasChosenLook) store.setState({ hasChosenLook: false });
    setDocumentSpeed();
    // Resizing also frames the board, but only a board that was really opened may start by itself.
    const mayStart =
      state.origin === 'opened' &&
      isAtStart(state) &&
      !state.jump &&
      state.directed.autoPlay !== false &&
      !state.doc.task;
    if (obeyed(state).autoStart && mayStart && !prefersReducedMotion()) store.setState({ running: true });
  }

  function findCycle() {
    cycling.abort();
    cycling = new AbortController();

    if (store.getState().cycle) store.setState({ cycle: null });
    if (loopsOnePeriod(store.getState())) watchPeriod(store, cycling.signal);
  }

  // Setting state in a subscriber nests the calls, so each change is compared with the last one that was seen.
  let seen: LifeState = { ...store.getState(), directed: {} };
  function update() {
    const before = seen;
    const state = store.getState();
    seen = state;
    if (lookOf(state) && LOOK_PREFERENCES.some((name) => state[name] !== before[name]))
      store.setState({ hasChosenLook: true });
    if (DIRECTING_FIELDS.every((name) => state[name] === before[name])) return;
    const isNewStart = state.doc.start !== before.doc.start;
    // An edit leaves the camera alone, while opening a board frames it.
    const isOpening = (isNewStart || state.past !== before.past) && state.framed !== before.framed;
    const loopChanged = !same(chosenLoop(state), chosenLoop(before));
    if (obeyed(state).waypoints !== obeyed(before).waypoints) restartTour();
    if (isOpening || state.directed.obeysScript !== before.directed.obeysScript) obeyOnOpening();
    else if (state.doc.speed !== before.doc.speed && state.speed === before.speed) setDocumentSpeed();
    if (loopChanged || isNewStart) findCycle();
    if (loopChanged || isOpening) goToLoop(store);

    // Props that arrive late, or a cycle, must not take back a camera that the reader has moved.
    const readerMovedCamera =
      store.getState().framed === null && state.directed.view === before.directed.view;
    // A moving track is measured from the start, so it is made again when “Edit from here” or its undo replaces that.
    const startMoved = isNewStart && state.track?.velocity && !(isAtStart(state) && isAtStart(before));
    const viewChanged =
      !same(viewOf(state), viewOf(before)) || obeyed(state).waypoints !== obeyed(before).waypoints;
    const cycleChanged = loopChanged ? [state, before].some(loopsOnePeriod) : velocityChanged(state, before);
    if (isOpening || viewChanged || startMoved) updateTrack(!readerMovedCamera);
    else if (cycleChanged) updateTrack(state.track ? isOnTrack(state) : !readerMovedCamera);
  }

  const unsubscribe = store.subscribe(update);
  update();
  return () => {
    unsubscribe();
    touring.abort();
    cycling.abort();
  };
}

/** A provider and a board inside it may both be directed, and they share one director. */
export const holdDirector = /* @__PURE__ */ oncePerStore(startDirector);
