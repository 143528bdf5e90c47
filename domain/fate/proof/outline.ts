// A proof of growth as a picture: where the engines are, and what they make.
import { magnitude } from '../../cells/arithmetic.ts';
import {
  difference,
  intersection,
  movedRect,
  padded,
  point,
  rectAround,
  samePoint,
  scaled,
  sum,
  union,
  type Point,
  type Rect,
  type SmallPoint,
} from '../../cells/geometry.ts';
import { islandsOf } from '../objects/parts.ts';
import { inReadingOrder } from '../objects/tracked-cells.ts';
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

/** Cells this close belong to one object. */
const OBJECT_GAP = 2;
const MOST_CELLS_SPLIT = 2 ** 14;

/** A stream or a trail, and the pieces that it consists of. */
interface Product extends MovingArea {
  readonly engineMove: Point;
  readonly pieces: readonly Piece[];
}

/**
 * The box round one period's worth of whole objects. A piece's own cells will not do, since a row begins wherever its
 * first cell falls in line, which can be in the middle of a glider. A wick has no objects, and keeps its piece's box.
 */
function wholeObjects({ area, move, engineMove, pieces }: Product): Rect {
  const step = difference(move, engineMove);
  const [dx, dy] = [Number(step.x), Number(step.y)];
  const along = ({ x, y }: SmallPoint) => x * dx + y * dy;
  const length = along({ x: dx, y: dy });
  const newest = pieces.flatMap(({ cells, steps }) =>
    cells.map((cell) => {
      const { x, y } = difference(sum(cell, scaled(engineMove, steps)), area);
      return { x: Number(x), y: Number(y) };
    }),
  );
  if (newest.length > MOST_CELLS_SPLIT) return area;
  const places = newest.map(along);
  // Every row has begun before this, so no object is cut short.
  const from = Math.max(...places) + OBJECT_GAP * (Math.abs(dx) + Math.abs(dy)) + 1;
  const copies = Math.ceil((from - Math.min(...places)) / length) + 3;
  if (copies * newest.length > MOST_CELLS_SPLIT) return area;
  const cells = newest.flatMap(({ x, y }) =>
    Array.from({ length: copies }, (_, i) => ({ x: x + i * dx, y: y + i * dy })),
  );
  const made = islandsOf(inReadingOrder(cells), OBJECT_GAP)
    .filter((object) => Math.floor((Math.min(...object.map(along)) - from) / length) === 0)
    .flat();
  if (made.length !== newest.length) return area;
  return movedRect(rectAround(made.map(({ x, y }) => point(x, y))), area);
}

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
  const products: Product[] = [];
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
      (other) =>
        samePoint(other.move, move) &&
        samePoint(other.engineMove, newest.move) &&
        intersection(padded(other.area, length), area),
    );
    const known = products[same];
    if (known) products[same] = { ...known, area: union(known.area, area), pieces: [...known.pieces, piece] };
    else products.push({ area, move, engineMove: newest.move, pieces: [piece] });
  }
  return {
    generation,
    period,
    engines: [...engines].map((piece) => endOf(piece, piece.moves[0]!)),
    products: products.map((product) => ({ area: wholeObjects(product), move: product.move })),
  };
}
