// What the kernel's clusters consist of, and whether they will ever meet.
import { DEAD } from '../cells/cell.ts';
import type { Cluster, SoupKernel } from '../engine/kernels/simd/soups.ts';
import { takeCensus } from '../fate/census/take-census.ts';
import { separate, type Separation } from '../fate/objects/separate.ts';
import { Budget, finished } from '../fate/work.ts';
import { leastSpelling, type ObjectCell } from '../formats/apgcode.ts';
import type { BlockRule } from '../rules/block/block.ts';
import type { World } from '../world/world.ts';
import { islandKeys } from './islands.ts';
import { countsOfRows, type ObjectCount } from './objects.ts';
import { worldOfCells } from './soup.ts';

/** Cells this far apart share a neighbour. */
const NEAR = 2;
/** Keeps the memory flat. */
const MOST_SHAPES = 2 ** 15;
/** In generations of one cell. */
const SEPARATING = 2 ** 23;

/** How many more watches like the last will pass before two clusters come near; Infinity if they never do. */
function watchesApart(a: Cluster, b: Cluster): number {
  let first = 1;
  let last = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    // They are near while least ≤ speed × watches ≤ most.
    const speed = axis ? b.dy - a.dy : b.dx - a.dx;
    const least = (axis ? a.top - b.bottom : a.left - b.right) - NEAR;
    const most = (axis ? a.bottom - b.top : a.right - b.left) + NEAR;
    if (speed === 0 && (least > 0 || most < 0)) return Infinity;
    if (speed === 0) continue;
    first = Math.max(first, Math.ceil((speed > 0 ? least : most) / speed));
    last = Math.min(last, Math.floor((speed > 0 ? most : least) / speed));
  }
  return first <= last ? first : Infinity;
}

export const sameVelocity = (a: Cluster, b: Cluster): boolean => a.dx === b.dx && a.dy === b.dy;

/** The same for the first of all the pairs. Clusters of one velocity repeat together, so they stay apart. */
export function watchesUntilMeeting(clusters: readonly Cluster[]): number {
  let soonest = Infinity;
  for (const ship of clusters) {
    if (ship.dx === 0 && ship.dy === 0) continue;
    for (const other of clusters) {
      if (!sameVelocity(ship, other)) soonest = Math.min(soonest, watchesApart(ship, other));
    }
  }
  return soonest;
}

/** Splits clusters into objects as `fateOf` does, each shape once. */
export class ClusterObjects {
  /** By the kernel's hash of a shape, by an island's key, and by a code that is the same for its symmetric images. */
  private readonly known = new Map<number | string, readonly ObjectCount[]>();
  private readonly rule: BlockRule;
  private readonly kernel: SoupKernel;

  constructor(rule: BlockRule, kernel: SoupKernel) {
    this.rule = rule;
    this.kernel = kernel;
  }

  /** `watched` is a multiple of the cluster's period. Null if it cannot be split within the budget. */
  of(cluster: Cluster, watched: number): readonly ObjectCount[] | null {
    return this.known.get(cluster.shape) ?? this.learn(cluster, watched);
  }

  /** Most new shapes are common objects that lie close together, or a known shape turned round. */
  private learn(cluster: Cluster, watched: number): readonly ObjectCount[] | null {
    const { known } = this;
    if (known.size >= MOST_SHAPES) known.clear();
    const envelope = this.kernel.envelopeOf(cluster);
    const islands = islandKeys(envelope);
    const areKnown = islands.length > 0 && islands.every((island) => known.has(island));
    const objects = areKnown
      ? islands.flatMap((island) => known.get(island)!)
      : this.learnWhole(envelope, cluster, watched);
    if (!objects) return null;
    if (islands.length === 1) known.set(islands[0]!, objects);
    known.set(cluster.shape, objects);
    return objects;
  }

  private learnWhole(
    envelope: readonly ObjectCell[],
    cluster: Cluster,
    watched: number,
  ): readonly ObjectCount[] | null {
    const cells = envelope.filter(({ state }) => state !== DEAD);
    const key = leastSpelling([cells], this.rule);
    const objects = this.known.get(key) ?? this.split(worldOfCells(this.rule, cells), cluster, watched);
    if (objects) this.known.set(key, objects);
    return objects;
  }

  private split(world: World, cluster: Cluster, watched: number): ObjectCount[] | null {
    // A glider in a loop looks free until it meets the next reflector.
    const keepPace = ({ objects }: Separation) =>
      objects.every(
        ({ period, dx, dy }) => dx * watched === cluster.dx * period && dy * watched === cluster.dy * period,
      );
    const separation = finished(separate(world, new Budget(SEPARATING), 4 * watched + 16, keepPace));
    return separation && countsOfRows(finished(takeCensus(separation, false)).rows);
  }
}
