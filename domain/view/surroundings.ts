import type { CellState } from '../cells/cell.ts';
import { contains, isOddCell, type Point } from '../cells/geometry.ts';
import { behaviourOf } from '../rules/rule.ts';
import { boardArea, cellAt, cellsOf, type World } from '../world/world.ts';
import { rasterise } from './raster.ts';

/** The states of a cell's neighbours, in its rule's order. They are read as one picture, as there can be a million. */
export function neighbourStates(world: World, at: Point): CellState[] {
  const { reach, neighbours } = behaviourOf(world.rule);
  const side = 2 * reach + 1;
  const corner = { x: at.x - BigInt(reach), y: at.y - BigInt(reach) };
  const states = rasterise(cellsOf(world), { ...corner, columns: side, rows: side, shrink: 0 });
  const board = boardArea(world);
  const { kind, surface } = world.topology;
  const hasJoins = kind === 'torus' || surface !== undefined;
  return neighbours(isOddCell(at)).map(([dx, dy]) => {
    const state = states[(dy + reach) * side + dx + reach]!;
    if (state || !hasJoins) return state;
    const place = { x: at.x + BigInt(dx), y: at.y + BigInt(dy) };
    return board && contains(board, place) ? state : cellAt(world, place.x, place.y).state;
  });
}
