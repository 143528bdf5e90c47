// The turns and reflections that take a lattice onto itself. A rule has some of them as its symmetries.
import type { SmallPoint } from '../cells/geometry.ts';
import type { AnyTurn } from '../cells/tree/turn.ts';
import { msg } from '../text/message.ts';
import type { Lattice } from './rule.ts';

/** Takes a cell to its place in the turned or reflected pattern. */
export type Orientation = (cell: SmallPoint) => SmallPoint;

/** About the corner at the top right of cell 0,0, by way of the triangle's centre in half sides and thirds of a row. */
const turnTriangle: Orientation = ({ x, y }) => {
  const across = x - 1;
  const down = 3 * y + 1 + ((x + y) & 1);
  return { x: (across - down) / 2 + 1, y: Math.floor((3 * across + down) / 6) };
};

/** Every rotation, clockwise from none, and then each of them after a flip. */
function generated(steps: number, turn: Orientation, flip: Orientation): Orientation[] {
  const turnsOf = (first: Orientation) => {
    const turns = [first];
    while (turns.length < steps) {
      const before = turns.at(-1)!;
      turns.push((cell) => turn(before(cell)));
    }
    return turns;
  };
  return [...turnsOf(({ x, y }) => ({ x, y })), ...turnsOf(flip)];
}

/** Each lattice's least turn clockwise and its flip from left to right, as they look on the screen. */
export const ORIENTATIONS: Readonly<Record<Lattice, readonly Orientation[]>> = {
  // In the same order, but written out: every census turns each of its objects in all these ways.
  square: [
    ({ x, y }) => ({ x, y }),
    ({ x, y }) => ({ x: 0 - y, y: x }),
    ({ x, y }) => ({ x: 0 - x, y: 0 - y }),
    ({ x, y }) => ({ x: y, y: 0 - x }),
    ({ x, y }) => ({ x: 0 - x, y }),
    ({ x, y }) => ({ x: 0 - y, y: 0 - x }),
    ({ x, y }) => ({ x, y: 0 - y }),
    ({ x, y }) => ({ x: y, y: x }),
  ],
  hexagonal: generated(
    6,
    ({ x, y }) => ({ x: x - y, y: x }),
    ({ x, y }) => ({ x: y - x, y }),
  ),
  triangular: generated(6, turnTriangle, ({ x, y }) => ({ x: 2 - x, y })),
};

export function orientationOf(lattice: Lattice, turn: AnyTurn): Orientation {
  const all = ORIENTATIONS[lattice];
  const steps = all.length / 2;
  const index = {
    clockwise: 1,
    halfTurn: steps / 2,
    anticlockwise: steps - 1,
    flipHorizontal: steps,
    flipVertical: steps + steps / 2,
  }[turn];
  return all[index]!;
}

/** The cells with their states, or whatever else they carry, in another orientation. */
export const oriented = <Cell extends SmallPoint>(cells: readonly Cell[], orientation: Orientation): Cell[] =>
  cells.map((cell) => ({ ...cell, ...orientation(cell) }));

/** The names of the ways that a state can face, clockwise from north. */
export const HEADINGS = [msg('north'), msg('east'), msg('south'), msg('west')];
