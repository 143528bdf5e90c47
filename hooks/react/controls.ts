import { useMemo } from 'react';
import { isWorld } from '../../domain/api/index.ts';
import { msg, problem } from '../../domain/text/index.ts';
import type { Speed } from '../../domain/view/index.ts';
import { isPlane, type World } from '../../domain/world/index.ts';
import { redo, undo } from '../store/editing/history.ts';
import { clear, open } from '../store/editing/opening.ts';
import { goTo, pause, play, reset, step } from '../store/playback/commands.ts';
import { onceLoaded } from '../store/props/loading.ts';
import { showProblem, type LifeStore } from '../store/state.ts';
import { fit } from '../store/view.ts';
import { useLife, useLifeStore } from './context.ts';
import { cellPixelsOf, type CellPixels } from './pixels.ts';

/** What a `Board`'s ref and `useLifeControls` give. Stepping is done in a worker, so its result arrives later. */
export interface LifeControls extends CellPixels {
  /** Plays from the present generation. */
  readonly start: () => void;
  /** Stops at the present generation. */
  readonly pause: () => void;
  /** Pauses, and goes one generation on. */
  readonly step: () => void;
  /** Pauses, and goes back to generation 0. */
  readonly reset: () => void;
  /** Pauses, and goes to any generation, earlier or later. */
  readonly goTo: (generation: bigint | number) => void;
  /** Empties the board, but for locked cells. */
  readonly clear: () => void;
  /** Takes back the last edit. */
  readonly undo: () => void;
  /** Makes the last edit that was taken back again. */
  readonly redo: () => void;
  /** Brings the whole board, or on the plane the pattern, into view. */
  readonly fit: () => void;
  /** Replaces the board. Unlike an edit, this is never turned down. */
  readonly setWorld: (world: World) => void;
  /** The world that is being shown. */
  readonly getWorld: () => World;
}

function setWorld(store: LifeStore, world: World) {
  if (isWorld(world)) open(store, { start: world }, { follow: isPlane(world) }, 'load');
  else showProblem(store, problem(msg('setWorld needs a World, such as the one that readPattern gives.')));
}

const controlsOf = (store: LifeStore): LifeControls => ({
  start: () => onceLoaded(store, () => play(store)),
  pause: () => onceLoaded(store, () => pause(store)),
  step: () => onceLoaded(store, () => step(store)),
  reset: () => onceLoaded(store, () => reset(store)),
  goTo: (generation) => onceLoaded(store, () => goTo(store, generation)),
  clear: () => onceLoaded(store, () => clear(store)),
  undo: () => onceLoaded(store, () => undo(store)),
  redo: () => onceLoaded(store, () => redo(store)),
  fit: () => onceLoaded(store, () => fit(store)),
  setWorld: (world) => onceLoaded(store, () => setWorld(store, world)),
  getWorld: () => store.getState().world,
  ...cellPixelsOf(store.getState),
});

/**
 * Commands for the board of the surrounding `LifeProvider`. They never change, and cause no renders.
 * @example const { start, pause } = useLifeControls();
 */
export function useLifeControls(): LifeControls {
  const store = useLifeStore();
  return useMemo(() => controlsOf(store), [store]);
}

/** What `useLifeState` can select from. */
export interface LifeSnapshot {
  /** The world that is being shown. */
  readonly world: World;
  /** Generation 0. */
  readonly initial: World;
  readonly running: boolean;
  readonly speed: Speed;
}

/**
 * A value from the surrounding `LifeProvider`. The component renders again when it changes, so select a
 * field or a primitive, and not a new object.
 * @example const generation = useLifeState(({ world }) => world.generation);
 */
export const useLifeState = <T>(select: (state: LifeSnapshot) => T): T =>
  useLife(({ world, doc, running, speed }) => select({ world, initial: doc.start, running, speed }));
