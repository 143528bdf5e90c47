// A proof of growth as a picture: where the engines are, and what they make.
import { magnitude } from '../../cells/arithmetic.ts';
import {
  difference,
  intersection,
  padded,
  rectAround,
  samePoint,
  scaled,
  sum,
  union,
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
  /** For each stream or trail, what one period has lately added to it, and the move of its far end. */
  readonly products: readonly MovingArea[];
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
  const products: MovingArea[] = [];
  const fills = spans.some(({ moves }) => moves.length === 3);
  for (const piece of spans) {
    const length = piece.moves.reduce((all, { x, y }) => all + magnitude(x) + magnitude(y), 0n);
    const ends = piece.moves
      .map((move) => endOf(piece, move))
      .sort((a, b) => weight(b, length) - weight(a, length));
    const making = fills ? ends.filter(({ move }) => !isStill(move)) : ends.slice(0, 1);
    for (const end of making) for (const engine of objectsAt(end, length)) engines.add(engine);
    if (fills) continue;
    const [newest, { move }] = ends as [MovingArea, MovingArea];
    const area = { ...newest.area, ...sum(newest.area, difference(move, newest.move)) };
    const same = products.findIndex(
      (other) => samePoint(other.move, move) && intersection(padded(other.area, length), area),
    );
    if (same < 0) products.push({ area, move });
    else products[same] = { area: union(products[same]!.area, area), move };
  }
  return {
    generation,
    period,
    engines: [...engines].map((piece) => endOf(piece, piece.moves[0]!)),
    products,
  };
}
