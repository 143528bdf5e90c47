import { floorDivide, floorModulo } from '../../cells/arithmetic.ts';
import type { Cell } from '../../cells/cell.ts';
import { rect, type Point, type SmallPoint } from '../../cells/geometry.ts';
import type { BlockRule } from '../../rules/block/block.ts';
import { behaviourOf, lifeLikeRuleOf } from '../../rules/rule.ts';
import { population, type World } from '../../world/world.ts';
import { commonPeriod } from '../cycle.ts';
import type { Budget, Work } from '../work.ts';
import { compacted, MARGIN, type CompactPattern } from './compact.ts';
import { OrbitFinder, type Orbit } from './orbit.ts';
import { groupBy, Parts } from './parts.ts';
import type { TrackedCell } from './tracked-cells.ts';
import { TrackedStepper } from './tracked-step.ts';
import { byVelocity, firstEncounter, PAIR_COST, type Trajectory } from './trajectory.ts';

/**
 * Whether the reasoning about objects, escaping ships and quadratic growth holds: the rule is a table over a
 * 3×3 block, the background is empty, and the edges are plain. Any other world gets exact repeats.
 */
export const isLifeLike = ({ rule, topology }: World): boolean =>
  lifeLikeRuleOf(rule) !== undefined && !topology.surface;

/** A part of a pattern that repeats on its own. */
export interface LifeObject extends Trajectory {
  readonly orbit: Orbit;
  /** Where the orbit's coordinates count from, in the period that begins at the separation's generation. */
  readonly origin: Point;
}

/** A pattern split into objects, whose orbits are all at their first phase at `generation`. */
export interface Separation {
  readonly rule: BlockRule;
  readonly generation: bigint;
  readonly objects: readonly LifeObject[];
}

/** Bounds the memory, whatever the effort. */
const MOST_CELLS = 2 ** 18;

/**
 * Each cell starts as a part. For this many generations, parts are joined only where they touch or share a birth, and
 * not where one prevents a birth. Otherwise half an object would be joined to a bystander, when it is its own other
 * half that prevents the birth.
 */
const GATHERING = 2;

function placed(orbit: Orbit, origin: Point, generation: bigint): LifeObject {
  const { period, dx, dy, extents } = orbit;
  const span = (move: number, start: 'left' | 'top', size: 'width' | 'height') => {
    const travelled = floorDivide(generation * BigInt(move), BigInt(period));
    const remainder = Number(generation * BigInt(move) - travelled * BigInt(period));
    let [from, to] = [Infinity, -Infinity];
    for (const [phase, extent] of extents.entries()) {
      const at = extent[start] - Math.floor((remainder + phase * move) / period);
      from = Math.min(from, at);
      to = Math.max(to, at + extent[size]);
    }
    return { from: BigInt(from) - travelled, size: to - from };
  };
  const [across, down] = [span(dx, 'left', 'width'), span(dy, 'top', 'height')];
  return {
    orbit,
    origin,
    period,
    dx,
    dy,
    area: rect(origin.x + across.from, origin.y + down.from, across.size, down.size),
  };
}

/** The cells that these objects would have at any generation, earlier or later, if each were alone. */
export function cellsAt({ generation, objects }: Separation, at: bigint): Cell[] {
  return objects.flatMap(({ orbit: { phases, period, dx, dy }, origin }) => {
    const periods = floorDivide(at - generation, BigInt(period));
    const [left, top] = [origin.x + periods * BigInt(dx), origin.y + periods * BigInt(dy)];
    const phase = phases[floorModulo(at - generation, period)]!;
    return phase.map(({ x, y, state }) => ({ x: left + BigInt(x), y: top + BigInt(y), state }));
  });
}

/** Runs a world cell by cell, and learns on the way which cells act on one another. */
export class Separator {
  /** Generations since two parts were last joined. */
  quiet = 0;
  elapsed = 0;
  private cells: readonly TrackedCell[];
  private readonly parts: Parts;
  readonly stepper: TrackedStepper;
  private readonly start: bigint;
  private readonly compact: CompactPattern;
  private readonly budget: Budget;

  private constructor(stepper: TrackedStepper, start: bigint, compact: CompactPattern, budget: Budget) {
    this.stepper = stepper;
    this.start = start;
    this.compact = compact;
    this.budget = budget;
    this.cells = compact.cells;
    this.parts = new Parts(compact.cells.length);
  }

