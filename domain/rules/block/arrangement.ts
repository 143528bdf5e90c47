import { ALIVE, type CellState } from '../../cells/cell.ts';
import { NEIGHBOUR_BITS } from './block.ts';

/** Which of the eight neighbours are alive: bit 0 is north, and the rest follow clockwise. */
export type Arrangement = number;

/** The index in a rule's table of a dead cell with these neighbours. */
export function blockOf(arrangement: Arrangement): number {
  let index = 0;
  for (let i = 0; i < 8; i++) if (arrangement & (1 << i)) index |= NEIGHBOUR_BITS[i]!;
  return index;
}

export const arrangementOf = (neighbours: readonly CellState[]): Arrangement =>
  neighbours.reduce((bits, state, i) => (state === ALIVE ? bits | (1 << i) : bits), 0);

/** The neighbours that count under each suffix: all eight, the four orthogonal ones, or all but NE and SW. */
export const NEIGHBOUR_MASKS = { '': 0b11111111, V: 0b01010101, H: 0b11011101 } as const;
export type NeighbourhoodSuffix = keyof typeof NEIGHBOUR_MASKS;

/** One example of each Hensel letter for one to four live neighbours. */
const HENSEL_EXAMPLES =
  'c1 e0 c13 e02 k03 a01 i04 n15 c135 e024 k025 a012 i017 n013 y035 q015 j016 r014 c1357 e0246 k0136 a0123 i0134 n0137 y0135 q0125 j0146 r0124 t0147 w0156 z0145';
/** The same for Callahan's letters, for two or three of six neighbours: ortho, meta and para. */
const HEXAGONAL_EXAMPLES = 'o01 m02 p03 o012 m013 p024';

/**
 * Gives an example's letter to all its rotations and reflections. An arrangement in which most neighbours are alive
 * takes the letter of the dead ones. `turn` is the number of neighbours in the least rotation.
 */
function lettersFrom(examples: string, mask: number, turn: number): readonly string[] {
  const ring = [1, 2, 4, 8, 16, 32, 64, 128].filter((bit) => bit & mask);
  const letters = Array<string>(256).fill('');
  for (const example of examples.split(' ')) {
    const positions = Array.from(example.slice(1), Number);
    for (let start = 0; start < ring.length; start += turn) {
      for (const mirror of [1, -1]) {
        const bits = positions.reduce(
          (sum, position) => sum | ring.at((start + mirror * position) % ring.length)!,
          0,
        );
        letters[bits] = example[0]!;
        if (2 * positions.length < ring.length) letters[bits ^ mask] = example[0]!;
      }
    }
  }
  return letters;
}

/** Each arrangement's Hensel letter; empty for none and for all eight. */
export const HENSEL_LETTER = lettersFrom(HENSEL_EXAMPLES, NEIGHBOUR_MASKS[''], 2);
const HEXAGONAL_LETTER = lettersFrom(HEXAGONAL_EXAMPLES, NEIGHBOUR_MASKS.H, 1);

/** An arrangement's letter in a neighbourhood; empty where it has none. */
export function letterOf(bits: Arrangement, suffix: NeighbourhoodSuffix): string {
  if (suffix === 'V') return '';
  return (suffix === 'H' ? HEXAGONAL_LETTER : HENSEL_LETTER)[bits & NEIGHBOUR_MASKS[suffix]]!;
}
