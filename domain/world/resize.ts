import { encloses, intersection } from '../cells/geometry.ts';
import { translated } from '../cells/tree/transform.ts';
import { copyArea, shiftOnto } from './areas.ts';
import { withTopology } from './edit.ts';
import type { Topology } from './topology.ts';
import { boardArea, checkBoardSize, occupiedBox, worldOfTree, type World } from './world.ts';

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
