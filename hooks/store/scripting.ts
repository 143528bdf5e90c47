import { msg } from '../../domain/text/index.ts';
import { cameraOnTrack, readScript } from '../../domain/view/index.ts';
import { isOnTrack } from './direction.ts';
import { announce } from './notices.ts';
import { isAtStart, type LifeState, type LifeStore } from './state.ts';
import { playedSpeed } from './step-size.ts';

const MOST_NAMED = 12;
/** From this many generations a second, each frame has a generation of its own. */
const SMOOTH_SPEED = 60;

function nameIgnored(store: LifeStore, ignored: readonly string[]) {
  const { notice } = store.getState();
  if (ignored.length === 0 || notice?.problem) return;
  const commands = ignored.slice(0, MOST_NAMED).join(', ') + (ignored.length > MOST_NAMED ? '…' : '');
  const second = msg('Petri does not obey these commands of the viewer script: {commands}.', { commands });
  announce(store, notice ? msg('{first} {second}', { first: notice.text, second }) : second);
}

/** The speed that a tour has on its way from the present generation. */
function tourSpeed({ script, world, start }: LifeState): number | undefined {
  const waypoints = script?.tour?.waypoints ?? [];
  const elapsed = world.generation - start.world.generation;
  return (waypoints.find(({ after }) => after > elapsed) ?? waypoints.at(-1))?.speed;
}

/** Sets each waypoint's speed, and keeps the camera gliding between generations that are frames apart. */
function runTour(store: LifeStore, signal: AbortSignal) {
  let frame = 0;
  function glide(began: number) {
    const state = store.getState();
    const { track, world, viewport, running } = state;
    const speed = playedSpeed(state);
    if (!running || !track?.waypoints || !isOnTrack(state) || !(Number(speed) < SMOOTH_SPEED)) return;
    const fraction = Math.min(1, ((performance.now() - began) * Number(speed)) / 1000);
    store.setState({ camera: cameraOnTrack(track, world, viewport, fraction) });
    if (fraction < 1) frame = requestAnimationFrame(() => glide(began));
  }
  const unsubscribe = store.subscribe((state, before) => {
    if (state.world === before.world) return;
    const speed = tourSpeed(state);
    if (speed && speed !== tourSpeed(before) && !state.directed.setsSpeed) store.setState({ speed });
    cancelAnimationFrame(frame);
    const began = performance.now();
    frame = requestAnimationFrame(() => glide(began));
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    cancelAnimationFrame(frame);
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
  nameIgnored(store, script.ignored);
}
