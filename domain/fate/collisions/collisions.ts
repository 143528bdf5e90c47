import { ORIGIN, point } from '../../cells/geometry.ts';
import { overlaid } from '../../cells/tree/combine.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { sameTree, type Quadtree } from '../../cells/tree/quadtree.ts';
import { advance } from '../../engine/advance.ts';
import { oriented, type Orientation } from '../../rules/orientations.ts';
import { behaviourOf, symmetriesOf } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { alignedWith } from '../../world/areas.ts';
import { treeUnderRule } from '../../world/edit.ts';
import { boundingBox, population, type PlaneWorld, type World } from '../../world/world.ts';
import { searchFate } from '../fate.ts';
import { liftedToPlane } from '../identify/lift.ts';
import { phaseOf } from '../identify/phases.ts';
import { motionOf } from '../motion.ts';
import { inReadingOrder } from '../objects/tracked-cells.ts';
import { advanced } from '../search.ts';
import { plainOnPlane } from '../unmarked.ts';
import { silently, type Work } from '../work.ts';
import { approachesOf, type Approach, type Ship, type Target } from './approaches.ts';
import { outcomeOf, type Outcome } from './outcome.ts';

export interface Collision extends Outcome {
  /** The target where it was, with the ship on its way, at generation 0. */
  readonly setup: PlaneWorld;
  /** The last generation in which they have not yet disturbed each other. */
  readonly lastApart: number;
  /** Both count from 1 among the collisions from one direction: lanes from the ship's left, timings from the earliest. */
  readonly lane: number;
  readonly timing: number;
}

export interface Aim {
  readonly ship: PlaneWorld;
  readonly target: World;
  /**
   * Turns the ship every way that the rule treats alike, and gives only one of the collisions that are rotations or
   * reflections of each other.
   */
  readonly everyDirection: boolean;
}

/** A collision that takes more work than this is listed as unknown, so that it does not hold up the others. */
const EFFORT = 1 / 16;
const MOST_TARGET_CELLS = 2000;

function shipOf(world: PlaneWorld): Ship {
  const cycle = motionOf(world);
  if (!cycle) refuse(msg('Only a spaceship can be aimed at a target.'));
  return { world, cycle };
}

function onPlane(board: World): PlaneWorld {
  const world = population(board) <= MOST_TARGET_CELLS && liftedToPlane({ ...board, generation: 0n });
  if (!world) {
    refuse(
      msg('A target may have up to {limit} cells. Clear the rest of the board first.', {
        limit: MOST_TARGET_CELLS,
      }),
    );
  }
  return world;
}

function* targetOf(marked: PlaneWorld): Work<Target> {
  const world = plainOnPlane(marked);
  const { verdict } = yield* silently(searchFate(world, { explain: false }));
  if (verdict.kind !== 'stable')
    refuse(msg('There is nothing to aim at: the board must settle into still lifes, oscillators or ships.'));
  return { world, cycle: verdict, since: Number(verdict.since) };
}

/** A world's cells, counted from a corner that leaves triangles pointing as they do. */
const shapeOf = (world: PlaneWorld) => phaseOf(world, alignedWith(world.rule, ORIGIN, boundingBox(world)!));

function turnedShip({ world }: Ship, orientation: Orientation): Ship {
  const cells = oriented(shapeOf(world), orientation).map(({ x, y, state }) => ({ ...point(x, y), state }));
  return shipOf({ ...world, tree: treeFromCells(cells, world.tree.depth) });
}

/** The same for patterns that one of these orientations takes to each other, wherever they lie. */
function shapeKey(world: PlaneWorld, orientations: readonly Orientation[]): string {
  const shape = shapeOf(world);
  const keys = orientations.map((orientation) => {
    const cells = inReadingOrder(oriented(shape, orientation));
    const { x: left, y: top } = cells[0]!;
    const pointing = behaviourOf(world.rule).lattice === 'triangular' ? (left + top) & 1 : 0;
    return [pointing, ...cells.map(({ x, y, state }) => `${x - left},${y - top},${state}`)].join();
  });
  return keys.sort()[0]!;
}

/** Tells when a ship meets one target, whose own course is worked out only once. */
class Encounters {
  private readonly target: PlaneWorld;
  private readonly alone = new Map<number, Quadtree>();

  constructor(target: PlaneWorld) {
    this.target = target;
  }

  /** The pair when it is last undisturbed; null if the ship flies by. */
  *lastApart(setup: PlaneWorld, { tree, passed }: Approach): Work<PlaneWorld | null> {
    const undisturbed = (both: PlaneWorld) => {
      const generation = Number(both.generation);
      if (!this.alone.has(generation)) this.alone.set(generation, advance(this.target, generation).tree);
      const ship = advance({ ...this.target, tree }, generation);
      const apart = overlaid(this.alone.get(generation)!, ship.tree);
      return sameTree(both.tree, apart);
    };
    if (undisturbed(yield* advanced(setup, passed))) return null;
    let before = setup;
    for (let met = BigInt(passed); met - before.generation > 1n;) {
      const middle = yield* advanced(before, (met - before.generation) / 2n);
      if (undisturbed(middle)) before = middle;
      else met = middle.generation;
    }
    return before;
  }
}

/** Runs each lane and timing in which a ship and a target interact. Between collisions it yields nothing, as a pause. */
export function* collisionsOf(aim: Aim): Generator<Collision | undefined, void> {
  const board = onPlane(aim.target);
  const target = yield* silently(targetOf(board));
  const { rule } = target.world;
  const plainShip = plainOnPlane(aim.ship);
  const aimed = shipOf({ ...target.world, tree: treeUnderRule(plainShip.tree, plainShip.rule, rule) });
  const onBoard = (tree: Quadtree) => treeUnderRule(tree, rule, board.rule);
  const asAimed = symmetriesOf(rule).slice(0, 1);
  const orientations = aim.everyDirection ? symmetriesOf(rule) : asAimed;
  const encounters = new Encounters(target.world);
  const shipsTried = new Set<string>();
  const seen = new Set<string>();

  for (const ship of orientations.map((orientation) => turnedShip(aimed, orientation))) {
    // A glider's mirror image is only another of its phases.
    if (shipsTried.has(shapeKey(ship.world, asAimed))) continue;
    for (let phase = 0; phase < ship.cycle.period; phase++)
      shipsTried.add(shapeKey(advance(ship.world, phase), asAimed));

    let firstLane: number | undefined;
    const timings = new Map<number, number>();
    for (const approach of yield* silently(approachesOf(ship, target))) {
      const setup = { ...target.world, tree: overlaid(target.world.tree, approach.tree) };
      const apart = yield* silently(encounters.lastApart(setup, approach));
      if (!apart) continue;
      firstLane ??= approach.lane;
      const timing = (timings.get(approach.lane) ?? 0) + 1;
      timings.set(approach.lane, timing);
      const key = aim.everyDirection && shapeKey(apart, orientations);
      if (key && seen.has(key)) continue;
      if (key) seen.add(key);
      const outcome = yield* silently(outcomeOf(setup, EFFORT));
      yield {
        ...outcome,
        ash: onBoard(outcome.ash),
        ships: onBoard(outcome.ships),
        setup: { ...board, tree: overlaid(board.tree, onBoard(approach.tree)) },
        lastApart: Number(apart.generation),
        lane: approach.lane - firstLane + 1,
        timing,
      };
    }
  }
}
