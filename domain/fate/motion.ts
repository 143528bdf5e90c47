// How a small pattern moves, and what it was before.
import { point } from '../cells/geometry.ts';
import { overlaid } from '../cells/tree/combine.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import { sameTree, type Quadtree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import { advance, trace } from '../engine/advance.ts';
import { behaviourOf, bornFromNothing } from '../rules/rule.ts';
import { occupiedCount, population, type PlaneWorld, type World } from '../world/world.ts';
import { cycleBetween, moves, type Cycle } from './cycle.ts';
import { liftedToPlane, runsAlike } from './identify/lift.ts';
import { compacted } from './objects/compact.ts';
import { islandsOf } from './objects/parts.ts';
import type { TrackedCell } from './objects/tracked-cells.ts';
import { advanced, generationCost } from './search.ts';
import { plainOnPlane } from './unmarked.ts';
import { Budget, type Work } from './work.ts';

/** These bounds keep an answer quick enough for a key press. */
const LONGEST_PERIOD = 1024;
const MOST_CELLS = 4096n;
const MOST_WORK = 2 ** 20;
const STRETCH = 32;

/** The cycle that a small pattern is in from its first generation, if it has one. */
function quickCycle(world: PlaneWorld, longest = LONGEST_PERIOD): Cycle | null {
  const cells = Number(population(world));
  if (cells === 0 || cells > MOST_CELLS) return null;
  const budget = new Budget(MOST_WORK);
  let from = world;
  for (let done = 0; done < longest && budget.spend(STRETCH * generationCost(from)); done += STRETCH) {
    const traced = trace(from, STRETCH);
    for (const [i, count] of traced.populations.entries()) {
      // What has died or exploded is not coming back.
      if (count === 0 || count > 256 + 8 * cells) return null;
      const cycle = count === cells && cycleBetween(world, advance(from, i + 1));
      if (cycle) return cycle;
    }
    if (sameTree(traced.world.tree, from.tree) && done > 0) return null;
    from = traced.world;
  }
  return null;
}

/** How a pattern travels; null unless it is a spaceship. A known bound on its period saves work. */
export function motionOf(world: PlaneWorld, longest = LONGEST_PERIOD): Cycle | null {
  const cycle = bornFromNothing(world.rule)
    ? null
    : quickCycle(plainOnPlane(world), Math.min(longest, LONGEST_PERIOD));
  return cycle && moves(cycle) ? cycle : null;
}

/** The cells of a periodic pattern any number of generations before. */
export function rewound(world: PlaneWorld, { period, dx, dy }: Cycle, generations: number): Quadtree {
  const turns = Math.ceil(generations / period);
  return translated(advance(world, turns * period - generations).tree, point(-turns * dx, -turns * dy));
}

function eachRewound(world: PlaneWorld, islands: readonly Quadtree[]): Quadtree | null {
  const earlier: Quadtree[] = [];
  for (const tree of islands) {
    const cycle = quickCycle({ ...world, tree });
    if (!cycle) return null;
    earlier.push(rewound({ ...world, tree }, cycle, 1));
  }
  const tree = earlier.reduce(overlaid);
  return sameTree(advance({ ...world, tree }).tree, world.tree) ? tree : null;
}

/** Wide gaps keep an object with its sparks, and narrow ones part gliders that are about to meet. */
const GAPS = [2, 4, 1];
const WIDEST_REACH = 4;

/**
 * The generation before, for a pattern that is periodic or made of periodic objects, as a synthesis is. Anything
 * else may have many predecessors or none, and gives null.
 */
export function predecessorOf(world: PlaneWorld): Quadtree | null {
  const cells = occupiedCount(world);
  if (cells === 0n || cells > MOST_CELLS) return null;
  const reach = Math.min(behaviourOf(world.rule).reach, WIDEST_REACH);
  const compact = compacted(world)!;
  const treeOfIsland = (island: readonly TrackedCell[]) =>
    treeFromCells(
      island.map(({ x, y, state }) => ({ ...compact.realPosition(x, y), state })),
      world.tree.depth,
    );
  for (const gap of GAPS) {
    const earlier = eachRewound(world, islandsOf(compact.cells, gap * reach).map(treeOfIsland));
    if (earlier) return earlier;
  }
  return eachRewound(world, [world.tree]);
}

/** A ship that lies across a twisted seam is cut in two, so on such a surface it is sought at several moments. */
const MOMENTS = 5;

/**
 * On a board whose edges are joined, a ship comes back to where it was, and so repeats as an oscillator does. This is how
 * such a world would travel on the plane; null unless it is just a ship.
 */
export function* loneShipIn(world: World, period: number): Work<Cycle | null> {
  const { kind, surface } = world.topology;
  if ((kind !== 'torus' && !surface) || period <= 2) return null;
  let moment = world;
  for (let tried = 0; tried < (surface ? MOMENTS : 1); tried++) {
    if (tried > 0) moment = yield* advanced(moment, Math.ceil(period / MOMENTS));
    const free = liftedToPlane(moment);
    const ship = free && motionOf(free, period);
    if (ship && (yield* runsAlike(moment, free, ship.period))) return ship;
  }
  return null;
}
