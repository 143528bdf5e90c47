import { paintTree, treeFromGrid } from '../cells/tree/convert.ts';
import { treeBounds, treePopulation } from '../cells/tree/measure.ts';
import { treeCells } from '../cells/tree/walk.ts';
import { emptyTree, sameTree, treeState, type Quadtree } from '../cells/tree/quadtree.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { DEAD, depthFor, NEIGHBOUR_OFFSETS, type Cell } from '../cells/cell.ts';
import { point, rect, type Rect } from '../cells/geometry.ts';
import { emptyGrid, gridBounds, gridPopulation, gridState, sameGrid, type Grid } from '../cells/grid.ts';
import { bornFromNothing, type Rule } from '../rules/rule.ts';
import { knownSurvey } from '../cells/survey.ts';
import { acrossEdges, finiteTopology, PLANE, type FiniteTopology, type Topology } from './topology.ts';

export interface FiniteWorld {
  readonly rule: Rule;
  readonly topology: FiniteTopology;
  readonly generation: bigint;
  /** @internal */
  readonly grid: Grid;
}

export interface PlaneWorld {
  readonly rule: Rule;
  readonly topology: typeof PLANE;
  readonly generation: bigint;
  /** @internal */
  readonly tree: Quadtree;
}

/** A rule, a topology, a generation and cells. It is plain data and never changes: operations return new ones. */
export type World = FiniteWorld | PlaneWorld;

export const isPlane = (world: World): world is PlaneWorld => world.topology.kind === 'plane';

/** A world at generation 0. The tree's depth must suit the rule; on a finite board, cells off it are left out. */
export function worldOfTree(rule: Rule, topology: Topology, tree: Quadtree): World {
  if (topology.kind !== 'plane') {
    const checked = finiteTopology(topology.kind, topology.width, topology.height);
    const grid = paintTree(emptyGrid(checked.width, checked.height, tree.depth), tree);
    return { rule, topology: checked, generation: 0n, grid };
  }
  if (bornFromNothing(rule)) {
    refuse(
      msg(
        'The rule {rule} has B0, which would fill the infinite plane at once. Run it on a torus or within walls.',
        {
          rule: rule.notation,
        },
      ),
    );
  }
  return { rule, topology: PLANE, generation: 0n, tree };
}

/**
 * An empty world at generation 0.
 * @example emptyWorld(LIFE, { kind: 'torus', width: 40, height: 40 })
 */
export const emptyWorld = (rule: Rule, topology: Topology): World =>
  worldOfTree(rule, topology, emptyTree(depthFor(rule.states)));

/** The cells of any world as a tree, at the same coordinates. */
export const treeOf = (world: World): Quadtree => (isPlane(world) ? world.tree : treeFromGrid(world.grid));

/** A finite board's own rectangle; null on the plane. */
export const boardArea = ({ topology }: Pick<World, 'topology'>): Rect | null =>
  topology.kind === 'plane' ? null : rect(0, 0, topology.width, topology.height);

export const cellsOf = (world: World): Grid | Quadtree => (isPlane(world) ? world.tree : world.grid);

/** Cells never change, so a measure of them can be kept for as long as they are. */
function remembered<T>(ofGrid: (grid: Grid) => T, ofTree: (tree: Quadtree) => T): (world: World) => T {
  const known = new WeakMap<Grid | Quadtree, T>();
  return (world) => {
    const cells = cellsOf(world);
    if (!known.has(cells)) known.set(cells, isPlane(world) ? ofTree(world.tree) : ofGrid(world.grid));
    return known.get(cells)!;
  };
}

/** How many cells are not dead. */
export const population: (world: World) => bigint = remembered(
  (grid) => {
    const survey = knownSurvey(grid);
    if (!survey) return BigInt(gridPopulation(grid));
    let sum = 0;
    for (let i = 0; i < survey.length; i++) sum += survey[i]!;
    return BigInt(sum);
  },
  (tree) => treePopulation(tree, knownSurvey(tree)),
);

/** The smallest rectangle round the cells that are not dead; null when there are none. */
export const boundingBox: (world: World) => Rect | null = remembered(gridBounds, treeBounds);

/** The cell at a position. Positions wrap round a torus, and everything beyond a wall is dead. */
export function cellAt(world: World, x: number | bigint, y: number | bigint): Cell {
  const asked = point(x, y);
  const at = acrossEdges(world.topology, asked);
  if (!at) return { ...asked, state: DEAD };
  const state = isPlane(world)
    ? treeState(world.tree, at)
    : gridState(world.grid, Number(at.x), Number(at.y));
  return { ...at, state };
}

/** A cell's eight neighbours, clockwise from north. */
export const neighboursOf = (world: World, x: number | bigint, y: number | bigint): Cell[] =>
  NEIGHBOUR_OFFSETS.map(([dx, dy]) => cellAt(world, BigInt(x) + BigInt(dx), BigInt(y) + BigInt(dy)));

/** The cells that are not dead, one at a time and in no promised order. */
export const liveCells = (world: World): Iterable<Cell> => treeCells(treeOf(world));

/** Whether two worlds hold the same cells at the same positions, whatever their generations. */
export function sameCells(a: World, b: World): boolean {
  return isPlane(a) || isPlane(b) ? sameTree(treeOf(a), treeOf(b)) : sameGrid(a.grid, b.grid);
}

/** The memory that a world's cells take, in bytes. */
export const sizeInBytes = (world: World): number =>
  isPlane(world)
    ? world.tree.branches.byteLength + world.tree.leaves.byteLength
    : world.grid.words.byteLength;
