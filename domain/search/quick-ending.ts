// The fast path of a search. It decides the soups that die out or settle within its budget, with the answers of
// `ending.ts`.
import type { SmallPoint } from '../cells/geometry.ts';
import { dropCache } from '../engine/advance.ts';
import { SoupKernel, type Cluster } from '../engine/kernels/simd/soups.ts';
import { hostRunsWebAssembly } from '../engine/kernels/webassembly.ts';
import { progressionOf } from '../fate/plane/progression.ts';
import type { BlockRule } from '../rules/block/block.ts';
import { sameRule } from '../rules/rule.ts';
import { ClusterObjects, sameVelocity, watchesUntilMeeting } from './clusters.ts';
import { endingByFate, type Ending } from './ending.ts';
import type { ObjectCount } from './objects.ts';
import { EXPLODED } from './searchable.ts';
import { worldOfCells } from './soup.ts';

/** In generations of one tile. */
const WORK_ALLOWED = 2 ** 22;
const SHORTEST_STAGE = 16;
/** Chaos that explodes slowly and thinly is costly to follow, and too ragged to be shown to grow. */
const SHARE_FOR_THIN_CHAOS = 1 / 16;
/** In generations. */
const SLOW_EXPLOSION = 4096;
/** One cell in 16 of the tiles that it has reached. */
const THIN_CELLS_PER_TILE = 64;
/** The largest soup. Its coordinates must be from -16 to 15. */
export const QUICK_SIDE = 32;

const moveTogether = (clusters: readonly Cluster[]) =>
  clusters.every((cluster) => sameVelocity(cluster, clusters[0]!));

export class QuickEndings {
  private readonly kernel: SoupKernel;
  private readonly objects: ClusterObjects;
  private effort = 1;
  /** Whether the objects of the last soup that settled fly apart, and so never repeat as a whole. */
  fliesApart = false;

  constructor(rule: BlockRule) {
    this.kernel = new SoupKernel(rule);
    this.objects = new ClusterObjects(rule, this.kernel);
  }

  /** Null for a soup that is not decided. */
  of(soup: readonly SmallPoint[], effort = 1): Ending | null {
    this.effort = effort;
    const { kernel } = this;
    const { exports } = kernel;
    this.load(soup);
    let generation = 0;
    let quietUntil = 0;
    let steadySince = -1;
    let tries = 0;
    for (;;) {
      const stage = Math.max(SHORTEST_STAGE, generation >> 6, quietUntil - generation);
      if (!exports.step(stage)) return null;
      generation += stage;
      if (kernel.populations[generation] === 0)
        return { kind: 'extinct', since: kernel.populations.indexOf(0) };
      const period = exports.populationPeriod();
      if (period === 0) continue;

      // The cells can take longer to repeat than the population, so each failed try watches for one period more.
      const since = exports.populationRepeatsSince(period);
      if (since !== steadySince) tries = 0;
      steadySince = since;
      const watched = period * (tries + 1);
      if (!exports.watch(watched)) return null;
      generation += watched;
      const clusters = kernel.clusters();
      if (!clusters) {
        tries++;
        continue;
      }
      const watches = watchesUntilMeeting(clusters);
      if (watches === Infinity) return this.settled(soup, clusters, watched, generation - watched);
      quietUntil = generation + watches * watched;
    }
  }

  /** Where the last soup had come to, if it was given up for its population. */
  get explosion(): { generation: number; population: number } | null {
    const generation = this.kernel.exports.generation.value;
    const population = this.kernel.populations[generation]!;
    return population > EXPLODED ? { generation, population } : null;
  }

  /** How much of an effort is worth spending on the last soup, which was not decided. */
  effortLeft(effort: number): number {
    const { explosion } = this;
    if (!explosion || progressionOf([...this.kernel.populations.subarray(0, explosion.generation)]))
      return effort;
    const isThin = explosion.population < THIN_CELLS_PER_TILE * this.kernel.exports.tileCount();
    if (isThin && explosion.generation >= SLOW_EXPLOSION) return effort * SHARE_FOR_THIN_CHAOS;
    // An effort below 1 asks for speed, and chaos is where the time goes.
    return effort * Math.min(1, effort);
  }

  private load(soup: readonly SmallPoint[]): void {
    const { exports } = this.kernel;
    exports.clear(WORK_ALLOWED * Math.min(1, this.effort), EXPLODED);
    for (const { x, y } of soup) exports.addCell(x, y);
  }

  private settled(
    soup: readonly SmallPoint[],
    clusters: Cluster[],
    period: number,
    seenAt: number,
  ): Ending | null {
    const { exports, populations } = this.kernel;
    if (clusters.length === 0) return { kind: 'extinct', since: populations.indexOf(0) };
    const objects: ObjectCount[] = [];
    for (const cluster of clusters) {
      const found = this.objects.of(cluster, period);
      if (!found) return null;
      for (const object of found) objects.push(object);
    }
    let since = exports.restingSince.value;
    this.fliesApart = since < 0 && !moveTogether(clusters);
    if (since < 0) {
      since = exports.populationRepeatsSince(period);
      if (!this.fliesApart) since = this.cycleStart(soup, period, since, seenAt);
    }
    return { kind: 'stable', since, population: populations[since]!, objects };
  }

  /** The first generation from which the cells repeat, and not just the population. It is nearly always `earliest`. */
  private cycleStart(soup: readonly SmallPoint[], period: number, earliest: number, latest: number): number {
    const { kernel } = this;
    let [from, to] = [earliest, latest];
    for (let tried = from; from < to; tried = (from + to) >> 1) {
      this.load(soup);
      const clusters = kernel.exports.step(tried) && kernel.exports.watch(period) && kernel.clusters();
      if (clusters && moveTogether(clusters)) to = tried;
      else from = tried + 1;
    }
    return from;
  }
}

/** The fast path for the last rule searched, with the shapes that it has learnt. */
let latest: { rule: BlockRule; quick: QuickEndings | null } | undefined;

/** Null where WebAssembly is blocked. */
export function quickEndingsUnder(rule: BlockRule): QuickEndings | null {
  if (!latest || !sameRule(latest.rule, rule)) {
    latest = { rule, quick: hostRunsWebAssembly() ? new QuickEndings(rule) : null };
  }
  return latest.quick;
}

/** The effort for a soup that the fast path leaves undecided. */
export const SLOW_EFFORT = 1 / 4;

/** What the engine remembers of other soups could tip a verdict, so it starts afresh. */
export function slowEnding(rule: BlockRule, soup: readonly SmallPoint[], effort: number): Ending {
  dropCache();
  return endingByFate(worldOfCells(rule, soup), effort);
}
