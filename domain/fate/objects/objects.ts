import { rect, type Point } from '../../cells/geometry.ts';
import { bornFromNothing } from '../../rules/rule.ts';
import { population, type World } from '../../world/world.ts';
import { floorDivide } from '../arithmetic.ts';
import type { Course } from './census.ts';
import { commonPeriod } from '../cycle.ts';
import { byVelocity, firstEncounter, PAIR_COST } from './encounter.ts';
import { LAYOUT_LIFETIME, layoutOf, type Layout } from './layout.ts';
import { Parts, stepSpots } from './lineage.ts';
import { Orbits, type Orbit } from './orbit.ts';
import type { Allowance, Work } from '../search.ts';
import type { Spot } from './spots.ts';

/** A piece of a pattern that repeats on its own. */
export interface LifeObject extends Course {
  readonly orbit: Orbit;
}

/** A pattern split into objects, whose orbits are all at their first phase at `generation`. */
export interface Separation {
  readonly generation: bigint;
  readonly objects: readonly LifeObject[];
}

/** Bounds the memory, whatever the effort. */
const MOST_CELLS = 2 ** 18;

function placed(orbit: Orbit, origin: Point, generation: bigint): LifeObject {
  const { period, dx, dy, extents } = orbit;
  const span = (move: number, start: 'left' | 'top', size: 'width' | 'height') => {
    const travelled = floorDivide(generation * BigInt(move), BigInt(period));
    const remainder = Number(generation * BigInt(move) - travelled * BigInt(period));
    let [from, to] = [Infinity, -Infinity];
    for (const [phase, extent] of extents.entries()) {
      const at = extent[start] - Math.floor((remainder + phase * move) / period);
      [from, to] = [Math.min(from, at), Math.max(to, at + extent[size])];
    }
    return { from: BigInt(from) - travelled, size: to - from };
  };
  const [across, down] = [span(dx, 'left', 'width'), span(dy, 'top', 'height')];
  return {
    orbit,
    period,
    dx,
    dy,
    area: rect(origin.x + across.from, origin.y + down.from, across.size, down.size),
  };
}

/** Runs a world cell by cell, and learns on the way which cells act on one another. */
export class Separator {
  /** Generations since two parts were last joined. */
  quiet = 0;
  elapsed = 0;
  private spots: readonly Spot[];
  private readonly parts: Parts;
  private readonly world: World;
  private readonly layout: Layout;
  private readonly allowance: Allowance;

  private constructor(world: World, layout: Layout, allowance: Allowance) {
    this.world = world;
    this.layout = layout;
    this.allowance = allowance;
    this.spots = layout.spots;
    this.parts = new Parts(layout.spots.length);
  }

  /** Null for a world that is too large, and under B0, where no object stands on an empty background. */
  static of(world: World, allowance: Allowance): Separator | null {
    const cells = Number(population(world));
    if (bornFromNothing(world.rule) || cells > MOST_CELLS || !allowance.spend(8 * cells)) return null;
    const layout = layoutOf(world);
    return layout && new Separator(world, layout, allowance);
  }

  get generation(): bigint {
    return this.world.generation + BigInt(this.elapsed);
  }

  get isOnePart(): boolean {
    return new Set(this.spots.map(({ part }) => this.parts.root(part))).size === 1;
  }

  /** Answers false if that is past a limit. */
  *run(generations: number): Work<boolean> {
    const end = this.elapsed + generations;
    const cost = generations * this.spots.length;
    if (end > LAYOUT_LIFETIME || cost > this.allowance.left) return false;
    for (; this.elapsed < end; this.elapsed++) {
      if (!(yield* this.allowance.spendSlowly(this.spots.length + 4))) return false;
      const { joins } = this.parts;
      this.spots = stepSpots(this.spots, this.world.rule, this.world.topology, this.parts);
      this.quiet = joins === this.parts.joins ? this.quiet + 1 : 0;
    }
    return true;
  }

  /** The pieces that repeat on their own within `longest` generations, and up to `mostRestless` that do not. */
  *pieces(longest: number, mostRestless: number): Work<{ objects: LifeObject[]; restless: Spot[][] }> {
    const byPart = new Map<number, Spot[]>();
    for (const spot of this.spots) {
      const root = this.parts.root(spot.part);
      if (!byPart.has(root)) byPart.set(root, []);
      byPart.get(root)!.push(spot);
    }
    const orbits = new Orbits(this.world.rule, longest, this.allowance);
    const objects: LifeObject[] = [];
    const restless: Spot[][] = [];
    for (const piece of byPart.values()) {
      const found = yield* orbits.find(piece, this.world.topology);
      if (found) objects.push(placed(found.orbit, this.realPosition(found), this.generation));
      else if (restless.push(piece) >= mostRestless) break;
      if (objects.length % 1024 === 1023) yield;
    }
    return { objects, restless };
  }

  realPosition({ x, y }: { x: number; y: number }): Point {
    return this.layout.realPosition(x, y);
  }
}

/** Neighbours of unlike periods are known to be independent only once they have met in every pair of phases. */
function* metInAllPhases(
  { objects, generation }: Separation,
  quiet: number,
  allowance: Allowance,
): Work<boolean> {
  for (const fleet of byVelocity(objects.filter(({ period }) => period > 1))) {
    if (commonPeriod(fleet) <= quiet) continue;
    for (const object of fleet.filter(({ period }) => period > 2)) {
      if (!(yield* allowance.spendSlowly(PAIR_COST * fleet.length))) return false;
      const near = fleet.filter((other) => firstEncounter(object, other, generation) !== null);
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
  allowance: Allowance,
  longest: number,
  accept: (separation: Separation) => boolean = () => true,
): Work<Separation | null> {
  const separator = Separator.of(world, allowance);
  if (!separator) return null;
  while (separator.elapsed < 4 * longest && (yield* separator.run(Math.max(8, separator.elapsed)))) {
    // A single part has no neighbour to wait for.
    const { isOnePart } = separator;
    if (isOnePart && longest * Number(population(world)) > 4 * allowance.left) break;
    const quiet = isOnePart ? longest : separator.quiet;
    const { objects, restless } = yield* separator.pieces(quiet, 1);
    const separation = { generation: separator.generation, objects };
    const whole = restless.length === 0 && (yield* metInAllPhases(separation, quiet, allowance));
    if (whole && accept(separation)) return separation;
    if (isOnePart) break;
  }
  return null;
}
