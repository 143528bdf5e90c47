// What the kernel's clusters consist of, and whether they will ever meet.
import { DEAD } from '../cells/cell.ts';
import type { Cluster, SoupKernel } from '../engine/kernels/simd/soups.ts';
import { takeCensus } from '../fate/census/take-census.ts';
import { islandsOf } from '../fate/objects/parts.ts';
import { separate, type Separation } from '../fate/objects/separate.ts';
import { inReadingOrder } from '../fate/objects/tracked-cells.ts';
import { meetingTime } from '../fate/objects/trajectory.ts';
import { Budget, finished } from '../fate/work.ts';
import { leastSpelling, type ObjectCell } from '../formats/apgcode.ts';
import type { BlockRule } from '../rules/block/block.ts';
import type { World } from '../world/world.ts';
import { countsOfRows, type ObjectCount } from './objects.ts';
import { worldOfCells } from './soup.ts';

/** Cells this far apart share a neighbour. */
const NEAR = 2;
/** Keeps the memory flat. */
const MOST_SHAPES = 2 ** 15;
/** In cells. Larger envelopes are rare, and their keys would be long. */
const LARGEST_WITH_KEYS = 256;
/** In generations of one cell. */
const SEPARATING = 2 ** 23;

export const sameVelocity = (a: Cluster, b: Cluster): boolean => a.dx === b.dx && a.dy === b.dy;

/**
 * How many more watches like the last will pass before any two clusters come near; Infinity if none ever do.
 * Clusters of one velocity repeat together, so they stay apart.
 */
export function watchesUntilMeeting(clusters: readonly Cluster[]): number {
  let soonest = Infinity;
  for (const ship of clusters) {
    if (ship.dx === 0 && ship.dy === 0) continue;
    for (const other of clusters) {
      if (!sameVelocity(ship, other)) soonest = Math.min(soonest, meetingTime(ship, other, NEAR, 1));
    }
  }
  return soonest;
}

/**
 * A key for each island of a cluster's envelope: its cells and their first states. An island with the key of a cluster
 * that was seen alone runs just as that one did. To differ it would have to be kept from a birth between the islands,
 * and it has no birth outside its envelope.
 */
function islandKeys(envelope: readonly ObjectCell[]): string[] {
  if (envelope.length > LARGEST_WITH_KEYS) return [];
  return islandsOf(inReadingOrder([...envelope]), 1).map((island) => {
    const corner = island[0]!;
    return island.map(({ x, y, state }) => `${x - corner.x},${y - corner.y},${state}`).join(' ');
  });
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
