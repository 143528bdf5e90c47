import { intersection } from '../../domain/cells/index.ts';
import { visibleArea } from '../../domain/view/index.ts';
import { sameTopology, sizeInBytes, type World } from '../../domain/world/index.ts';
import { freshRun, type LifeState, type LifeStore, type Snapshot, type Start } from './state.ts';
import { framing, homeArea } from './view.ts';

/** Undo has no limit in steps; the oldest go only when the boards that they hold pass this size. */
const HISTORY_BYTES = 256 * 2 ** 20;

const snapshotOf = ({ start, world }: Snapshot): Snapshot => ({ start, world });

function pushed(stack: readonly Snapshot[], state: Snapshot): readonly Snapshot[] {
  const all = [...stack, snapshotOf(state)];
  let bytes = 0;
  const tooOld = all.findLastIndex(({ start, world }) => {
    bytes += sizeInBytes(start.world) + (world === start.world ? 0 : sizeInBytes(world));
    return bytes > HISTORY_BYTES;
  });
  return all.slice(Math.min(tooOld + 1, all.length - 1));
}

/** A board of another shape is brought into view, and a selection on the old one is dropped. */
function reshaped(state: LifeState, world: World): Partial<LifeState> {
  if (sameTopology(state.world.topology, world.topology)) return {};
  return { ...framing(homeArea(world), state.viewport), selection: null, inspected: null, pointer: null };
}

/** Makes this the new start, as one step of undo. Every edit of the board comes through here. */
export function begin(store: LifeStore, start: Start, also?: Partial<LifeState>): void {
  store.setState((state) => ({
    ...freshRun({ start, world: start.world }),
    ...reshaped(state, start.world),
    past: pushed(state.past, state),
    future: [],
    ...also,
  }));
}

/** Changes the present cells, which become generation 0. */
export function edit(store: LifeStore, change: (world: World) => World, also?: Partial<LifeState>): void {
  const { start, world } = store.getState();
  begin(store, { world: { ...change(world), generation: 0n }, about: start.about }, also);
}

function restore(store: LifeStore, from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = store.getState();
  const snapshot = state[from].at(-1);
  if (!snapshot) return;
  const home = homeArea(snapshot.world);
  store.setState({
    ...freshRun(snapshot),
    ...(!intersection(home, visibleArea(state)) && framing(home, state.viewport)),
    ...reshaped(state, snapshot.world),
    selection: null,
    [from]: state[from].slice(0, -1),
    [to]: pushed(state[to], state),
  });
}

export const undo = (store: LifeStore): void => restore(store, 'past', 'future');
export const redo = (store: LifeStore): void => restore(store, 'future', 'past');
