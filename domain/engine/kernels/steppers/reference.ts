// The reference step in the shapes that the engine drives. These run whatever no faster kernel accepts.
import { behaviourOf, type Rule } from '../../../rules/rule.ts';
import { nextGrid, referenceStep } from '../../../world/reference.ts';
import { isPlane, occupiedCount, population, type PlaneWorld, type World } from '../../../world/world.ts';
import type { Stepper, SteppingEngine } from '../kernel.ts';

const COST_PER_NEIGHBOUR = 10;

/** On the plane each cell is found by its coordinates, which takes about this many times as long. */
const PLANE_COST = 200;

const cellsInReach = (rule: Rule) => (2 * behaviourOf(rule).reach + 1) ** 2;

/** Without this, a search for a fate would allow as many generations as under Life, and take hours. */
export function referenceStepCost(world: World): number {
  const cells = isPlane(world)
    ? PLANE_COST * Number(occupiedCount(world))
    : world.grid.width * world.grid.height;
  return cells * cellsInReach(world.rule);
}

export const referenceStepper = (rule: Rule): Stepper => ({
  cost: COST_PER_NEIGHBOUR * cellsInReach(rule),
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
