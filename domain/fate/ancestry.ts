// Where an object of the ash came from: when it formed, and which cells led to it.
import { floorModulo, greater, lesser } from '../cells/arithmetic.ts';
import { ALIVE, DEAD, type Cell } from '../cells/cell.ts';
import { point, union, type Point, type Rect } from '../cells/geometry.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import { treeCells } from '../cells/tree/walk.ts';
import { advance } from '../engine/advance.ts';
import { copyArea } from '../world/areas.ts';
import { cellAt, neighbourPositions, neighboursOf, type World } from '../world/world.ts';
import { placesOf } from './census/census.ts';
import type { Trajectory } from './objects/trajectory.ts';
import { advanced } from './search.ts';
import { withoutMarkings } from './unmarked.ts';
import type { Work } from './work.ts';

export interface Origin {
  /** The first generation in which the object is whole and nothing touches it. */
  readonly formed: bigint;
  /** The generation of the first of the `ancestors`. */
  readonly from: bigint;
  /** For each generation, the cells that the object descends from. The last is the object as it has formed. */
  readonly ancestors: readonly Quadtree[];
  /** Where it formed, and the box round all its ancestors. */
  readonly place: Rect;
  readonly scene: Rect;
}

/** Descent is followed back this far. Further back, nearly everything in a soup is an ancestor of everything. */
const GENERATIONS_TRACED = 48n;
/** An object that is whole again within this many generations was only disturbed, as an eater is by a glider. */
const MENDING = 16n;
/** A stretch of the run is looked at in this many places, and then so is the piece in which the object formed. */
const SAMPLES = 32n;

const isLive = ({ state }: Cell) => state !== DEAD;

/** The cells themselves and all that they see, each once. */
function around(world: World, cells: readonly Point[]): Cell[] {
  const all = cells.flatMap(({ x, y }) => [cellAt(world, x, y), ...neighboursOf(world, x, y)]);
  return [...new Map(all.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
}

function cellsIn(world: World, area: Rect): Cell[] {
  return [...treeCells(translated(copyArea(world, area), area))];
}

/** Gives the object's cells in any world of the run, or null if it is not there, whole and by itself. */
function finderOf(settled: World, trajectory: Trajectory): (world: World) => Cell[] | null {
  const { period, dx, dy } = trajectory;
  const moved = ({ x, y }: Point, turns: bigint) => point(x + turns * BigInt(dx), y + turns * BigInt(dy));
  const holds = (world: World, { x, y }: Point, state: number) => cellAt(world, x, y).state === state;

  const phases = new Map<number, { cells: Cell[]; border: Point[] }>();
  function phaseAt(phase: number) {
    const world = advance(settled, phase);
    const later = advance(world, period);
    // Whatever else reaches into its box does not keep its place a period later.
    const cells = placesOf({ trajectories: [trajectory] }, world.generation, world.topology)
      .flatMap((area) => cellsIn(world, area))
      .filter((cell) => holds(later, moved(cell, 1n), cell.state));
    const border = cells
      .flatMap((cell) => neighbourPositions(world.rule, cell))
      .filter((at) => holds(world, at, DEAD));
    return { cells, border };
  }

  return (world) => {
    const elapsed = world.generation - settled.generation;
    const phase = floorModulo(elapsed, period);
    const turns = (elapsed - BigInt(phase)) / BigInt(period);
    if (!phases.has(phase)) phases.set(phase, phaseAt(phase));
    const { cells, border } = phases.get(phase)!;
    const isThere =
      cells.every((cell) => holds(world, moved(cell, turns), cell.state)) &&
      border.every((at) => holds(world, moved(at, turns), DEAD));
    return isThere ? cells.map((cell) => moved(cell, turns)).map(({ x, y }) => cellAt(world, x, y)) : null;
  };
}

/** The worlds from one to a later generation, `stride` apart, without the last. */
function* sampled(from: World, until: bigint, stride = 1n): Work<World[]> {
  const worlds: World[] = [];
  for (let generation = from.generation; generation < until; generation += stride)
    worlds.push(worlds.length > 0 ? yield* advanced(worlds.at(-1)!, stride) : from);
  return worlds;
}

/** The generation from which `isThere` holds up to `until`, at which it does. A brief absence may be passed over. */
function* thereSince(from: World, until: bigint, isThere: (world: World) => unknown): Work<bigint> {
  const stride = (until - from.generation) / SAMPLES + 1n;
  const absent = (yield* sampled(from, until, stride)).findLast((world) => !isThere(world));
  if (!absent) return from.generation;
  const next = lesser(absent.generation + stride, until);
  return stride === 1n ? next : yield* thereSince(absent, next, isThere);
}

/**
 * How one object of a census came to be. `settling` is the census's generation. A cell descends from itself and its
 * neighbours in the generation before, if they were alive.
 */
export function* originOf(board: World, settling: bigint, trajectory: Trajectory): Work<Origin> {
  const start = withoutMarkings(board);
  const worldAt = (generation: bigint) => advanced(start, greater(generation - start.generation, 0n));
  const settled = yield* worldAt(settling);
  const find = finderOf(settled, trajectory);

  let formed = settled.generation;
  let before: World[];
  for (;;) {
    formed = yield* thereSince(start, formed, find);
    before = yield* sampled(yield* worldAt(formed - GENERATIONS_TRACED), formed);
    const earlier = before.find((world) => world.generation >= formed - MENDING && find(world));
    if (!earlier) break;
    formed = earlier.generation;
  }

  const descent = [find(yield* worldAt(formed))!];
  for (const world of before.toReversed()) {
    descent.unshift(around(world, descent[0]!).filter(isLive));
    yield;
  }
  const ancestors = descent.map((cells) => treeFromCells(cells.map((cell) => ({ ...cell, state: ALIVE }))));
  const boxes = ancestors.flatMap((tree) => treeBounds(tree) ?? []);
  return {
    formed,
    from: formed - BigInt(before.length),
    ancestors,
    place: boxes.at(-1)!,
    scene: boxes.reduce(union),
  };
}
