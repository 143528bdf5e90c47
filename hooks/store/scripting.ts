import { msg, type Message } from '../../domain/text/index.ts';
import { cameraOnTrack, MAX_MARKS, readScript, type Script } from '../../domain/view/index.ts';
import { isOnTrack, pauseLength } from './direction.ts';
import { announce } from './notices.ts';
import { isAtStart, type LifeState, type LifeStore } from './state.ts';
import { LONGEST_FRAME_MS, playedSpeed } from './step-size.ts';

const MOST_NAMED = 12;
/** From this many generations a second, each frame has a generation of its own. */
const SMOOTH_SPEED = 60;

/** Adds to the notice with which the board opened, unless that is a problem. */
function addNotice(store: LifeStore, second: Message) {
  const { notice } = store.getState();
  if (notice?.problem) return;
  announce(store, notice ? msg('{first} {second}', { first: notice.text, second }) : second);
}

function nameLeftOut(store: LifeStore, { ignored, hasTooManyMarks }: Script) {
  if (hasTooManyMarks) {
    const limit = MAX_MARKS;
    addNotice(
      store,
      msg('Only the first {limit} labels and arrows of the viewer script are shown.', { limit }),
    );
  }
  if (ignored.length === 0) return;
  const commands = ignored.slice(0, MOST_NAMED).join(', ') + (ignored.length > MOST_NAMED ? '…' : '');
  addNotice(store, msg('Petri does not obey these commands of the viewer script: {commands}.', { commands }));
}

/** The speed that a tour has on its way from the present generation. */
function tourSpeed({ script, world, start }: LifeState): number | undefined {
  const waypoints = script?.tour?.waypoints ?? [];
  const elapsed = world.generation - start.world.generation;
  return (waypoints.find(({ after }) => after > elapsed) ?? waypoints.at(-1))?.speed;
}

/** Sets each waypoint's speed, counts off its pauses, and glides the camera between generations that are frames apart. */
function runTour(store: LifeStore, signal: AbortSignal) {
  let frame = 0;
  function nextFrame(action: (seconds: number) => void) {
    const since = performance.now();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => action((performance.now() - since) / 1000));
  }

  function glide(seconds: number) {
    const state = store.getState();
    const { track, world, viewport, pausedFor } = state;
    const speed = Number(playedSpeed(state));
    if (!state.running || !track?.waypoints || !isOnTrack(state) || !(speed < SMOOTH_SPEED)) return;
    const fraction = Math.min(1, seconds * speed);
    store.setState({ camera: cameraOnTrack(track, world, viewport, { fraction, pausedFor }) });
    if (fraction < 1) nextFrame((more) => glide(seconds + more));
  }

  function wait(seconds: number) {
    const state = store.getState();
    const { track, world, viewport } = state;
    if (!state.running || state.offScreen) return;
    const length = pauseLength(state, world.generation);
    if (state.pausedFor >= length) return glide(seconds);
    const pausedFor = Math.min(length, state.pausedFor + Math.min(seconds, LONGEST_FRAME_MS / 1000));
    const camera = track && isOnTrack(state) && cameraOnTrack(track, world, viewport, { pausedFor });
    store.setState({ pausedFor, ...(camera && { camera }) });
    nextFrame(wait);
  }

  const unsubscribe = store.subscribe((state, before) => {
    if (state.world !== before.world) {
      const speed = tourSpeed(state);
      if (speed && speed !== tourSpeed(before) && !state.directed.setsSpeed) store.setState({ speed });
      if (state.pausedFor) store.setState({ pausedFor: 0 });
    } else if (state.running === before.running && state.offScreen === before.offScreen) return;
    nextFrame(wait);
  });
  nextFrame(wait);
  signal.addEventListener('abort', () => {
    unsubscribe();
    cancelAnimationFrame(frame);
    store.setState({ pausedFor: 0 });
  });
}

/** The reader's own choice of a look wins over the script's, from when it is made. */
function dropLookOnChoice(store: LifeStore, signal: AbortSignal) {
  const unsubscribe = store.subscribe((state, before) => {
    const { script } = state;
    const chose = (['gridLines', 'palette', 'colouring'] as const).some(
      (name) => state[name] !== before[name],
    );
    if (chose && script?.look) store.setState({ script: { ...script, look: undefined } });
  });
  signal.addEventListener('abort', unsubscribe);
}

interface ScriptOptions {
  /** False when only the comments have changed, on a board that is open already. */
  readonly isOpening: boolean;
  readonly prefersReducedMotion: () => boolean;
  readonly signal: AbortSignal;
}

/** Reads the script in the start's comments, and obeys it until the signal is aborted. */
export function obeyScript(
  store: LifeStore,
  { isOpening, prefersReducedMotion, signal }: ScriptOptions,
): void {
  const state = store.getState();
  const { start, directed } = state;
  const script = readScript(start.about?.comments ?? [], start.world);
  const isUntouched = isAtStart(state) && !state.jump;
  store.setState({ script });
  if (script.look) dropLookOnChoice(store, signal);
  if (script.tour?.waypoints?.[1]) runTour(store, signal);
  if (!isOpening) return;
  const speed = tourSpeed(store.getState()) ?? script.speed;
  if (speed && !directed.setsSpeed) store.setState({ speed });
  if (script.autoStart && isUntouched && directed.autoPlay !== false && !prefersReducedMotion())
    store.setState({ running: true });
  nameLeftOut(store, script);
}
