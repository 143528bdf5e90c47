import { treeFromCells } from '../cells/tree/convert.ts';
import { DEAD, NEIGHBOUR_OFFSETS, type Cell } from '../cells/cell.ts';
import type { Point } from '../cells/geometry.ts';
import { emptyGrid, gridState, writeState } from '../cells/grid.ts';
import { nextState } from '../rules/rule.ts';
import { isPlane, liveCells, type FiniteWorld, type PlaneWorld, type World } from './world.ts';

function stepBoard(world: FiniteWorld): FiniteWorld {
  const { width, height, depth } = world.grid;
  const stateAt = (x: number, y: number) => {
    if (world.topology.kind === 'torus')
      return gridState(world.grid, (x + width) % width, (y + height) % height);
    return x < 0 || y < 0 || x >= width || y >= height ? DEAD : gridState(world.grid, x, y);
  };
  const grid = emptyGrid(width, height, depth);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const neighbours = NEIGHBOUR_OFFSETS.map((offset) => stateAt(x + offset[0], y + offset[1]));
      writeState(grid, x, y, nextState(world.rule, stateAt(x, y), neighbours));
    }
  }
  return { ...world, grid, generation: world.generation + 1n };
}

function stepPlane(world: PlaneWorld): PlaneWorld {
  const key = ({ x, y }: Point) => `${x},${y}`;
  const around = ({ x, y }: Point) =>
    NEIGHBOUR_OFFSETS.map(([dx, dy]) => ({ x: x + BigInt(dx), y: y + BigInt(dy) }));
  const cells = new Map(Array.from(liveCells(world), (cell) => [key(cell), cell]));
  const stateAt = (at: Point) => cells.get(key(at))?.state ?? DEAD;

  // Without B0, nothing can happen further than one cell from the pattern.
  const reachable = new Map(
    [...cells.values()].flatMap((cell) => [cell, ...around(cell)]).map((at) => [key(at), at]),
  );
  const next: Cell[] = Array.from(reachable.values(), (at) => ({
    ...at,
    state: nextState(world.rule, stateAt(at), around(at).map(stateAt)),
  }));
  return { ...world, tree: treeFromCells(next, world.tree.depth), generation: world.generation + 1n };
}

/** One generation, cell by cell. This is the definition that every faster path is tested against. */
export const referenceStep = (world: World): World => (isPlane(world) ? stepPlane(world) : stepBoard(world));
