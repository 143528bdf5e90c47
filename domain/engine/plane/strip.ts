// An endless strip runs on the board kernels, in windows that reach as far past its cells as they can spread.
import { greater, lesser } from '../../cells/arithmetic.ts';
import type { Rect } from '../../cells/geometry.ts';
import { clipped } from '../../cells/tree/clip.ts';
import { overlaid } from '../../cells/tree/combine.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { emptyTree, sameTree, type Quadtree } from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { behaviourOf } from '../../rules/rule.ts';
import { stripArea, stripOf } from '../../world/edges/strip.ts';
import { population, treeOf, worldOfTree, type FiniteWorld, type PlaneWorld } from '../../world/world.ts';
import { advanceBoard, continuedSearch, traceBoard, type CycleSearch } from '../boards/board.ts';
import type { KeepGoing } from '../kernels/kernel.ts';

/** How far cells may spread before the windows are laid out again. */
const SPREAD = 128;
const LONGEST_STRETCH = 8192n;

/** Along the endless axis, from the first cell up to but without the last. */
type Stretch = readonly [from: bigint, to: bigint];

const runsAlongX = ({ topology }: PlaneWorld) => stripOf(topology)!.width === 0;
const widened = ([from, to]: Stretch, margin: bigint): Stretch => [from - margin, to + margin];
const marginFor = ({ rule }: PlaneWorld, generations: number) =>
  BigInt(generations * behaviourOf(rule).reach);
const batchFor = ({ rule }: PlaneWorld) => Math.ceil(SPREAD / behaviourOf(rule).reach);

function areaOf(world: PlaneWorld, [from, to]: Stretch): Rect {
  const area = stripArea(stripOf(world.topology)!);
  return runsAlongX(world) ? { ...area, x: from, width: to - from } : { ...area, y: from, height: to - from };
}

function occupiedStretch(world: PlaneWorld, tree = world.tree): Stretch | null {
  const box = treeBounds(tree);
  return box && (runsAlongX(world) ? [box.x, box.x + box.width] : [box.y, box.y + box.height]);
}

/**
 * Runs a stretch as a board of its own. The strip has no edges where that board ends, so the caller must leave a
 * margin.
 */
function runWindow(
  world: PlaneWorld,
  [from, to]: Stretch,
  run: (board: FiniteWorld) => FiniteWorld,
): Quadtree {
  // Triangles keep their direction only if the window's length, and x + y of its corner, are even.
  const corner = areaOf(world, [from, to]);
  const start = from - ((corner.x + corner.y) & 1n);
  const end = to + ((to - start) & 1n);
  const { x, y, width, height } = areaOf(world, [start, end]);
  const kind = stripOf(world.topology)!.wraps ? 'torus' : 'walls';
  const cells = translated(world.tree, { x: -x, y: -y });
  const board = worldOfTree(world.rule, { kind, width: Number(width), height: Number(height) }, cells);
  return translated(treeOf(run(board as FiniteWorld)), { x, y });
}

/** The cells that will lie in a stretch. A long one is halved, so the gaps between distant objects cost nothing. */
function cellsLater(world: PlaneWorld, wanted: Stretch, generations: number): Quadtree {
  const margin = marginFor(world, generations);
  const near = { ...world, tree: clipped(world.tree, areaOf(world, widened(wanted, margin))) };
  const occupied = occupiedStretch(near);
  if (!occupied) return emptyTree(world.tree.depth);
  const from = greater(wanted[0], occupied[0] - margin);
  const to = lesser(wanted[1], occupied[1] + margin);
  if (to - from > LONGEST_STRETCH) {
    const middle = (from + to) / 2n;
    return overlaid(
      cellsLater(near, [from, middle], generations),
      cellsLater(near, [middle, to], generations),
    );
  }
  const run = (board: FiniteWorld) => advanceBoard(board, BigInt(generations), () => true);
  return clipped(runWindow(near, widened([from, to], margin), run), areaOf(world, [from, to]));
}

function stepped(world: PlaneWorld, generations: number): PlaneWorld {
  const occupied = occupiedStretch(world);
  const tree = occupied
    ? cellsLater(world, widened(occupied, marginFor(world, generations)), generations)
    : world.tree;
  return { ...world, tree, generation: world.generation + BigInt(generations) };
}

/** If `world` is `mark` moved along the strip, skips every whole period that fits before `goal`. */
function skippingPeriods(mark: PlaneWorld, world: PlaneWorld, goal: bigint): PlaneWorld {
  const [before = 0n, beforeEnd = 0n] = occupiedStretch(mark) ?? [];
  const [now = 0n, nowEnd = 0n] = occupiedStretch(world) ?? [];
  const moved = (tree: Quadtree, cells: bigint) =>
    translated(tree, runsAlongX(world) ? { x: cells, y: 0n } : { x: 0n, y: cells });
  const shift = now - before;
  // An odd shift would turn triangles over. Twice the period has an even one, and is found later.
  if (shift % 2n !== 0n || nowEnd - beforeEnd !== shift) return world;
  if (!sameTree(moved(mark.tree, shift), world.tree)) return world;
  const period = world.generation - mark.generation;
  const periods = (goal - world.generation) / period;
  return {
    ...world,
    tree: moved(world.tree, shift * periods),
    generation: world.generation + period * periods,
  };
}

/** By the world that an unfinished run reached. */
const searches = new WeakMap<PlaneWorld, CycleSearch<PlaneWorld>>();

export function advanceStrip(start: PlaneWorld, generations: bigint, keepGoing: KeepGoing): PlaneWorld {
  const goal = start.generation + generations;
  const batch = batchFor(start);
  let search = searches.get(start) ?? { mark: start, span: batch, sinceMark: 0 };
  let world = start;
  do {
    world = stepped(world, Number(lesser(BigInt(batch), goal - world.generation)));
    if (world.generation === goal) return world;
    world = skippingPeriods(search.mark, world, goal);
    search = continuedSearch(search, batch, () => world);
  } while (world.generation < goal && keepGoing(world.generation - start.generation));
  searches.set(world, search);
  return world;
}

export function traceStrip(start: PlaneWorld, populations: Float64Array): PlaneWorld {
  let world = start;
  for (let done = 0; done < populations.length; done = Number(world.generation - start.generation)) {
    const occupied = occupiedStretch(world) ?? [0n, 0n];
    if (occupied[1] - occupied[0] > LONGEST_STRETCH) {
      world = stepped(world, 1);
      populations[done] = Number(population(world));
      continue;
    }
    const batch = populations.subarray(done, done + batchFor(world));
    const tree = runWindow(world, widened(occupied, marginFor(world, batch.length)), (board) =>
      traceBoard(board, batch, new Uint32Array(batch.length)),
    );
    world = { ...world, tree, generation: world.generation + BigInt(batch.length) };
  }
  return world;
}
