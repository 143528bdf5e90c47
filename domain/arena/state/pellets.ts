import { lowBits, lowestBit } from '../../cells/arithmetic.ts';
import { scramble } from '../../cells/random.ts';
import type { Arena } from './arena.ts';
import type { Vector } from './geometry.ts';

// Pellets are the live cells of a Life board laid over the arena. The board is its own spatial index,
// and living food only has to advance it.

export interface Pellet extends Vector {
  readonly column: number;
  readonly row: number;
}

type FoodBoard = Pick<Arena, 'food' | 'settings'>;

/** Bits that belong to a site of the board, for whatever should vary from pellet to pellet. */
export const siteNoise = (column: number, row: number): number => scramble((row << 16) | column);

/** Ordinary pellets sit off centre, so that the lattice does not show. */
export function pelletAt({ food, settings }: FoodBoard, column: number, row: number): Pellet {
  const spacing = settings.size / food.grid.width;
  const noise = settings.livingFood ? 0x8080 : siteNoise(column, row);
  const x = (column + (noise & 255) / 256) * spacing;
  const y = (row + ((noise >>> 8) & 255) / 256) * spacing;
  return { x, y, column, row };
}

/** Visits the pellets in the sites that meet a rectangle, given by its centre and half its sides. */
export function pelletsNear<P extends Vector>(
  board: FoodBoard,
  at: P,
  reachX: number,
  reachY: number,
  visit: (pellet: Pellet, at: P) => void,
): void {
  const { width, stride, words } = board.food.grid;
  const scale = width / board.settings.size;
  const left = Math.max(0, Math.floor((at.x - reachX) * scale));
  const right = Math.min(width, Math.floor((at.x + reachX) * scale) + 1);
  const bottom = Math.min(width, Math.floor((at.y + reachY) * scale) + 1);
  for (let row = Math.max(0, Math.floor((at.y - reachY) * scale)); row < bottom; row++) {
    for (let word = left >>> 5; word * 32 < right; word++) {
      let bits = words[row * stride + word]!;
      if (bits === 0) continue;
      bits &= ~lowBits(left - word * 32) & lowBits(right - word * 32);
      for (; bits !== 0; bits &= bits - 1) visit(pelletAt(board, word * 32 + lowestBit(bits), row), at);
    }
  }
}
