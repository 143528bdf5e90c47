import { greater } from '../cells/arithmetic.ts';
import { advanceWhile, cacheSize, dropCache, stepCost, trace, type Trace } from '../engine/advance.ts';
import { fillsWhenEmpty, isPlane, population, sizeInBytes, type World } from '../world/world.ts';
import type { Extinct, Unknown } from './verdict.ts';
import { Budget, type Work } from './work.ts';

// Work is counted and never timed, so that a slow machine gives the same verdict as a fast one.
// The unit is that of the engine's `stepCost`.
const STEPPING = 2 ** 28;
const SLICE = 2 ** 20;
const GENERATION_COST = 64;
/** Single cells moved on by one generation, while objects are told apart. */
const SEPARATING = 2 ** 23;

/**
 * What HashLife will cost is not known beforehand, so jumps are counted in polls: the times that it asks whether to
 * go on.
 */
const JUMPING = 2560;
const WORK_PER_POLL = 2 ** 17;
/** A jump pays this many times over for loading its world, since the engine also polls less often on a large one. */
const TRANSFER_WEIGHT = 3;
/** For each poll that it is allowed, a search may start with this much cache. That is too little to change its verdict. */
const CACHE_BYTES_PER_POLL = 12_000;

/** What one generation costs, out of `Search.stepping`. */
export const generationCost = (world: World): number => GENERATION_COST + stepCost(world);

/** What it costs to bring a world into the engine and out again. */
const transferCost = (world: World) => (isPlane(world) ? sizeInBytes(world) * 2 : sizeInBytes(world) / 8);

/** What is sought beyond the verdict that tracing gives. */
interface Extras {
  /** A proof of the escape or growth that is observed. */
  readonly proof?: boolean;
  /** If there is no verdict: a longer look for one, or else for a trend. */
  readonly trend?: boolean;
}

/** One search for a verdict: what it may still spend, and how far it has looked. */
export class Search<W extends World = World> {
  readonly start: W;
  readonly effort: number;
  readonly extras: Extras;
  readonly stepping: Budget;
  readonly separating: Budget;
  readonly jumping: Budget;
  searched = 0n;

  constructor(start: W, effort: number, extras: Extras = {}) {
    this.start = start;
    this.effort = effort;
    this.extras = extras;
    this.stepping = new Budget(STEPPING * effort);
    this.separating = new Budget(SEPARATING * effort);
    this.jumping = new Budget(JUMPING * effort);
  }

  /** Jumps cost less where the engine remembers them. Without this, a verdict could depend on what was run before. */
  dropLargeCache(): void {
    if (cacheSize() > this.jumping.whole * CACHE_BYTES_PER_POLL) dropCache();
  }

  recordReached({ generation }: World): void {
    this.searched = greater(this.searched, generation - this.start.generation);
  }

  /** Traces one slice, of at most `generations`. Null once the budget is spent. */
  *trace(world: W, generations: number): Work<Trace<W> | null> {
    const cost = generationCost(world);
    const transfer = transferCost(world);
    const count = Math.min(generations, Math.ceil(Math.max(SLICE, transfer) / cost));
    if (!this.stepping.spend(transfer + cost * count)) return null;
    const traced = trace(world, count);
    if (isPlane(world)) {
      // The price was set by the first generation, and a replicator can swell a thousandfold within one slice.
      const traceCells = traced.populations.reduce((sum, cells) => sum + cells);
      const weightedCount = traceCells / Number(population(world) || 1n);
      this.stepping.left -= (cost - GENERATION_COST) * Math.max(0, weightedCount - 2 * count);
    }
    this.recordReached(traced.world);
    yield;
    return traced;
  }

  /** Advances without recording populations, so it can go far beyond the trace. Null once the budget is spent. */
  *jump(world: W, generations: bigint | number): Work<W | null> {
    const goal = world.generation + BigInt(generations);
    let reached = world;
    while (reached.generation < goal) {
      if (!this.jumping.spend((TRANSFER_WEIGHT * transferCost(reached)) / WORK_PER_POLL)) return null;
      reached = slice(reached, goal, () => this.jumping.spend(1));
      yield;
      if (this.jumping.left < 1) return null;
    }
    return reached;
  }
}

/** A large world gets a longer slice, or all its time would go on being transferred. */
const pollsPerSlice = (world: World) => Math.ceil(Math.max(SLICE, transferCost(world)) / WORK_PER_POLL);

/** The engine's cache makes going on from the world returned cheap, but the result never depends on it. */
function slice<W extends World>(world: W, goal: bigint, mayGoOn = () => true): W {
  const most = pollsPerSlice(world);
  let polls = 0;
  return advanceWhile(world, goal - world.generation, () => mayGoOn() && ++polls < most);
}

/** Advances in slices, and charges no budget. It is for generations that the search has already been through. */
export function* advanced<W extends World>(world: W, generations: bigint | number): Work<W> {
  const goal = world.generation + BigInt(generations);
  let reached = world;
  while (reached.generation < goal) {
    reached = slice(reached, goal);
    yield;
  }
  return reached;
}

export const unknown = ({ searched }: Search): Unknown => ({
  kind: 'unknown',
  certainty: 'observed',
  searched,
});

export const extinct = ({ searched }: Search, since: bigint): Extinct => ({
  kind: 'extinct',
  certainty: 'proved',
  searched,
  since,
});

/** Under B0 an empty board is no end: it fills again. Markings are taken to give no births of their own. */
export const isExtinct = (world: World): boolean => !fillsWhenEmpty(world) && population(world) === 0n;

/** The first empty generation, if a trace ends in extinction. */
export function extinctionIn({ world, populations }: Trace<World>): bigint | null {
  if (populations.at(-1) !== 0 || fillsWhenEmpty(world)) return null;
  return world.generation - BigInt(populations.length - 1 - populations.indexOf(0));
}
