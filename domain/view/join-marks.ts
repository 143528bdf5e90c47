import type { JoinedPair } from '../world/edges/joined-boards.ts';
import { stripOf } from '../world/edges/strip.ts';
import type { Topology } from '../world/topology.ts';

/** An arrow on an edge. Edges with the same number of heads are joined so that their arrows meet. */
export interface JoinMark {
  /** From 0 to 1 across the board. */
  readonly x: number;
  readonly y: number;
  /** The way that it points. */
  readonly dx: number;
  readonly dy: number;
  readonly heads: 1 | 2;
}

export function joinMarks(topology: Topology): JoinMark[] {
  const top: JoinMark = { x: 0.5, y: 0, dx: 1, dy: 0, heads: 1 };
  const left: JoinMark = { x: 0, y: 0.5, dx: 0, dy: 1, heads: 2 };
  const bottom = { ...top, y: 1 };
  const right = { ...left, x: 1 };
  const strip = stripOf(topology);
  if (strip?.wraps) return strip.width ? [left, right] : [top, bottom];
  if (topology.kind !== 'torus') return [];

  const { name, edges, shift = 0 } = (topology.surface ?? {}) as Partial<JoinedPair>;
  if (name === 'sphere') return [top, { ...left, heads: 1 }, { ...bottom, heads: 2 }, right];
  const cellsAlong = edges === 'horizontal' ? topology.width : topology.height;
  const twists = name === 'cross' || name === 'klein';
  // Leaving by the bottom or the right at the second arrow of a pair, shifted, arrives at the first.
  const position = (1.5 - shift / cellsAlong) % 1;
  const direction = twists ? -1 : 1;
  return [
    top,
    left,
    edges === 'vertical' ? bottom : { ...bottom, x: position, dx: direction },
    edges === 'horizontal' ? right : { ...right, y: position, dy: direction },
  ];
}

/** A mark's arrowheads as lines of three points each, round its place and `size` to either side of its edge. */
export const arrowheads = (
  { dx, dy, heads }: JoinMark,
  x: number,
  y: number,
  size: number,
): [number, number][][] =>
  (heads === 1 ? [0.5] : [-0.1, 1.1]).map((tip) =>
    [-1, 0, 1].map((side) => {
      const along = tip - Math.abs(side);
      return [x + (dx * along + dy * side) * size, y + (dy * along + dx * side) * size];
    }),
  );
