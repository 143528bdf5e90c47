// The symmetries that a search may ask for. Each is about the centre of the box.
import type { SmallPoint } from '../cells/geometry.ts';

/** A turn or reflection of the square about cell 0,0: x becomes ax + by, and y becomes cx + dy. */
export type Turn = readonly [a: number, b: number, c: number, d: number];

const LEFT_RIGHT: Turn = [-1, 0, 0, 1];
const TOP_BOTTOM: Turn = [1, 0, 0, -1];
export const DIAGONAL: Turn = [0, 1, 1, 0];
const ANTIDIAGONAL: Turn = [0, -1, -1, 0];
const HALF_TURN: Turn = [-1, 0, 0, -1];
const QUARTER_TURN: Turn = [0, -1, 1, 0];

/** All eight. The first moves nothing. */
export const TURNS: readonly Turn[] = [
  [1, 0, 0, 1],
  LEFT_RIGHT,
  TOP_BOTTOM,
  DIAGONAL,
  ANTIDIAGONAL,
  HALF_TURN,
  QUARTER_TURN,
  [0, 1, -1, 0],
];

/** The turns that generate each symmetry. */
export const TURNS_OF = {
  'left-right': [LEFT_RIGHT],
  'top-bottom': [TOP_BOTTOM],
  diagonal: [DIAGONAL],
  antidiagonal: [ANTIDIAGONAL],
  'half-turn': [HALF_TURN],
  'quarter-turn': [QUARTER_TURN],
  'both-axes': [LEFT_RIGHT, TOP_BOTTOM],
  'both-diagonals': [DIAGONAL, ANTIDIAGONAL],
  full: [LEFT_RIGHT, DIAGONAL],
  'glide-left-right': [LEFT_RIGHT],
  'glide-top-bottom': [TOP_BOTTOM],
  'glide-diagonal': [DIAGONAL],
  'glide-antidiagonal': [ANTIDIAGONAL],
} satisfies Record<string, readonly Turn[]>;

export type BoxSymmetry = keyof typeof TURNS_OF;

export const BOX_SYMMETRIES = Object.keys(TURNS_OF) as BoxSymmetry[];

/** Under a glide, a pattern becomes its mirror image after half its period, and has then made half its move. */
export const isGlide = (symmetry?: BoxSymmetry): boolean => symmetry?.startsWith('glide') ?? false;

export const turned = ([a, b, c, d]: Turn, { x, y }: SmallPoint): SmallPoint => ({
  x: a * x + b * y + 0,
  y: c * x + d * y + 0,
});

export const swapsAxes = (turn: Turn): boolean => turn[0] === 0;

/** A cell's place after a turn about the centre of a box, which must be square if the turn swaps the axes. */
export function turnedInBox(turn: Turn, cell: SmallPoint, width: number, height: number): SmallPoint {
  const { x, y } = turned(turn, { x: 2 * cell.x - width + 1, y: 2 * cell.y - height + 1 });
  return { x: (x + width - 1) / 2, y: (y + height - 1) / 2 };
}

/** The table under which turned patterns run as they did unturned under this one. */
export function turnedTable(table: Uint8Array, turn: Turn): Uint8Array {
  const turnedBits = Array.from({ length: 9 }, (_, bit) => {
    const { x, y } = turned(turn, { x: 1 - (bit % 3), y: 1 - Math.floor(bit / 3) });
    return 4 - 3 * y - x;
  });
  return table.map(
    (_, block) => table[turnedBits.reduce((sum, to, bit) => sum | (((block >> to) & 1) << bit), 0)]!,
  );
}

const turnsKept = /* @__PURE__ */ new WeakMap<Uint8Array, readonly Turn[]>();

/** The turns of the square that leave a rule's table unchanged. */
export function turnsOfTable(table: Uint8Array): readonly Turn[] {
  const keeps = (turn: Turn) => turnedTable(table, turn).every((next, block) => next === table[block]);
  if (!turnsKept.has(table)) turnsKept.set(table, TURNS.filter(keeps));
  return turnsKept.get(table)!;
}