  /** Null for a world that is too large, or not Life-like. */
  static of(world: World, budget: Budget): Separator | null {
    const rule = isLifeLike(world) && lifeLikeRuleOf(world.rule);
    const cells = Number(population(world));
    if (!rule || cells > MOST_CELLS || !budget.spend(8 * cells)) return null;
    const compact = compacted(world);
    return (
      compact && new Separator(new TrackedStepper(rule, world.topology), world.generation, compact, budget)
    );
  }

  get generation(): bigint {
    return this.start + BigInt(this.elapsed);
  }

  get isOnePart(): boolean {
    return new Set(this.cells.map(({ part }) => this.parts.root(part))).size === 1;
  }

  /** Answers false if that is past a limit. */
  *run(generations: number): Work<boolean> {
    const end = this.elapsed + generations;
    const cost = generations * this.cells.length;
    const { reach } = behaviourOf(this.stepper.rule);
    if (end * reach > MARGIN || cost > this.budget.left) return false;
    for (; this.elapsed < end; this.elapsed++) {
      if (!(yield* this.budget.spendAndPause(this.cells.length + 4))) return false;
      const { joins } = this.parts;
      const hiddenBirths = this.elapsed >= GATHERING;
      this.cells = this.stepper.step(this.cells, this.parts, hiddenBirths);
      this.quiet = hiddenBirths && joins === this.parts.joins ? this.quiet + 1 : 0;
    }
    return true;
  }

  /** The parts that repeat on their own within `longest` generations, and up to `mostAperiodic` that do not. */
  *split(
    longest: number,
    mostAperiodic: number,
  ): Work<{ objects: LifeObject[]; aperiodic: TrackedCell[][] }> {
    const orbits = new OrbitFinder(this.stepper, longest, this.budget);
    const objects: LifeObject[] = [];
    const aperiodic: TrackedCell[][] = [];
    for (const cells of groupBy(this.cells, ({ part }) => this.parts.root(part))) {
      const found = yield* orbits.find(cells);
      if (found) objects.push(placed(found.orbit, this.realPosition(found), this.generation));
      else aperiodic.push(cells);
      if (aperiodic.length >= mostAperiodic) break;
      if (objects.length % 1024 === 1023) yield;
    }
    return { objects, aperiodic };
  }

  realPosition({ x, y }: SmallPoint): Point {
    return this.compact.realPosition(x, y);
  }
}

/** Neighbours of unlike periods are known to be independent only once they have met in every pair of phases. */
function* metInAllPhases(
  { rule, objects, generation }: Separation,
  quiet: number,
  budget: Budget,
): Work<boolean> {
  const { reach } = behaviourOf(rule);
  for (const group of byVelocity(objects.filter(({ period }) => period > 1))) {
    if (commonPeriod(group) <= quiet) continue;
    for (const object of group.filter(({ period }) => period > 2)) {
      if (!(yield* budget.spendAndPause(PAIR_COST * group.length))) return false;
      const near = group.filter((other) => firstEncounter(object, other, generation, reach) !== null);
      if (commonPeriod(near) > quiet) return false;
    }
  }
  return true;
}

/**
 * Splits a whole world into objects, trying longer and longer periods up to about `longest` until `accept` agrees.
 * Objects of one velocity never disturb each other; those of different velocities may yet collide.
 */
export function* separate(
  world: World,
  budget: Budget,
  longest: number,
  accept: (separation: Separation) => boolean = () => true,
): Work<Separation | null> {
  const separator = Separator.of(world, budget);
  if (!separator) return null;
  while (separator.elapsed < 4 * longest) {
    if (!(yield* separator.run(Math.max(8, separator.elapsed)))) break;
    // A single part has no neighbour to wait for.
    const { isOnePart } = separator;
    if (isOnePart && longest * Number(population(world)) > 4 * budget.left) break;
    const quiet = isOnePart ? longest : separator.quiet;
    const { objects, aperiodic } = yield* separator.split(quiet, 1);
    const separation = { rule: separator.stepper.rule, generation: separator.generation, objects };
    const whole = aperiodic.length === 0 && (yield* metInAllPhases(separation, quiet, budget));
    if (whole && accept(separation)) return separation;
    if (isOnePart) break;
  }
  return null;
}
