import { msg, type Message } from '../text/message.ts';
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

/**
 * Under a Generations rule a live cell that fails to survive passes through states 2, 3, … to 0. On the way it is not
 * counted as a neighbour, and cannot be born. `lives` says whether the neighbours allow a birth, or a survival, here.
 */
export function nextWithDying(state: CellState, lives: boolean, states: number): CellState {
  if (lives && state <= ALIVE) return ALIVE;
  return state === DEAD ? DEAD : (state + 1) % states;
}

export function nameWithDying(state: CellState): Message {
  if (state === DEAD) return msg('Dead');
  return state === ALIVE ? msg('Alive') : msg('Dying, stage {stage}', { stage: state - 1 });
}

/** A set of states below 32, as bits. */
export const setOf = (...states: CellState[]): number => states.reduce((set, state) => set | (1 << state), 0);

export const isIn = (set: number, state: CellState): boolean => ((set >> state) & 1) === 1;
