import { intersection, rect, type Rect } from '../../cells/geometry.ts';
import { acrossEdges, type Topology } from '../../world/topology.ts';
import type { Message } from '../../text/message.ts';
import { floorDivide } from '../arithmetic.ts';

/** The objects of a settled pattern, the most numerous first. */
export interface Census {
  /** When it was taken. It holds for every later generation. */
  readonly generation: bigint;
  readonly rows: readonly CensusRow[];
}

/** One kind of object, in whatever phases and orientations it occurs. */
export interface CensusRow {
  /** Absent for an object with dying cells, and for one that leans on a wall or reaches round a torus. */
  readonly apgcode?: string;
  /** The common name, where there is one. */
  readonly name?: Message;
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  readonly period: number;
  readonly count: number;
  /** Whether these are ships that fly away from the rest. */
  readonly escaping: boolean;
  /** The object in its smallest phase, with cells counted from the top left. */
  readonly picture: {
    readonly width: number;
    readonly height: number;
    readonly cells: readonly { readonly x: number; readonly y: number; readonly state: number }[];
  };
  /** @internal Read these through `placesOf`. */
  readonly courses: readonly Course[];
}

/** A rectangle that holds an object in every phase, as it would stand at generation 0, and its move per period. */
export interface Course {
  readonly area: Rect;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export const areaAt = ({ area, period, dx, dy }: Course, generation: bigint): Rect => ({
  ...area,
  x: area.x + floorDivide(generation * BigInt(dx), BigInt(period)),
  y: area.y + floorDivide(generation * BigInt(dy), BigInt(period)),
});

/**
 * Where a row's objects are at any generation after the pattern has settled. An object that lies across
 * the seam of a torus gives a rectangle on each side.
 * @example placesOf(census.rows[0], world.generation, world.topology)
 */
export function placesOf(row: CensusRow, generation: bigint, topology: Topology): Rect[] {
  const areas = row.courses.map((course) => areaAt(course, generation));
  if (topology.kind !== 'torus') return areas;
  const board = rect(0, 0, topology.width, topology.height);
  return areas.flatMap((area) => {
    const { x, y } = acrossEdges(topology, area)!;
    return [x, x - board.width].flatMap((left) =>
      [y, y - board.height].flatMap((top) => intersection(board, { ...area, x: left, y: top }) ?? []),
    );
  });
}
