import { encloses, intersection } from '../cells/geometry.ts';
import { translated } from '../cells/tree/transform.ts';
import { copyArea } from './areas.ts';
import { checkBoardSize } from './board-size.ts';
import { withTopology } from './edit.ts';
import type { Topology } from './topology.ts';
import { boardArea, occupiedBox, worldOfTree, type World } from './world.ts';

/** As `withTopology`, but any pattern that would cross the new edges is centred, so one that can fit is kept whole. */
export function resizedWorld(world: World, topology: Topology): World {
  const board = boardArea({ topology });
  const bounds = occupiedBox(world);
  if (!board || !bounds || encloses(board, bounds)) return withTopology(world, topology);
  checkBoardSize(world.rule, topology);
  const x = bounds.x - (board.width - bounds.width) / 2n;
  const y = bounds.y - (board.height - bounds.height) / 2n;
  const frame = { ...board, x, y };
  const kept = intersection(frame, boardArea(world) ?? frame)!;
  const cells = translated(copyArea(world, kept), { x: kept.x - x, y: kept.y - y });
  return worldOfTree(world.rule, topology, cells, world.generation);
}
