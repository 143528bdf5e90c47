import type { Point } from '../cells/geometry.ts';
import type { Topology } from './topology.ts';

/** A way of joining edges other than the plain torus and plain walls. */
export interface SurfaceKind {
  /** Reads what follows the colon of a rule string, in capitals. Gives null for another surface's suffix. */
  read(suffix: string): Topology | null;
  /** The canonical suffix, without its colon. `read` must refuse it if the topology is faulty. */
  write(topology: Topology): string;
  /** The cell that lies at any position, on the board or off it; null if there is none. */
  cellAt(topology: Topology, at: Point): Point | null;
}

/** By the name in a topology's `surface` field. */
export const SURFACES = new Map<string, SurfaceKind>();
