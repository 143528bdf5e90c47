// A topology as the size dialog's fields hold it.
import { excerpt, msg, refuse, type Message } from '../../domain/text/index.ts';
import {
  boardSide,
  parseTopologySuffix,
  PLANE,
  stripOf,
  type JoinedPair,
  type Topology,
} from '../../domain/world/index.ts';
import { DEFAULT_TOPOLOGY } from '../../hooks/store/index.ts';

export const TOPOLOGY_NAMES = { torus: msg('Torus'), walls: msg('Walls'), plane: msg('Plane') };

const SURFACE_NAMES: Readonly<Record<string, Message>> = {
  klein: msg('Klein bottle'),
  shifted: msg('Shifted torus'),
  cross: msg('Cross-surface'),
  sphere: msg('Sphere'),
};

export function topologyName(topology: Topology): Message {
  const strip = stripOf(topology);
  if (strip) return strip.wraps ? msg('Tube') : msg('Strip');
  return SURFACE_NAMES[topology.surface?.name ?? ''] ?? TOPOLOGY_NAMES[topology.kind];
}

export function topologySize(topology: Topology): string | undefined {
  const size = topology.kind === 'plane' ? stripOf(topology) : topology;
  return size ? `${size.width || '∞'}×${size.height || '∞'}` : undefined;
}

interface Shape {
  readonly kind: Topology['kind'];
  readonly name: Message;
  readonly meaning: Message;
  /** Its bounded grid, with w, h and s for the width, the height and the shift. */
  readonly suffix: string;
}

const SHIFTED = msg('What leaves by a shifted edge comes back further along the opposite one.');
const TWISTED = msg('What leaves by a twisted edge comes back by the opposite one, mirrored.');
const TUBE = msg('Two edges are joined, and the tube goes on for ever.');
const CORRIDOR = msg('A corridor between two walls goes on for ever.');

export const SHAPES = {
  torus: {
    kind: 'torus',
    suffix: 'Tw,h',
    name: msg('Plain torus'),
    meaning: msg('What leaves by one edge comes back by the opposite one.'),
  },
  'shifted horizontal': {
    kind: 'torus',
    suffix: 'Tws,h',
    name: msg('Torus, top and bottom shifted'),
    meaning: SHIFTED,
  },
  'shifted vertical': { kind: 'torus', suffix: 'Tw,hs', name: msg('Torus, sides shifted'), meaning: SHIFTED },
  'klein horizontal': {
    kind: 'torus',
    suffix: 'Kw*s,h',
    name: msg('Klein bottle, top and bottom twisted'),
    meaning: TWISTED,
  },
  'klein vertical': {
    kind: 'torus',
    suffix: 'Kw,h*s',
    name: msg('Klein bottle, sides twisted'),
    meaning: TWISTED,
  },
  cross: { kind: 'torus', suffix: 'Cw,h', name: msg('Cross-surface'), meaning: TWISTED },
  sphere: {
    kind: 'torus',
    suffix: 'Sw',
    name: msg('Sphere'),
    meaning: msg('The top edge is joined to the left, and the bottom to the right.'),
  },
  'wide tube': { kind: 'torus', suffix: 'T0,h', name: msg('Tube of endless width'), meaning: TUBE },
  'tall tube': { kind: 'torus', suffix: 'Tw,0', name: msg('Tube of endless height'), meaning: TUBE },
  walls: {
    kind: 'walls',
    suffix: 'Pw,h',
    name: msg('Four walls'),
    meaning: msg('Everything outside the board is dead.'),
  },
  'wide strip': { kind: 'walls', suffix: 'P0,h', name: msg('Strip of endless width'), meaning: CORRIDOR },
  'tall strip': { kind: 'walls', suffix: 'Pw,0', name: msg('Strip of endless height'), meaning: CORRIDOR },
  plane: {
    kind: 'plane',
    suffix: '',
    name: msg('Plane'),
    meaning: msg('There are no edges, so patterns can travel and grow for ever.'),
  },
} as const satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

export interface Draft {
  readonly shape: ShapeName;
  readonly width: string;
  readonly height: string;
  readonly shift: string;
}

function shapeOf(topology: Topology): ShapeName {
  const strip = stripOf(topology);
  if (strip) return `${strip.width ? 'tall' : 'wide'} ${strip.wraps ? 'tube' : 'strip'}`;
  const name = [topology.surface?.name, topology.surface?.edges].join(' ').trim();
  return name in SHAPES ? (name as ShapeName) : topology.kind;
}

export function draftOf(topology: Topology): Draft {
  const { width, height } = topology.kind === 'plane' ? (stripOf(topology) ?? DEFAULT_TOPOLOGY) : topology;
  const shift = (topology.surface as JoinedPair | undefined)?.shift ?? 0;
  return {
    shape: shapeOf(topology),
    width: String(width || height),
    height: String(height || width),
    shift: String(shift),
  };
}

/** A shifted torus with no shift would be a plain one, and a Klein bottle usually has none. */
export const withShape = (draft: Draft, shape: ShapeName): Draft => ({
  ...draft,
  shape,
  shift: shape.startsWith('shifted') ? '1' : '0',
});

export const takes = ({ shape }: Draft, field: 'width' | 'height' | 'shift'): boolean =>
  SHAPES[shape].suffix.includes(field[0]!);

function signedShift(typed: string): string {
  const text = typed.trim();
  if (!/^[+-]?\d+$/.test(text))
    refuse(msg('The shift must be a whole number, not “{text}”.', { text: excerpt(text) }));
  return /^\d/.test(text) ? `+${text}` : text;
}

/** Throws its refusal. */
export function topologyOf({ shape, width, height, shift }: Draft): Topology {
  if (shape === 'plane') return PLANE;
  return parseTopologySuffix(
    SHAPES[shape].suffix
      .replace('w', () => String(boardSide('width', width)))
      .replace('h', () => String(boardSide('height', height)))
      .replace('s', () => signedShift(shift)),
  );
}

/** A small board of a shape, on which a shift is easy to see. */
export const exampleOf = (shape: ShapeName): Topology =>
  topologyOf(withShape({ shape, width: '4', height: '4', shift: '' }, shape));
