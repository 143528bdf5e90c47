import { playerCells, radiusOf, type Arena, type ArenaCell } from '../../domain/arena/index.ts';
import { eased } from './camera.ts';

/** A cell as it is drawn between two ticks. */
export interface Sprite extends ArenaCell {
  readonly radius: number;
  /** It has been eaten or has merged, and is shrinking away. */
  readonly gone: boolean;
}

const GROWTH_LAG = 90;
const VANISHING_LAG = 50;

const cellsOf = (arena: Arena) => playerCells(arena).concat(arena.ejected);

/** Positions lie `progress` of the way from the previous tick, and sizes ease on from the last frame's. */
export function spritesAt(
  { previous, arena }: { previous: Arena; arena: Arena },
  progress: number,
  lastFrame: readonly Sprite[],
  milliseconds: number,
): Sprite[] {
  const before = new Map(cellsOf(previous).map((cell) => [cell.id, cell]));
  const drawn = new Map(lastFrame.map((sprite) => [sprite.id, sprite]));
  const sprites = cellsOf(arena).map((cell): Sprite => {
    const from = before.get(cell.id) ?? cell;
    const radius = radiusOf(cell.mass, arena.settings);
    const shown = drawn.get(cell.id)?.radius ?? radius;
    drawn.delete(cell.id);
    return {
      ...cell,
      x: from.x + (cell.x - from.x) * progress,
      y: from.y + (cell.y - from.y) * progress,
      radius: eased(shown, radius, milliseconds, GROWTH_LAG),
      gone: false,
    };
  });
  for (const sprite of drawn.values()) {
    const radius = eased(sprite.radius, 0, milliseconds, VANISHING_LAG);
    if (radius > 4) sprites.push({ ...sprite, radius, gone: true });
  }
  return sprites;
}
