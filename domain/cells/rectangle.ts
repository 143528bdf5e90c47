import { lineCells } from './figures.ts';
import { spanning, type Point } from './geometry.ts';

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
