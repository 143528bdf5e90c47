// The plane, the torus and walls, which need no surface.
import { excerpt, msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { FiniteTopology } from '../topology.ts';

export const MAX_BOARD_SIDE = 16_384;

export const PLANE = { kind: 'plane' } as const;

const SIDE_NAMES = { width: msg('The width'), height: msg('The height') };

/** A board's width or height, from a number or from what someone typed. */
export function boardSide(side: 'width' | 'height', value: number | string): number {
  const text = String(value).trim();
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
