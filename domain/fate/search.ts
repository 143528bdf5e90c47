import { advanceWhile, cacheSize, dropCache, trace, type Trace } from '../engine/advance.ts';
import { greater } from '../cells/geometry.ts';
import { isPlane, population, sizeInBytes, type World } from '../world/world.ts';
import { placedLeafCount } from './leaves.ts';
import type { Verdict } from './verdict.ts';

/** Work that pauses every few milliseconds, so that its caller can do something else or give up. */
export type Work<T> = Generator<void, T>;

// Work is counted and never timed, so that a slow machine gives the same verdict as a fast one.
// The unit is one generation of 256 cells on a finite board.
const STEPPING = 2 ** 28;
const SLICE = 2 ** 20;
const GENERATION_COST = 64;
const PLANE_LEAF_COST = 4;
/** Single cells moved on by one generation, while objects are told apart. */
const SEPARATING = 2 ** 23;
const SEPARATING_SLICE = 2 ** 15;
/** In the engine's own units, the times that it asks whether to go on: what HashLife will cost is not known beforehand. */
const JUMPING = 2560;
/** Roughly the work between two such questions. */
const ASK = 2 ** 17;
/** A world that is costly to carry also makes the engine ask less often than its work would warrant. */
const CARRYING_WEIGHT = 3;
/** The bytes of cache that a search may inherit for each unit of its jumping: too few to hold much of that work. */
const INHERITANCE = 12_000;

export class Allowance {
  readonly whole: number;
  left: number;

  constructor(whole: number) {
    this.whole = this.left = whole;
  }

  renewed(share = 1): Allowance {
    return new Allowance(this.whole * share);
  }

  /** Spends nothing and answers false if too little is left. */
  spend(cost: number): boolean {
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }

  /** Spends single cells, and pauses whenever a slice's worth has gone. */
  *spendSlowly(cells: number): Work<boolean> {
    if (this.left % SEPARATING_SLICE < cells) yield;
    return this.spend(cells);
  }
}

/** What one generation costs, out of `Search.stepping`. */
export function stepCost(world: World): number {
  if (isPlane(world))
    return GENERATION_COST + placedLeafCount(world.tree) * world.tree.depth * PLANE_LEAF_COST;
  return GENERATION_COST + world.grid.words.length / 8;
}

/** What it costs to bring a world into the engine and out again. */
const carryCost = (world: World) => (isPlane(world) ? sizeInBytes(world) * 2 : sizeInBytes(world) / 8);

/** One search for a verdict: what it may still spend, and how far it has looked. */
export class Search<W extends World = World> {
  readonly start: W;
  readonly stepping: Allowance;
  readonly separating: Allowance;
  readonly jumping: Allowance;
  searched = 0n;
  /** Set while the census of a known verdict is still being taken. */
  verdict?: Verdict;

  constructor(start: W, effort: number) {
    this.start = start;
    this.stepping = new Allowance(STEPPING * effort);
    this.separating = new Allowance(SEPARATING * effort);
    this.jumping = new Allowance(JUMPING * effort);
  }

  /** Jumps cost less where the engine remembers them, so a full cache could decide what a fresh search cannot. */
  startAfresh(): void {
    if (cacheSize() > this.jumping.whole * INHERITANCE) dropCache();
  }

  reach({ generation }: World): void {
    this.searched = greater(this.searched, generation - this.start.generation);
  }

  /** Traces one slice, of at most `generations`. Null once the allowance is spent. */
  *trace(world: W, generations: number): Work<Trace<W> | null> {
    const cost = stepCost(world);
    const carrying = carryCost(world);
    const count = Math.min(generations, Math.ceil(Math.max(SLICE, carrying) / cost));
    if (!this.stepping.spend(carrying + cost * count)) return null;
    const traced = trace(world, count);
    if (isPlane(world)) {
      // The price was set by the first generation, and a replicator can swell a thousandfold within one slice.
      const swelling =
        traced.populations.reduce((sum, cells) => sum + cells) / Number(population(world) || 1n);
      this.stepping.left -= (cost - GENERATION_COST) * Math.max(0, swelling - 2 * count);
    }
    this.reach(traced.world);
    yield;
    return traced;
  }

  /** Goes where tracing has not been. Null once the allowance is spent. */
  *jump(world: W, generations: bigint | number): Work<W | null> {
    const goal = world.generation + BigInt(generations);
    let reached = world;
    while (reached.generation < goal) {
      if (!this.jumping.spend((CARRYING_WEIGHT * carryCost(reached)) / ASK)) return null;
      reached = slice(reached, goal, () => this.jumping.spend(1));
      yield;
      if (this.jumping.left < 1) return null;
    }
    return reached;
  }
}

/** A large world gets a longer slice, or all its time would go on being carried. */
const asksPerSlice = (world: World) => Math.ceil(Math.max(SLICE, carryCost(world)) / ASK);

function slice<W extends World>(world: W, goal: bigint, mayGoOn = () => true): W {
  const most = asksPerSlice(world);
  let asks = 0;
  return advanceWhile(world, goal - world.generation, () => mayGoOn() && ++asks < most);
}

/** Goes over ground that the search has already paid for. */
export function* advanced<W extends World>(world: W, generations: bigint | number): Work<W> {
  const goal = world.generation + BigInt(generations);
  let reached = world;
  while (reached.generation < goal) {
    reached = slice(reached, goal);
    yield;
  }
  return reached;
}
