import { intersection, rect, type Rect } from '../../cells/geometry.ts';
import { acrossEdges, type Topology } from '../../world/topology.ts';
import { areaAt, type Trajectory } from '../objects/trajectory.ts';

/** The objects of a settled pattern, the most numerous first. */
export interface Census {
  /** From this generation on, the pattern is just these objects. */
  readonly generation: bigint;
  readonly rows: readonly CensusRow[];
}

/** One kind of object, in whatever phases it occurs, and orientations that its rule treats alike. */
export interface CensusRow {
  /** Absent for an object that leans on a wall or reaches round a torus. */
  readonly apgcode?: string;
  /** The common name in English, where there is one. */
  readonly name?: string;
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
  readonly trajectories: readonly Trajectory[];
}

/**
 * Where a row's objects are at any generation after the pattern has settled. An object that lies across
 * the seam of a torus gives a rectangle on each side.
 * @example placesOf(census.rows[0], world.generation, world.topology)
 */
export function placesOf(
  row: { readonly trajectories: readonly Trajectory[] },
  generation: bigint,
  topology: Topology,
): Rect[] {
  const areas = row.trajectories.map((trajectory) => areaAt(trajectory, generation));
  if (topology.kind !== 'torus') return areas;
  const board = rect(0, 0, topology.width, topology.height);
  return areas.flatMap((area) => {
    const { x, y } = acrossEdges(topology, area)!;
    return [x, x - board.width].flatMap((left) =>
      [y, y - board.height].flatMap((top) => intersection(board, { ...area, x: left, y: top }) ?? []),
    );
  });
}
