import type { Point } from '../../../domain/cells/index.ts';
import { moved, restarted } from '../../../domain/document/index.ts';
import { b0Notice } from '../../../domain/formats/index.ts';
import type { Rule } from '../../../domain/rules/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import {
  isPlane,
  occupiedCount,
  parityOf,
  resizedWorld,
  sameTopology,
  shiftOnto,
  withRuleAndTopology,
  type Topology,
  type World,
} from '../../../domain/world/index.ts';
import { announce, type LifeState, type LifeStore } from '../state.ts';
import { begin, fromHere } from './history.ts';

function explainInversion(store: LifeStore): void {
  const { world } = store.getState();
  const notice = isPlane(world) && b0Notice(world);
  if (notice) announce(store, notice);
}

function withSetup(world: World, rule: Rule, topology: Topology): World {
  const inPlace = attempt(() => withRuleAndTopology(world, rule, topology));
  if (inPlace.ok) return inPlace.value;
  // The pattern may still fit in the middle of the board. If it does not, the call below refuses it again.
  const centred = isPlane(world) || topology.kind === 'plane' ? world : resizedWorld(world, topology);
  return withRuleAndTopology(
    occupiedCount(centred) === occupiedCount(world) ? centred : world,
    rule,
    topology,
  );
}

/** What a new rule or new edges apply to: the drawing, unless the user has asked for the generation on screen. */
const subjectOf = (state: LifeState) =>
  state.setsUpFromHere
    ? fromHere(state)
    : ({ doc: restarted(state.doc, state.doc.start), origin: 'edited' } as const);

export const worldToSetUp = (state: LifeState): World =>
  state.setsUpFromHere ? state.world : state.doc.start;

function setUp(store: LifeStore, changed: World, shift?: Point) {
  const state = store.getState();
  if (changed === worldToSetUp(state)) return;
  const { doc, origin } = subjectOf(state);
  const soup = sameTopology(changed.topology, doc.start.topology) ? doc.soup : undefined;
  // A random fill under another rule is still not the user's work.
  const isUntouched = soup && state.origin === 'opened';
  // The cells of an odd generation under B0 are inverted, and stay so under any rule that alternates too.
  const generation = parityOf({ ...changed, generation: doc.start.generation });
  const next = { ...moved(doc, { ...changed, generation }, shift), soup };
  if (begin(store, next, isUntouched ? 'opened' : origin)) explainInversion(store);
}

/** Works out a change of rule, so that the user can be asked before cells in states that it lacks are deleted. */
export const planRule = (store: LifeStore, rule: Rule, topology = store.getState().world.topology) =>
  attempt(() => {
    const world = worldToSetUp(store.getState());
    const changed = withSetup(world, rule, topology);
    const deleted = occupiedCount(world) - occupiedCount(changed);
    const shift = deleted > 0n ? shiftOnto(world, topology) : undefined;
    return { deleted, apply: () => setUp(store, changed, shift) };
  });

/** Works out a change of size or edges, so that the user can be asked before any cell is cut off. Apply it at once. */
export const planTopology = (store: LifeStore, topology: Topology) =>
  attempt(() => {
    const world = worldToSetUp(store.getState());
    const changed = sameTopology(world.topology, topology) ? world : resizedWorld(world, topology);
    return {
      cutOff: occupiedCount(world) - occupiedCount(changed),
      apply: () => setUp(store, changed, shiftOnto(world, topology)),
    };
  });
