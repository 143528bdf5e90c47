import { advanceWhile, trace, type Trace } from '../advance.ts';
import { greater } from '../life/geometry.ts';
import { isPlane, type World } from '../life/world.ts';
import { leafCounts } from './leaves.ts';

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
const JUMPING = 1280;
const ASKS_PER_SLICE = 6;

export class Allowance {
  readonly whole: number;
  left: number;

  constructor(whole: number) {
    this.whole = this.left = whole;
  }

  renewed(): Allowance {
    return new Allowance(this.whole);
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
    return GENERATION_COST + leafCounts(world.tree).placed * world.tree.depth * PLANE_LEAF_COST;
  return GENERATION_COST + world.grid.words.length / 8;
}

/** One search for a verdict: what it may still spend, and how far it has looked. */
export class Search<W extends World = World> {
  readonly start: W;
  readonly stepping: Allowance;
  readonly separating: Allowance;
  readonly jumping: Allowance;
  searched = 0n;

  constructor(start: W, effort: number) {
    this.start = start;
    this.stepping = new Allowance(STEPPING * effort);
    this.separating = new Allowance(SEPARATING * effort);
    this.jumping = new Allowance(JUMPING * effort);
  }

  reach({ generation }: World): void {
    this.searched = greater(this.searched, generation - this.start.generation);
  }

  /** Traces one slice, of at most `generations`. Null once the allowance is spent. */
  *trace(world: W, generations: number): Work<Trace<W> | null> {
    const cost = stepCost(world);
    // A slice of a large pattern may run over: carrying it into the engine costs several generations.
    const count = Math.min(generations, Math.max(Math.floor(SLICE / cost), cost > SLICE / 4 ? 1 : 16));
    if (!this.stepping.spend(cost * (count + 4))) return null;
    const traced = trace(world, count);
    this.reach(traced.world);
    yield;
    return traced;
  }

  /** Goes where tracing has not been. Null once the allowance is spent. */
  *jump(world: W, generations: bigint | number): Work<W | null> {
    const goal = world.generation + BigInt(generations);
    let reached = world;
    while (reached.generation < goal) {
      reached = slice(reached, goal);
      yield;
      if (reached.generation < goal && !this.jumping.spend(ASKS_PER_SLICE)) return null;
    }
    return reached;
  }
}

function slice<W extends World>(world: W, goal: bigint): W {
  let asks = 0;
  return advanceWhile(world, goal - world.generation, () => ++asks < ASKS_PER_SLICE);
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
