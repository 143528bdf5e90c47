import { encloses, intersection, ORIGIN, type Point } from '../cells/geometry.ts';
import { translated } from '../cells/tree/transform.ts';
import { copyArea } from './areas.ts';
import { shiftOntoStrip, stripOf } from './edges/strip.ts';
import { withTopology } from './edit.ts';
import type { Topology } from './topology.ts';
import { boardArea, checkBoardSize, occupiedBox, worldOfTree, type World } from './world.ts';

/** How far `resizedWorld` moves the cells. */
export function shiftOnto(world: World, topology: Topology): Point {
  const [board, strip, bounds] = [boardArea({ topology }), stripOf(topology), occupiedBox(world)];
  if (strip && bounds) return shiftOntoStrip(strip, bounds);
  if (!board || !bounds || encloses(board, bounds)) return ORIGIN;
  return {
    x: (board.width - bounds.width) / 2n - bounds.x,
    y: (board.height - bounds.height) / 2n - bounds.y,
  };
}

/** As `withTopology`, but any pattern that would cross the new edges is centred, so one that can fit is kept whole. */
export function resizedWorld(world: World, topology: Topology): World {
  const board = boardArea({ topology });
  const bounds = occupiedBox(world);
  if (!board || !bounds || encloses(board, bounds)) return withTopology(world, topology);
  checkBoardSize(world.rule, topology);
  const shift = shiftOnto(world, topology);
  const target = { ...board, x: -shift.x, y: -shift.y };
  const kept = intersection(target, boardArea(world) ?? target)!;
  const cells = translated(copyArea(world, kept), { x: kept.x + shift.x, y: kept.y + shift.y });
  return worldOfTree(world.rule, topology, cells, world.generation);
}
