// Golly's bounded grids: a letter, then a width and a height, either of which may carry a twist (*) and a shift.
import { excerpt, msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { Topology } from '../topology.ts';
import { boardSide, finiteTopology, PLANE } from './plain.ts';

const SIDE = String.raw`(-?\d+)?(\*?)([+-]\d+)?`;
const GRID = new RegExp(`^([TPKCS])${SIDE}(?:,${SIDE})?$`);

/** Reads what follows the colon of a rule string. */
export function readBoundedGrid(suffix: string): Topology {
  const text = excerpt(suffix);
  const parts =
    GRID.exec(suffix.toUpperCase()) ??
    refuse(
      msg('The rule’s suffix “:{text}” is not a bounded grid. Write it like :T40,30 or :P40,30.', { text }),
    );
  const [, letter, width = '0', twistOfWidth, shiftOfWidth, height = width, twistOfHeight, shiftOfHeight] =
    parts;
  const faulty = (cause: Message) =>
    refuse(msg('The bounded grid “:{text}” is faulty. {cause}', { text, cause }));
  const shift = shiftOfWidth ?? shiftOfHeight;
  const isPlain = letter === 'T' || letter === 'P';

  if ((twistOfWidth || twistOfHeight) && (letter !== 'K' || (twistOfWidth && twistOfHeight))) {
    faulty(msg('Only a Klein bottle takes a twist (*), on one pair of edges.'));
  }
  if (shiftOfWidth && shiftOfHeight) faulty(msg('Only one pair of edges can be shifted.'));
  if (shift && letter !== 'T' && (letter !== 'K' || Boolean(shiftOfWidth) !== Boolean(twistOfWidth))) {
    faulty(msg('Only a torus, or the twisted edges of a Klein bottle, can be shifted.'));
  }

  if (Number(width) === 0 || Number(height) === 0) {
    if (shift || !isPlain) faulty(msg('Only a plain torus or walls can be endless (a size of 0).'));
    const sides = {
      width: Number(width) ? boardSide('width', width) : 0,
      height: Number(height) ? boardSide('height', height) : 0,
    };
    if (!sides.width && !sides.height) return PLANE;
    return { kind: 'plane', surface: { name: 'strip', ...sides, wraps: letter === 'T' } };
  }

  const board = finiteTopology(letter === 'P' ? 'walls' : 'torus', width, height);
  if (letter === 'C') return { ...board, surface: { name: 'cross' } };
  if (letter === 'S') {
    if (board.width !== board.height) faulty(msg('A sphere’s width and height must be equal.'));
    return { ...board, surface: { name: 'sphere' } };
  }
  const edges = twistOfWidth || shiftOfWidth ? 'horizontal' : 'vertical';
  const length = edges === 'horizontal' ? board.width : board.height;
  const cells = Number(BigInt(shift ?? 0) % BigInt(length));
  // As in Golly, every shift of a Klein bottle is a shift of 1, and an odd edge has none.
  if (letter === 'K')
    return { ...board, surface: { name: 'klein', edges, shift: cells && 1 - (length % 2) } };
  return cells ? { ...board, surface: { name: 'shifted', edges, shift: cells } } : board;
}
