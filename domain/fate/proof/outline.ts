// A proof of growth as a picture: where the engines are, and what lies between them and the far ends of their trails.
import { magnitude } from '../../cells/arithmetic.ts';
import {
  intersection,
  padded,
  rectAround,
  samePoint,
  scaled,
  sum,
  type Point,
  type Rect,
} from '../../cells/geometry.ts';
import type { LinearGrowth } from '../verdict.ts';
import type { ProvedGrowth } from './growth.ts';
import type { Piece } from './proof.ts';

/** Some cells as they lie at the outline's generation, and their move in each period. */
export interface MovingArea {
  readonly area: Rect;
  readonly move: Point;
}

/** What a proof of growth shows, at a generation from which it holds. */
export interface GrowthOutline {
  readonly generation: bigint;
  /** The period of the cells, which can be a multiple of the population's. */
  readonly period: number;
  readonly engines: readonly MovingArea[];
  /** Each stream or trail, by one period's worth of it at its engine's end and another at its far end. */
  readonly trails: readonly { readonly newest: MovingArea; readonly oldest: MovingArea }[];
}

/** How near to the end of a trail its engine must lie, beyond the length of one period's worth. */
const NEAR = 64n;

const endOf = ({ cells, steps }: Piece, move: Point): MovingArea => {
  const area = rectAround(cells);
  return { area: { ...area, ...sum(area, scaled(move, steps)) }, move };
};

const isStill = ({ x, y }: Point) => x === 0n && y === 0n;

export function outlineOf(proof: ProvedGrowth, mechanism?: LinearGrowth['mechanism']): GrowthOutline {
  const { generation, period, pieces } = proof;
  const objects = pieces.filter(({ moves }) => moves.length === 1);
  const spans = pieces.filter(({ moves }) => moves.length > 1);
  const objectsAt = ({ area, move }: MovingArea, length: bigint) =>
    objects.filter(
      ({ cells, moves }) =>
        samePoint(moves[0]!, move) && intersection(padded(area, NEAR + length), rectAround(cells)),
    );
  // The proof has no need to know which end makes the trail. Ash can lie at either, so a moving end is preferred.
  const weight = (end: MovingArea, length: bigint) =>
    objectsAt(end, length).reduce((all, { cells }) => all + cells.length, 0) *
    (isStill(end.move) === (mechanism === 'gun') ? 1000 : 1);

  const engines = new Set<Piece>();
  const trails = new Map<string, GrowthOutline['trails'][number]>();
  const fills = spans.some(({ moves }) => moves.length === 3);
  for (const piece of spans.toSorted((a, b) => b.cells.length - a.cells.length)) {
    const length = piece.moves.reduce((all, { x, y }) => all + magnitude(x) + magnitude(y), 0n);
    const ends = piece.moves
      .map((move) => endOf(piece, move))
      .sort((a, b) => weight(b, length) - weight(a, length));
    for (const end of fills ? ends : ends.slice(0, 1))
      for (const engine of objectsAt(end, length)) if (!fills || !isStill(end.move)) engines.add(engine);
    const key = ends.flatMap(({ move }) => [move.x, move.y]).join();
    if (!fills && !trails.has(key)) trails.set(key, { newest: ends[0]!, oldest: ends[1]! });
  }
  return {
    generation,
    period,
    engines: [...engines].map((piece) => endOf(piece, piece.moves[0]!)),
    trails: [...trails.values()],
  };
}
