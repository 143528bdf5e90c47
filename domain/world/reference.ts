// The definition of a generation, for every rule and every edge. All faster paths are tested against it.
import { DEAD, type Cell, type CellState } from '../cells/cell.ts';
import { point, type Point } from '../cells/geometry.ts';
import { emptyGrid, gridState, writeState, type Grid } from '../cells/grid.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { treeCells } from '../cells/tree/walk.ts';
import { behaviourOf, type Rule } from '../rules/rule.ts';
import { acrossEdges, type Topology } from './topology.ts';
import { isPlane, neighbourPositions, rulesInTurn, type World } from './world.ts';

export function nextGrid(rule: Rule, topology: Topology, grid: Grid): Grid {
  const { width, height, depth } = grid;
  const { next, neighbours } = behaviourOf(rule);
  const offsetsByParity = [neighbours(false), neighbours(true)];
  const stateAt = (x: number, y: number) => {
    if (x >= 0 && y >= 0 && x < width && y < height) return gridState(grid, x, y);
    const cell = acrossEdges(topology, point(x, y));
    return cell ? gridState(grid, Number(cell.x), Number(cell.y)) : DEAD;
  };
  const result = emptyGrid(width, height, depth);
  const states: CellState[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const offsets = offsetsByParity[(x + y) & 1]!;
      for (let i = 0; i < offsets.length; i++) states[i] = stateAt(x + offsets[i]![0], y + offsets[i]![1]);
      writeState(result, x, y, next(stateAt(x, y), states));
    }
  }
  return result;
}

function nextTree(rule: Rule, topology: Topology, tree: Quadtree): Quadtree {
  const { next, reach } = behaviourOf(rule);
  const key = ({ x, y }: Point) => `${x},${y}`;
  const cells = new Map(Array.from(treeCells(tree), (cell) => [key(cell), cell]));
  const stateAt = (at: Point) => {
    const cell = acrossEdges(topology, at);
    return (cell && cells.get(key(cell))?.state) ?? DEAD;
  };

  // Empty space stays empty, so nothing can happen out of the pattern's reach.
  const inReach = new Map<string, Point>();
  for (const { x, y } of cells.values()) {
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const at = acrossEdges(topology, { x: x + BigInt(dx), y: y + BigInt(dy) });
        if (at) inReach.set(key(at), at);
      }
    }
  }
  const stepped: Cell[] = Array.from(inReach.values(), (at) => ({
    ...at,
    state: next(stateAt(at), neighbourPositions(rule, at).map(stateAt)),
  }));
  return treeFromCells(stepped, tree.depth);
}

/** One generation, cell by cell. */
export function referenceStep<W extends World>(world: W): W {
  const rules = rulesInTurn(world);
  const rule = rules[Number(world.generation % BigInt(rules.length))]!;
  const cells = isPlane(world)
    ? { tree: nextTree(rule, world.topology, world.tree) }
    : { grid: nextGrid(rule, world.topology, world.grid) };
  return { ...world, ...cells, generation: world.generation + 1n };
}
