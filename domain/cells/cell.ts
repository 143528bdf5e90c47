import type { Point } from './geometry.ts';

/** 0 is dead and 1 is alive. Under a Generations rule, 2 and above are stages of dying. */
export type CellState = number;

export const DEAD: CellState = 0;
export const ALIVE: CellState = 1;
export const MAX_STATES = 256;

/** A read-only view of one cell: x is its column and y its row. */
export interface Cell extends Point {
  readonly state: CellState;
}

export type Offset = readonly [dx: number, dy: number];

/** The eight neighbours of a square cell, clockwise from north. */
export const NEIGHBOUR_OFFSETS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** How many bit planes it takes to store this many states. */
export const depthFor = (states: number): number => 32 - Math.clz32(states - 1);
