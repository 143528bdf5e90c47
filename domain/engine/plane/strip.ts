// An endless strip runs on the board kernels, in windows that reach as far past its cells as they can spread.
import { lesser } from '../../cells/arithmetic.ts';
import {
  difference,
  encloses,
  isOddCell,
  movedRect,
  ORIGIN,
  type Point,
  type Rect,
} from '../../cells/geometry.ts';
import { clipped } from '../../cells/tree/clip.ts';
import { overlaid } from '../../cells/tree/combine.ts';
import { treeFromGrid } from '../../cells/tree/convert.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { emptyTree, sameTree, type Quadtree } from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { behaviourOf } from '../../rules/rule.ts';
import { stripArea, stripOf } from '../../world/edges/strip.ts';
import type { FiniteTopology } from '../../world/topology.ts';
import { occupiedBox, worldOfTree, type FiniteWorld, type PlaneWorld } from '../../world/world.ts';
import { advanceBoard, continuedSearch, traceBoard, type CycleSearch } from '../boards/board.ts';
import type { KeepGoing } from '../kernels/kernel.ts';

/** How far cells may spread before the windows are laid out again. */
const SPREAD = 128;
const LONGEST_STRETCH = 8192n;
/** In cells. A smaller window costs more to cut out than to run. */
const LARGE_WINDOW = 2 ** 18;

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

function occupiedStretch(world: PlaneWorld): Stretch | null {
  const box = treeBounds(world.tree);
  return box && (runsAlongX(world) ? [box.x, box.x + box.width] : [box.y, box.y + box.height]);
}

const within = (world: PlaneWorld, stretch: Stretch): PlaneWorld => ({
  ...world,
  tree: clipped(world.tree, areaOf(world, stretch)),
});

/** Some of a strip's cells, and a board that is too long for them to reach its ends. */
interface Window {
  readonly cells: Quadtree;
  readonly corner: Point;
  readonly topology: FiniteTopology;
  /** Where its cells come out as they would on the whole strip. Null for the overlap of two other windows. */
  readonly kept: Stretch | null;
}

function windowOver(world: PlaneWorld, [from, to]: Stretch, kept: Stretch | null): Window {
  // Triangles keep their direction only if the window's length, and x + y of its corner, are even.
  const start = isOddCell(areaOf(world, [from, to])) ? from - 1n : from;
  const end = to + ((to - start) & 1n);
  const { x, y, width, height } = areaOf(world, [start, end]);
  const kind = stripOf(world.topology)!.wraps ? 'torus' : 'walls';
  const topology = { kind, width: Number(width), height: Number(height) } as const;
  return { cells: world.tree, corner: { x, y }, topology, kept };
}

/**
 * A long stretch is halved, and so is a large one with a gap in the middle, so the gaps between distant objects cost
 * nothing. The halves overlap by a margin. Each goes wrong beyond the middle just as the overlap does on its own, so
 * the strip's population is theirs less that of the overlap.
 */
function windowsOf(world: PlaneWorld, margin: bigint, wanted?: Stretch): Window[] {
  const occupied = occupiedStretch(world);
  if (!occupied) return [];
  const [from, to] = occupied;
  const reached = widened(occupied, margin);
  const kept = wanted ?? reached;
  const whole = windowOver(world, reached, kept);
  const isLong = to - from > LONGEST_STRETCH;
  const isLarge = to - from > 4n * margin && whole.topology.width * whole.topology.height > LARGE_WINDOW;
  if (!isLong && !isLarge) return [whole];
  const middle = (from + to) / 2n;
  const overlap = within(world, widened([middle, middle], margin));
  const overlaps = overlap.tree.root !== 0;
  if (!isLong && overlaps) return [whole];
  return [
    ...windowsOf(within(world, [from, middle + margin]), margin, [kept[0], middle]),
    ...windowsOf(within(world, [middle - margin, to]), margin, [middle, kept[1]]),
    ...(overlaps ? [windowOver(overlap, widened([middle, middle], 2n * margin), null)] : []),
  ];
}

/** The boards on which a strip is run for its next so many generations, or for one batch if that is shorter. */
export function boardsOfStrip(world: PlaneWorld, generations: number) {
  const batch = Math.min(generations, batchFor(world));
  return { batch, topologies: windowsOf(world, marginFor(world, batch)).map(({ topology }) => topology) };
}

/** Runs each window as a board of its own, and joins what is kept of them. */
function inWindows(
  world: PlaneWorld,
  generations: number,
  run: (board: FiniteWorld, isOverlap: boolean) => FiniteWorld,
): PlaneWorld {
  let tree = emptyTree(world.tree.depth);
  for (const { cells, corner, topology, kept } of windowsOf(world, marginFor(world, generations))) {
    const board = worldOfTree(world.rule, topology, translated(cells, difference(ORIGIN, corner)));
    const later = run(board as FiniteWorld, !kept);
    const box = kept && occupiedBox(later);
    if (!box) continue;
    const area = areaOf(world, kept);
    const own = translated(treeFromGrid(later.grid, box), corner);
    tree = overlaid(tree, encloses(area, movedRect(box, corner)) ? own : clipped(own, area));
  }
  return { ...world, tree, generation: world.generation + BigInt(generations) };
}

const stepped = (world: PlaneWorld, generations: number): PlaneWorld =>
  inWindows(world, generations, (board) => advanceBoard(board, BigInt(generations), () => true));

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
  for (let done = 0; done < populations.length; done += batchFor(start)) {
    const batch = populations.subarray(done, done + batchFor(start)).fill(0);
    const own = new Float64Array(batch.length);
    world = inWindows(world, batch.length, (board, isOverlap) => {
      const later = traceBoard(board, own, new Uint32Array(batch.length));
      for (let i = 0; i < batch.length; i++) batch[i]! += isOverlap ? -own[i]! : own[i]!;
      return later;
    });
  }
  return world;
}
