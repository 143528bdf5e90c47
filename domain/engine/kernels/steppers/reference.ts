// The reference step in the shapes that the engine drives. These run whatever no faster kernel accepts.
import { behaviourOf, type Rule } from '../../../rules/rule.ts';
import { nextGrid, referenceStep } from '../../../world/reference.ts';
import { population, type PlaneWorld } from '../../../world/world.ts';
import type { Stepper, SteppingEngine } from '../kernel.ts';

const COST_PER_NEIGHBOUR = 10;

export const referenceStepper = (rule: Rule): Stepper => ({
  cost: COST_PER_NEIGHBOUR * (2 * behaviourOf(rule).reach + 1) ** 2,
  step: (from, to, topology) => to.words.set(nextGrid(rule, topology, from).words),
});

export function referencePlane(): SteppingEngine {
  let world: PlaneWorld;
  return {
    bytes: () => 0,
    load(start) {
      world = start;
    },
    step() {
      world = referenceStep(world);
    },
    population: () => Number(population(world)),
    tree: () => world.tree,
  };
}
