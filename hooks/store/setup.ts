import { b0Notice } from '../../domain/formats/index.ts';
import type { Rule } from '../../domain/rules/index.ts';
import { attempt } from '../../domain/text/index.ts';
import {
  isPlane,
  occupiedCount,
  resizedWorld,
  sameTopology,
  withRuleAndTopology,
  type Topology,
  type World,
} from '../../domain/world/index.ts';
import { begin, edit } from './history.ts';
import { announce } from './notices.ts';
import type { LifeStore } from './state.ts';

function explainInversion(store: LifeStore): void {
  const { world } = store.getState();
  const notice = isPlane(world) && b0Notice(world);
  if (notice) announce(store, notice);
}

function withSetup(world: World, rule: Rule, topology: Topology): World {
  const inPlace = attempt(() => withRuleAndTopology(world, rule, topology));
  if (inPlace.ok) return inPlace.value;
  // The pattern may still fit in the middle of the board. If not, the refusal is repeated.
  const centred = isPlane(world) || topology.kind === 'plane' ? world : resizedWorld(world, topology);
  return withRuleAndTopology(
    occupiedCount(centred) === occupiedCount(world) ? centred : world,
    rule,
    topology,
  );
}

/** Works out a change of rule, so that the user can be asked before cells in states that it lacks are deleted. */
export const planRule = (store: LifeStore, rule: Rule, topology = store.getState().world.topology) =>
  attempt(() => {
    const { start, world } = store.getState();
    const changed = withSetup(world, rule, topology);
    return {
      deleted: occupiedCount(world) - occupiedCount(changed),
      apply() {
        if (changed === world) return;
        const soup =
          world.generation === 0n && sameTopology(topology, world.topology) ? start.soup : undefined;
        begin(store, { world: { ...changed, generation: 0n }, about: start.about, soup });
        explainInversion(store);
      },
    };
  });

/** Works out a change of size or edges, so that the user can be asked before any cell is cut off. Apply it at once. */
export const planTopology = (store: LifeStore, topology: Topology) =>
  attempt(() => {
    const { world } = store.getState();
    const changed = sameTopology(world.topology, topology) ? world : resizedWorld(world, topology);
    return {
      cutOff: occupiedCount(world) - occupiedCount(changed),
      apply() {
        if (changed === world) return;
        edit(store, () => changed);
        explainInversion(store);
      },
    };
  });
