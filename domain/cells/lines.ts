import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { magnitude } from './arithmetic.ts';
import { spanning, type Point } from './geometry.ts';

const LONGEST_LINE = 50_000;

/** The cells of a straight line, both ends included, with no gap between one and the next. */
export function lineCells(from: Point, to: Point): Point[] {
  if (magnitude(to.x - from.x) > LONGEST_LINE || magnitude(to.y - from.y) > LONGEST_LINE) {
    refuse(msg('That line is too long: the limit is {limit} cells.', { limit: LONGEST_LINE }));
  }
  const [right, down] = [Number(to.x - from.x), Number(to.y - from.y)];
  const steps = Math.max(Math.abs(right), Math.abs(down));
  const along = (distance: number, step: number) => BigInt(Math.round((distance * step) / (steps || 1)));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + along(right, step),
    y: from.y + along(down, step),
  }));
}

/** The cells on the outline of a rectangle with these opposite corners. */
export function rectangleCells(from: Point, to: Point): Point[] {
  const { x, y, width, height } = spanning(from, to);
  const [right, bottom] = [x + width - 1n, y + height - 1n];
  const corners = [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
  return corners.flatMap((corner, i) => lineCells(corner, corners[(i + 1) % 4]!));
}
