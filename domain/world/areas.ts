import { greater, lesser, lowBits } from '../cells/arithmetic.ts';
import { carryCounts } from '../cells/counts.ts';
import {
  encloses,
  intersection,
  isOddCell,
  movedRect,
  ORIGIN,
  point,
  stepBetween,
  type Point,
  type Rect,
} from '../cells/geometry.ts';
import { draftOf } from '../cells/grid.ts';
import { clipped } from '../cells/tree/clip.ts';
import { overlaid, without } from '../cells/tree/combine.ts';
import { paintTree, treeFromGrid } from '../cells/tree/convert.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { translated, withStates } from '../cells/tree/transform.ts';
import { behaviourOf, type Rule } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { requireOnStrip, shiftOntoStrip, stripOf } from './edges/strip.ts';
import type { Topology } from './topology.ts';
import { boardArea, isPlane, occupiedBox, usableArea, type World } from './world.ts';

/** The nearest place for a rectangle on a board or a strip. One that is too large starts at the top or the left. */
export function nudgedOnto(world: Pick<World, 'topology'>, area: Rect): Rect {
  const room = usableArea(world);
  if (!room) return area;
  const x = greater(room.x, lesser(area.x, room.x + room.width - area.width));
  const y = greater(room.y, lesser(area.y, room.y + room.height - area.height));
  return { ...area, x, y };
}

/** A move by an odd number of triangles leaves each of them pointing the other way, which is another pattern. */
export const turnsOver = (rule: Rule, move: Point): boolean =>
  behaviourOf(rule).lattice === 'triangular' && isOddCell(move);

/**
 * Where to put a corner that is wanted at `to`, so that the cells which had it at `from` keep their shapes. On
 * triangles that may be the other place of a pair in the row.
 */
export const alignedWith = (rule: Rule, from: Point, to: Point): Point => ({
  x: turnsOver(rule, stepBetween(from, to)) ? to.x ^ 1n : to.x,
  y: to.y,
});

const STEPS_ASIDE = [point(1, 0), point(-1, 0), point(0, 1), point(0, -1)];

/** The step that turns cells in `bounds` over again. It keeps them within the edges, if any does. */
export function stepAside(bounds: Rect, topology: Topology): Point {
  const room = usableArea({ topology });
  return STEPS_ASIDE.find((step) => !room || encloses(room, movedRect(bounds, step))) ?? STEPS_ASIDE[0]!;
}

function shiftToCentre(bounds: Rect, topology: Topology): Point {
  const [board, strip] = [boardArea({ topology }), stripOf(topology)];
  if (strip) return shiftOntoStrip(strip, bounds);
  if (!board || encloses(board, bounds)) return ORIGIN;
  return point((board.width - bounds.width) / 2n - bounds.x, (board.height - bounds.height) / 2n - bounds.y);
}

/** The move that centres a pattern within other edges, if it would otherwise cross one. */
export function shiftOnto(world: World, topology: Topology): Point {
  const bounds = occupiedBox(world);
  if (!bounds) return ORIGIN;
  const shift = shiftToCentre(bounds, topology);
  if (!turnsOver(world.rule, shift)) return shift;
  const step = stepAside(movedRect(bounds, shift), topology);
  return { x: shift.x + step.x, y: shift.y + step.y };
}

/** Lays a shape over the world with its origin at `at`. Refuses one that would cross a finite board's edge. */
export function stamp(world: World, shape: Quadtree, at: Point): World {
  const placed = translated(withStates(shape, world.rule.states), at);
  if (isPlane(world)) return { ...world, tree: overlaid(world.tree, requireOnStrip(world.topology, placed)) };
  const [board, bounds] = [boardArea(world)!, treeBounds(placed)];
  if (bounds && !encloses(board, bounds)) {
    const values = {
      size: `${bounds.width}×${bounds.height}`,
      board: `${board.width}×${board.height}`,
      at: `${at.x},${at.y}`,
    };
    refuse(
      bounds.width > board.width || bounds.height > board.height
        ? msg(
            'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.',
            values,
          )
        : msg(
            'The {size} pattern does not fit at {at}: it would cross the edge of the {board} board.',
            values,
          ),
    );
  }
  const grid = paintTree(draftOf(world.grid), placed);
  return { ...world, grid: carryCounts(world.grid, grid, bounds ? [bounds] : []) };
}

/** The cells inside a rectangle, as a shape whose origin is the rectangle's top-left corner. */
export function copyArea(world: World, area: Rect): Quadtree {
  const around = isPlane(world) ? world.tree : treeFromGrid(world.grid, area);
  return translated(clipped(around, area), { x: -area.x, y: -area.y });
}

export function clearArea(world: World, area: Rect): World {
  if (isPlane(world)) return { ...world, tree: clipped(world.tree, area, 'outside') };
  const within = intersection(area, boardArea(world)!);
  if (!within) return world;
  const grid = draftOf(world.grid);
  const [left, right] = [Number(within.x), Number(within.x + within.width)];
  for (let plane = 0; plane < grid.depth; plane++) {
    for (let y = Number(within.y), end = y + Number(within.height); y < end; y++) {
      for (let word = left >>> 5; word * 32 < right; word++) {
        grid.words[(plane * grid.height + y) * grid.stride + word]! &=
          lowBits(left - word * 32) | ~lowBits(right - word * 32);
      }
    }
  }
  return { ...world, grid: carryCounts(world.grid, grid, [within]) };
}

export type PasteMode = 'or' | 'copy' | 'xor' | 'and';

/** What the pasted rectangle holds afterwards. Any state but 0 counts as a cell. */
const RESULTS: Record<Exclude<PasteMode, 'or'>, (under: Quadtree, shape: Quadtree) => Quadtree> = {
  copy: (_, shape) => shape,
  xor: (under, shape) => overlaid(without(under, shape), without(shape, under)),
  and: (under, shape) => without(under, without(under, shape)),
};

/** Combines a shape with the cells in `area`, whose top-left corner is the shape's origin. The rest stays as it is. */
export function pasted(world: World, shape: Quadtree, area: Rect, mode: PasteMode): World {
  if (mode === 'or') return stamp(world, shape, area);
  const result = RESULTS[mode](copyArea(world, area), withStates(shape, world.rule.states));
  return stamp(clearArea(world, area), result, area);
}
