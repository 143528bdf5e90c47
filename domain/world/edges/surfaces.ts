import type { Point } from '../../cells/geometry.ts';
import type { FiniteTopology, Topology } from '../topology.ts';
import { onCrossSurface, onKleinBottle, onShiftedTorus, onSphere, type JoinedPair } from './joined-boards.ts';
import { onStrip, stripOf } from './strip.ts';

/** A way of joining edges other than the plain torus and plain walls. */
export interface SurfaceKind<T extends Topology = Topology> {
  /**
   * Reads what follows the colon of a rule string, in capitals, and gives null for another surface's suffix.
   * Golly's suffixes share one grammar, which `bounded-grid.ts` reads, so only a surface with its own needs this.
   */
  read?(suffix: string): Topology | null;
  /** The canonical suffix, without its colon. It must be refused when read if the topology is faulty. */
  write(topology: T): string;
  /** The cell that lies at any position, on the board or off it; null if there is none. */
  cellAt(topology: T, at: Point): Point | null;
}

const writePair =
  (letter: string, twist: string) =>
  ({ width, height, surface }: FiniteTopology) => {
    const { edges, shift } = surface as JoinedPair;
    const marks = twist + (shift > 0 ? '+' : '') + (shift || '');
    return edges === 'horizontal'
      ? `${letter}${width}${marks},${height}`
      : `${letter}${width},${height}${marks}`;
  };

const klein: SurfaceKind<FiniteTopology> = { write: writePair('K', '*'), cellAt: onKleinBottle };

const shifted: SurfaceKind<FiniteTopology> = { write: writePair('T', ''), cellAt: onShiftedTorus };

const cross: SurfaceKind<FiniteTopology> = {
  write: ({ width, height }) => `C${width},${height}`,
  cellAt: onCrossSurface,
};

const sphere: SurfaceKind<FiniteTopology> = {
  write: ({ width, height }) => (width === height ? `S${width}` : `S${width},${height}`),
  cellAt: onSphere,
};

const strip: SurfaceKind = {
  write(topology) {
    const { wraps, width, height } = stripOf(topology)!;
    return `${wraps ? 'T' : 'P'}${width},${height}`;
  },
  cellAt: (topology, at) => onStrip(stripOf(topology)!, at),
};

/** By the name in a topology's `surface` field. */
export const SURFACES = new Map<string, SurfaceKind>(
  Object.entries({ klein, shifted, cross, sphere, strip }),
);
