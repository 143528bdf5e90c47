import { rect, type Rect } from '../cells/geometry.ts';
import { boardArea, occupiedBox, type World } from '../world/world.ts';

/** The whole board, or on the plane the pattern with some room to move. */
export function homeArea(world: World): Rect {
  const board = boardArea(world);
  if (board) return board;
  const { x, y, width, height } = occupiedBox(world) ?? rect(0, 0, 40, 40);
  const margin = 10n + (width + height) / 20n;
  return rect(x - margin, y - margin, width + 2n * margin, height + 2n * margin);
}
