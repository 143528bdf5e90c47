// Ways of filling a box from the cells in it. A shape's origin is the box's top-left corner.
import { lesser } from '../cells/arithmetic.ts';
import { ALIVE } from '../cells/cell.ts';
import { ORIGIN, point, type Point, type Rect } from '../cells/geometry.ts';
import { overlaid, without } from '../cells/tree/combine.ts';
import { treeFromPositions } from '../cells/tree/convert.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import type { Rule } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { turnsOver } from './areas.ts';

type Size = Pick<Rect, 'width' | 'height'>;

const MAX_SIDE = 16_384n;

/** With two dead cells between them, still lifes leave one another alone. */
const WIDEST_GAP = 2n;

function requireFillable({ width, height }: Size): void {
  if (width > MAX_SIDE || height > MAX_SIDE)
    refuse(
      msg('The selection is too large for this. Select up to {limit} cells a side.', { limit: MAX_SIDE }),
    );
}

/** A row of copies, made by doubling. */
function repeated(shape: Quadtree, step: Point, count: bigint): Quadtree {
  if (count === 1n) return shape;
  const half = repeated(shape, step, (count + 1n) / 2n);
  return overlaid(half, translated(half, { x: step.x * (count / 2n), y: step.y * (count / 2n) }));
}

/** Dead cells come alive, and cells in any other state die. */
export function inverted(shape: Quadtree, size: Size): Quadtree {
  requireFillable(size);
  const row = repeated(treeFromPositions([ORIGIN], ALIVE, shape.depth), point(1, 0), size.width);
  return without(repeated(row, point(0, 1), size.height), shape);
}

/**
 * As many whole copies as fit, with the cells left where they are. Copies stand two cells apart, or as close as the
 * cells stand to the box's nearest edge, so that a pattern in a corner tiles without a seam.
 */
export function tiled(shape: Quadtree, size: Size, rule: Rule): Quadtree {
  requireFillable(size);
  const box =
    treeBounds(shape) ?? refuse(msg('There are no cells to repeat. Select a pattern, with room beside it.'));
  function copiesAlong(start: bigint, length: bigint, room: bigint) {
    const after = room - start - length;
    const pitch = length + lesser(WIDEST_GAP, lesser(start, after));
    const step = turnsOver(rule, point(pitch, 0)) ? pitch + 1n : pitch;
    return { step, first: -(start / step) * step, count: start / step + 1n + after / step };
  }
  const across = copiesAlong(box.x, box.width, size.width);
  const down = copiesAlong(box.y, box.height, size.height);
  if (across.count * down.count === 1n)
    refuse(msg('There is no room for another copy. Select more room beside the pattern.'));
  const first = translated(shape, { x: across.first, y: down.first });
  return repeated(repeated(first, point(across.step, 0), across.count), point(0, down.step), down.count);
}
