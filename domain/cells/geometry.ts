import { greater, lesser, magnitude } from './arithmetic.ts';

/** A cell's position. Coordinates are bigints because patterns on the plane travel beyond 2^53. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

/** A position as a caller may give it. */
export interface Position {
  readonly x: number | bigint;
  readonly y: number | bigint;
}

/** A position that is near enough to the origin for plain numbers. */
export interface SmallPoint {
  readonly x: number;
  readonly y: number;
}

/** A block of cells, from its top-left corner. */
export interface Rect extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

export const point = (x: number | bigint, y: number | bigint): Point => ({ x: BigInt(x), y: BigInt(y) });

export const ORIGIN = point(0, 0);

export const rect = (
  x: number | bigint,
  y: number | bigint,
  width: number | bigint,
  height: number | bigint,
): Rect => ({ x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) });

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

export const encloses = (outer: Rect, inner: Rect): boolean =>
  contains(outer, inner) &&
  contains(outer, { x: inner.x + inner.width - 1n, y: inner.y + inner.height - 1n });

export function intersection(a: Rect, b: Rect): Rect | null {
  const x = greater(a.x, b.x);
  const y = greater(a.y, b.y);
  const width = lesser(a.x + a.width, b.x + b.width) - x;
  const height = lesser(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

/** The smallest rectangle that holds both corners. */
export const spanning = (a: Point, b: Point): Rect =>
  rect(lesser(a.x, b.x), lesser(a.y, b.y), magnitude(a.x - b.x) + 1n, magnitude(a.y - b.y) + 1n);

export const samePoint = (a: Point | null, b: Point | null): boolean => a?.x === b?.x && a?.y === b?.y;

/** The smallest rectangle that holds both. */
export function union(a: Rect, b: Rect): Rect {
  const x = lesser(a.x, b.x);
  const y = lesser(a.y, b.y);
  return rect(x, y, greater(a.x + a.width, b.x + b.width) - x, greater(a.y + a.height, b.y + b.height) - y);
}

export const stepBetween = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export const movedRect = (area: Rect, by: Point): Rect => ({ ...area, x: area.x + by.x, y: area.y + by.y });

export const padded = ({ x, y, width, height }: Rect, margin: bigint): Rect =>
  rect(x - margin, y - margin, width + 2n * margin, height + 2n * margin);

/** On a lattice of triangles, this decides which way a cell points. */
export const isOddCell = ({ x, y }: Point): boolean => (x + y) % 2n !== 0n;

export const sum = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const difference = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scaled = ({ x, y }: Point, factor: bigint): Point => ({ x: x * factor, y: y * factor });

/** The smallest rectangle that holds some positions, of which there must be one. */
export function rectAround(points: readonly Point[]): Rect {
  const corner = (pick: typeof lesser) => points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return spanning(corner(lesser), corner(greater));
}
