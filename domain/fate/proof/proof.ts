// What a proof claims. `check.ts` decides whether that is so, and docs/fate.md has the argument.
import type { Cell } from '../../cells/cell.ts';
import type { Point } from '../../cells/geometry.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';

/** Cells that come back after `period` generations when they are alone, moved by `move`. */
export interface Body {
  readonly cells: Quadtree;
  readonly period: number;
  readonly move: Point;
}

/** The pattern consists of these bodies, which never come within reach of one another. */
export interface EscapeProof {
  readonly bodies: readonly Body[];
}

/**
 * A copy of `cells` at the end of every walk of `steps` steps, where each step is one of `moves`. With one move that is
 * an object, with two a stream, and with three a filled triangle. Each period adds one step.
 */
export interface Piece {
  readonly cells: readonly Cell[];
  readonly moves: readonly Point[];
  readonly steps: bigint;
}

/** The pattern consists of these pieces, and after each `period` it consists of them with one more step. */
export interface GrowthProof {
  readonly period: number;
  readonly pieces: readonly Piece[];
}

export const periodsLater = ({ period, pieces }: GrowthProof, periods: bigint): GrowthProof => ({
  period,
  pieces: pieces.map((piece) => ({ ...piece, steps: piece.steps + periods })),
});
