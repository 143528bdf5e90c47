// Gathers the objects of a settled pattern into a few bodies, and finds a generation from which these stay apart.
import { intersection, padded, point, union } from '../../cells/geometry.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import type { PlaneWorld } from '../../world/world.ts';
import { commonPeriod, moves } from '../cycle.ts';
import { groupBy, Parts } from '../objects/parts.ts';
import { cellsAt, type LifeObject, type Separation } from '../objects/separate.ts';
import { byVelocity, firstEncounter, type Trajectory } from '../objects/trajectory.ts';
import type { Search } from '../search.ts';
import type { Work } from '../work.ts';
import { lightCone, provesEscape } from './check.ts';
import type { Body } from './proof.ts';

/** Objects of one velocity make one body if they line up this soon. Otherwise only neighbours do. */
const SHORT_PERIOD = 240;
/** Every body is run through its period, and compared with every other. */
const LONGEST_PERIOD = 2 ** 14;
const MOST_BODIES = 2048;
const MOST_DOUBLINGS = 400;

const areaOf = (group: readonly LifeObject[]) => group.map(({ area }) => area).reduce(union);

/** Joins groups until no two have boxes within `gap` of each other. */
function neighbourhoods(groups: LifeObject[][], gap: bigint): LifeObject[][] {
  const areas = groups.map(areaOf);
  const parts = new Parts(groups.length);
  areas.forEach((area, i) => {
    const near = padded(area, gap);
    for (let earlier = 0; earlier < i; earlier++)
      if (intersection(near, areas[earlier]!)) parts.join(earlier, i);
  });
  if (parts.joins === 0) return groups;
  const joined = groupBy(groups, (_, i) => parts.root(i)).map((members) => members.flat());
  return neighbourhoods(joined, gap);
}

/** The group as one object, with room for the way that the checker rounds its path. */
function trajectoryOf(group: readonly LifeObject[]): Trajectory {
  const period = commonPeriod(group);
  const first = group[0]!;
  const [dx, dy] = [first.dx * (period / first.period), first.dy * (period / first.period)];
  const room = BigInt(2 * Math.max(Math.abs(dx), Math.abs(dy)) + 2);
  return { area: padded(areaOf(group), room), period, dx, dy };
}

/** A generation from which no two of these meet, if one comes. */
function clearFrom(trajectories: readonly Trajectory[], from: bigint, reach: number): bigint | null {
  const moving = trajectories.filter(moves);
  for (let doubling = 0n; doubling < MOST_DOUBLINGS; doubling++) {
    const generation = from + 16n * ((1n << doubling) - 1n);
    const meets = (a: Trajectory) =>
      trajectories.some((b) => a !== b && firstEncounter(a, b, generation, reach) !== null);
    if (!moving.some(meets)) return generation;
  }
  return null;
}

/** Whether it can be proved that these objects, which `world` consists of, go on as they are for ever. */
export function* proveEscape(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  separation: Separation,
): Work<boolean> {
  const reach = lightCone(world, 1);
  const groups = byVelocity(separation.objects).flatMap((group) => {
    if (commonPeriod(group) <= SHORT_PERIOD || group.length > 4 * MOST_BODIES) return [group];
    const singles = group.map((object) => [object]);
    return moves(group[0]!) ? [group] : neighbourhoods(singles, 2n * reach);
  });
  if (groups.length > MOST_BODIES || groups.some((group) => commonPeriod(group) > LONGEST_PERIOD))
    return false;
  const trajectories = groups.map(trajectoryOf);
  const generation = clearFrom(trajectories, world.generation, Number(reach));
  const clear = generation !== null && (yield* search.jump(world, generation - world.generation));
  if (!clear) return false;
  search.recordReached(clear);
  const bodies = groups.map((objects, i): Body => {
    const { period, dx, dy } = trajectories[i]!;
    const cells = treeFromCells(cellsAt({ ...separation, objects }, generation), world.tree.depth);
    return { cells, period, move: point(dx, dy) };
  });
  return yield* provesEscape(clear, { bodies });
}
