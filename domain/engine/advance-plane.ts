import { withEngine } from './cache.ts';
import { Overflow, type PlaneEngine } from './engine.ts';
import { fallbackPlane } from './fallback/plane.ts';
import { kernelPlane } from './kernel/plane.ts';
import { bitLength } from '../cells/geometry.ts';
import type { PlaneWorld } from '../world/world.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { treePopulation } from '../cells/tree/measure.ts';
import { Pace } from './pace.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';

const PLANES = { name: 'plane', kernel: kernelPlane, fallback: fallbackPlane };

/** About a millisecond. */
const WORK_PER_ASK = 32_768;
/** HashLife recurses once for each level. */
const MOST_LEVELS = 1024;

/** Kept beside each result, so that a run in slices chooses as it would in one piece. */
const paces = new WeakMap<PlaneWorld, Pace>();

class Interruption extends Error {}

/** More tiles than this means a pattern so repetitive that HashLife should have the first try. */
const tilesWorthTrying = (tree: Quadtree) => 4096 + tree.branches.length / 2;

function withPlane<T>({ rule, tree }: PlaneWorld, work: (engine: PlaneEngine) => T): T {
  if (tree.level > MOST_LEVELS) {
    refuse(
      msg('The pattern is too wide to run: the limit is 2^{limit} cells.', { limit: String(MOST_LEVELS) }),
    );
  }
  return withEngine(PLANES, rule, work);
}

export function advancePlane(
  world: PlaneWorld,
  generations: bigint,
  keepGoing: (done: bigint) => boolean,
): PlaneWorld {
  return withPlane(world, (engine) => {
    const { tiles } = engine;
    const known = paces.get(world);
    const pace = known?.copy() ?? new Pace();
    let mostTiles = known ? Infinity : tilesWorthTrying(world.tree);
    let left = generations;
    let unasked = 0;
    let going = true;
    /** The leap that keeps being undone by other worlds' use of the cache cannot be shortened further. */
    let mustFinish = false;

    function spend(work: number): void {
      unasked += work;
      if (unasked < WORK_PER_ASK || left === 0n || mustFinish) return;
      unasked = 0;
      going = keepGoing(generations - left);
    }

    function stepTiles(count: number): boolean {
      const budget = Math.min(WORK_PER_ASK, pace.tileBudget());
      const done = tiles?.spread(mostTiles, false) && tiles.step(count, budget);
      mostTiles = Infinity;
      if (!tiles || !done) return false;
      left -= BigInt(done);
      pace.afterTiles(tiles, Number(left));
      spend(tiles.work);
      return true;
    }

    /** Short leaps come first, while the pattern is small, and leave a count that the long ones divide. */
    const nextExponent = () => Math.min(pace.exponent, bitLength(left & -left) - 1);

    function leap(): void {
      const exponent = nextExponent();
      let unreported;
      try {
        unreported = engine.leap(exponent, (work) => {
          pace.duringLeap(work, exponent, Number(left));
          spend(work);
          if (pace.onTiles || !going) throw new Interruption();
        });
      } catch (error) {
        if (error instanceof Interruption) return;
        if (!(error instanceof Overflow) || (exponent === 0 && !stepTiles(1))) throw error;
        pace.shortenLeaps(exponent);
        pace.onTiles = exponent === 0;
        return;
      }
      left -= 1n << BigInt(exponent);
      mustFinish = false;
      if (tiles) pace.resample(tiles);
      pace.afterLeap(unreported, exponent, Number(left));
      spend(unreported);
    }

    if (!engine.load(world.tree) && pace.stalled()) {
      mustFinish = nextExponent() === 0;
      pace.shortenLeaps(nextExponent());
    }
    while (left > 0n && going) {
      const count = pace.onTiles ? pace.tileGenerations(left) : 0;
      if (count === 0) leap();
      else if (!stepTiles(count)) pace.tilesFailed(Number(left));
    }

    const generation = world.generation + generations - left;
    const reached = left === generations ? world : { ...world, tree: engine.tree(), generation };
    paces.set(reached, pace);
    return reached;
  });
}

export function tracePlane(world: PlaneWorld, populations: Float64Array): PlaneWorld {
  return withPlane(world, (engine) => {
    engine.load(world.tree);
    let tiles = engine.tiles?.spread(tilesWorthTrying(world.tree) * 16, true) ? engine.tiles : undefined;
    for (let done = 0; done < populations.length;) {
      const stepped = tiles?.step(populations.length - done, 2 ** 30, populations.subarray(done));
      if (stepped) {
        done += stepped;
        continue;
      }
      tiles = undefined;
      engine.leap(0, () => {});
      populations[done++] = Number(treePopulation(engine.tree()));
    }
    return { ...world, tree: engine.tree(), generation: world.generation + BigInt(populations.length) };
  });
}
