import { cameraOnTrack } from '../../../domain/view/index.ts';
import { isOnTrack, obeyed, pauseLength } from '../direction.ts';
import { LONGEST_FRAME_MS, playedSpeed } from '../playback/speed.ts';
import type { LifeState, LifeStore } from '../state.ts';

/** From this many generations a second, each frame has a generation of its own. */
const SMOOTH_SPEED = 60;

/** The speed that a tour has on its way from the present generation. */
export function tourSpeed(state: LifeState): number | undefined {
  const { waypoints = [] } = obeyed(state);
  return (waypoints.find(({ after }) => after > state.world.generation) ?? waypoints.at(-1))?.speed;
}

/** Plays a tour: sets each waypoint's speed, times its pauses, and at slow speeds glides the camera between generations. */
export function runTour(store: LifeStore, signal: AbortSignal): void {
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
