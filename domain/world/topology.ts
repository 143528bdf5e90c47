import { excerpt, msg, type Message } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { modulo, type Point } from '../cells/geometry.ts';
import { SURFACES, type SurfaceKind } from './surfaces.ts';

export const MAX_BOARD_SIDE = 16_384;

/** Edges that are joined in some other way than `kind` alone says. Its fields beside the name are its own. */
export interface Surface {
  readonly name: string;
  readonly [field: string]: string | number | boolean | undefined;
}

/** A board whose edges wrap round (`torus`) or are dead outside (`walls`). */
export interface FiniteTopology {
  readonly kind: 'torus' | 'walls';
  readonly width: number;
  readonly height: number;
  readonly surface?: Surface;
}

/** The infinite plane or, with a surface, a part of it that is endless along one axis. */
export interface PlaneTopology {
  readonly kind: 'plane';
  readonly surface?: Surface;
}

/** The shape of a world: a finite board, or the infinite plane. */
export type Topology = FiniteTopology | PlaneTopology;

export const PLANE = { kind: 'plane' } as const;

const SIDE_NAMES = { width: msg('The width'), height: msg('The height') };

/** A board's width or height, from a number or from what someone typed. */
export function boardSide(side: 'width' | 'height', given: number | string): number {
  const text = String(given).trim();
  const values = { side: SIDE_NAMES[side], text: excerpt(text), limit: MAX_BOARD_SIDE };
  if (!/^[+-]?\d+$/.test(text)) {
    refuse(msg('{side} must be a whole number from 1 to {limit}, not “{text}”.', values));
  }
  const cells = Number(text);
  if (cells < 1) refuse(msg('{side} must be at least 1, not {text}.', values));
  if (cells > MAX_BOARD_SIDE) refuse(msg('{side} {text} is too large: the limit is {limit} cells.', values));
  return cells;
}

export function finiteTopology(
  kind: FiniteTopology['kind'],
  width: number | string,
  height: number | string,
): FiniteTopology {
  if (kind !== 'torus' && kind !== 'walls') {
    refuse(msg('The topology must be torus, walls or plane, not “{text}”.', { text: excerpt(String(kind)) }));
  }
  return { kind, width: boardSide('width', width), height: boardSide('height', height) };
}

const kindOf = ({ name }: Surface): SurfaceKind =>
  SURFACES.get(name) ??
  refuse(msg('Petri knows no surface called “{text}”.', { text: excerpt(String(name)) }));

/** A copy with no stray fields. Refuses a topology that is faulty or past the limits. */
export function validTopology<T extends Topology>(topology: T): T {
  if (topology.surface) return parseTopologySuffix(kindOf(topology.surface).write(topology)) as T;
  return (
    topology.kind === 'plane' ? PLANE : finiteTopology(topology.kind, topology.width, topology.height)
  ) as T;
}

export const sameTopology = (a: Topology, b: Topology): boolean => topologySuffix(a) === topologySuffix(b);

/** The cell that lies at a position, on the board or off it; null if there is none, as beyond a wall. */
export function acrossEdges(topology: Topology, { x, y }: Point): Point | null {
  if (topology.surface) return kindOf(topology.surface).cellAt(topology, { x, y });
  if (topology.kind === 'plane') return { x, y };
  const wrapped = { x: modulo(x, BigInt(topology.width)), y: modulo(y, BigInt(topology.height)) };
  return topology.kind === 'torus' || (wrapped.x === x && wrapped.y === y) ? wrapped : null;
}

/** What follows a rule string in a pattern file: `:T40,40`, `:P40,40`, or nothing for the plane. */
export function topologySuffix(topology: Topology): string {
  if (topology.surface) return `:${kindOf(topology.surface).write(topology)}`;
  if (topology.kind === 'plane') return '';
  return `:${topology.kind === 'torus' ? 'T' : 'P'}${topology.width},${topology.height}`;
}

const OTHER_GRIDS: Readonly<Record<string, Message>> = {
  K: msg('a Klein bottle'),
  C: msg('a cross-surface'),
  S: msg('a sphere'),
};

/** Reads the part of a rule string after its colon. */
export function parseTopologySuffix(suffix: string): Topology {
  if (/^[TP]?$/i.test(suffix)) return PLANE;
  for (const surface of SURFACES.values()) {
    const topology = surface.read(suffix.toUpperCase());
    if (topology) return topology;
  }
  const text = excerpt(suffix);
  const refuseGrid = (grid: Message) =>
    refuse(
      msg('The bounded grid “:{text}” is {grid}, which Petri does not run. Use :T (torus) or :P (walls).', {
        text,
        grid,
      }),
    );
  const [, letter = '', size = ''] = /^([A-Z]?)(.*)$/s.exec(suffix.toUpperCase())!;
  const other = OTHER_GRIDS[letter];
  if (other && /^\d/.test(size)) refuseGrid(other);
  if (letter === 'T' && /\d[+-]\d/.test(size)) refuseGrid(msg('a shifted torus'));

  const [, width, height = width] = /^(-?\d+)(?:,(-?\d+)?)?$/.exec(size) ?? [];
  if ((letter !== 'T' && letter !== 'P') || width === undefined || height === undefined) {
    refuse(
      msg('The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.', { text }),
    );
  }
  const unbounded = [width, height].filter((side) => Number(side) === 0).length;
  if (unbounded === 2) return PLANE;
  if (unbounded === 1) refuseGrid(msg('an endless strip (a size of 0)'));
  return finiteTopology(letter === 'T' ? 'torus' : 'walls', width, height);
}
