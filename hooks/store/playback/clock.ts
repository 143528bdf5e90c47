import { lesser } from '../../../domain/cells/index.ts';
import { checkpointFor, withCheckpoint } from '../../../domain/view/index.ts';
import { fillsWhenEmpty, population, type World } from '../../../domain/world/index.ts';
import { beforePause, chosenStop, isLooping, looped, loopRange } from '../direction.ts';
import { showProblem, type LifeState, type LifeStore } from '../state.ts';
import { hasFewProcessors } from '../../workers/connection.ts';
import { openStepping, type Stepping } from '../../workers/stepper.ts';
import { automaticStop, pause, showing } from './commands.ts';
import { createStepSizer } from './speed.ts';

/** Each slice leaves a checkpoint, so this is also the most work that a step back can take. */
const JUMP_SLICE_MS = 30;
const LONGEST_SLICE_MS = 400;
/** A jump shorter than this shows only its end. */
const QUIET_MS = 250;

/** Frames stop in a hidden tab, and playback with them. */
const nextFrame = () =>
  new Promise<void>((resolve) => (globalThis.requestAnimationFrame ?? setTimeout)(() => resolve()));

/** Drives playback and jumps for a store, until the returned function is called. */
export function startClock(store: LifeStore): () => void {
  let stepping: Stepping | undefined;
  let stopped = false;
  let busy = false;
  let overheadMs = 0;
  // Most of a 16 ms frame, or half of it where drawing has to share the same processors.
  const playbackSliceMs = hasFewProcessors() ? 8 : 14;
  /** Ends the wait for a frame, which in a hidden tab would hold up a jump. */
  let wake = () => {};

  /** Null if it failed, or if the board changed in the meantime. */
  async function slice(from: World, generations: bigint, milliseconds: number): Promise<World | null> {
    const { start } = store.getState().doc;
    // A huge world is slow to send, so it gets longer slices.
    const allowed = Math.min(Math.max(milliseconds, overheadMs), LONGEST_SLICE_MS);
    const began = performance.now();
    stepping ??= openStepping();
    const answer = await stepping.slice(from, generations, allowed);
    overheadMs = (overheadMs * 3 + Math.min(performance.now() - began - allowed, LONGEST_SLICE_MS)) / 4;
    if (stopped || store.getState().doc.start !== start) return null;
    if (answer.ok) return answer.value;
    pause(store);
    showProblem(store, answer.error);
    return null;
  }

  async function runJump() {
    const began = performance.now();
    const { start } = store.getState().doc;
    let latest: World | undefined;
    let origin: bigint | undefined;
    while (!stopped) {
      const state = store.getState();
      if (!state.jump || state.doc.start !== start) return;
      const { target } = state.jump;
      const from = [latest, state.world, checkpointFor(state.checkpoints, target), start]
        .filter((world): world is World => world !== undefined && world.generation <= target)
        .reduce((best, world) => (world.generation > best.generation ? world : best));
      if (from.generation === target) return store.setState({ ...showing(state, from), jump: null });

      origin = lesser(origin ?? from.generation, from.generation);
      const reached = await slice(from, target - from.generation, JUMP_SLICE_MS);
      if (!reached) return;
      latest = reached;
      const progress = Number(((reached.generation - origin) * 1000n) / (target - origin)) / 1000;
      const slow = reached.generation < target && performance.now() - began > QUIET_MS;
      store.setState((now) => ({
        checkpoints: withCheckpoint(now.checkpoints, reached),
        // A reached target is shown even if there is a new one already, so that the board follows a drag of the timeline.
        ...(now.jump && (slow || reached.generation === target) && showing(now, reached)),
        jump: now.jump && slow ? { ...now.jump, progress } : now.jump,
      }));
    }
  }

  /** The first world of the loop is kept here, because its checkpoint may be dropped. */
  let loopStart: { start: World; world: World } | undefined;

  /** Steps on, or round the loop. Like a slice, it may stop short. */
  async function playTo(state: LifeState, generation: bigint): Promise<World | null> {
    const { world, checkpoints } = state;
    const { start } = state.doc;
    const target = looped(state, generation);
    let from: World | null = world;
    if (target < world.generation) {
      const first = loopRange(state)!.from;
      const isKept = loopStart?.start === start && loopStart.world.generation === first;
      from = isKept ? loopStart!.world : (checkpointFor(checkpoints, first) ?? start);
      while (from && from.generation < first && isPlaying(store.getState()))
        from = await slice(from, first - from.generation, JUMP_SLICE_MS);
      if (!from) return null;
      loopStart = { start, world: from };
    }
    return from.generation === target ? from : slice(from, target - from.generation, playbackSliceMs);
  }

  const isPlaying = ({ running, offScreen, jump }: LifeState) => running && !offScreen && !jump && !stopped;

  async function play() {
    const due = createStepSizer();
    for (let state = store.getState(); isPlaying(state); state = store.getState()) {
      const frame = nextFrame();
      const { world } = state;
      const wanted = beforePause(state, world.generation, world.generation + due(state, performance.now()));
      const stops = [automaticStop(state), chosenStop(state), state.showing?.until].filter(
        (stop) => stop !== undefined,
      );
      const ahead = stops.filter((stop) => stop > world.generation);
      const reached = wanted > world.generation && (await playTo(state, ahead.reduce(lesser, wanted)));
      const now = store.getState();
      // Pause does not wait for the worker: an answer that comes after it is dropped.
      if (reached && reached !== world && isPlaying(now) && now.world === world) {
        const extinct = population(reached) === 0n && !fillsWhenEmpty(reached) && !isLooping(now);
        store.setState({
          ...showing(now, reached),
          checkpoints: withCheckpoint(now.checkpoints, reached),
          running: !extinct && !ahead.includes(reached.generation),
        });
      }
      if (!isPlaying(store.getState())) return;
      await new Promise<void>((resolve) => {
        wake = resolve;
        void frame.then(resolve);
      });
    }
  }

  async function drive() {
    if (busy) return;
    busy = true;
    try {
      while (!stopped && (store.getState().jump || isPlaying(store.getState()))) {
        await (store.getState().jump ? runJump() : play());
      }
    } finally {
      busy = false;
    }
  }

  const unsubscribe = store.subscribe((state) => {
    if (!isPlaying(state)) wake();
    void drive();
  });
  void drive();
  return () => {
    stopped = true;
    unsubscribe();
    stepping?.close();
  };
}
