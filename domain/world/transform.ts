import { modulo } from '../cells/arithmetic.ts';
import { encloses, type Point, type Rect } from '../cells/geometry.ts';
import { clipped } from '../cells/tree/clip.ts';
import { overlaid } from '../cells/tree/combine.ts';
import { treeBounds } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { translated } from '../cells/tree/transform.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { copyArea, pasted, stamp, turnsOver, type PasteMode } from './areas.ts';
import { boardArea, emptyWorld, occupiedBox, treeOf, worldOfTree, type World } from './world.ts';

/** What leaves one edge of a plain torus comes in at the other. */
function wrappedRound(world: World, board: Rect, by: Point): World {
  let tree = translated(treeOf(world), { x: modulo(by.x, board.width), y: modulo(by.y, board.height) });
  tree = overlaid(tree, translated(tree, { x: -board.width, y: 0n }));
  tree = overlaid(tree, translated(tree, { x: 0n, y: -board.height }));
  return worldOfTree(world.rule, world.topology, tree, world.generation);
}

/** Refuses to take a cell across any edge but that of a plain torus. */
export function movedWorld(world: World, by: Point): World {
  const { topology } = world;
  const box = occupiedBox(world);
  if (!box) return world;
  if (turnsOver(world.rule, by))
    refuse(msg('That move would turn each triangle over. Choose a dx and a dy whose sum is even.'));
  if (topology.kind === 'torus' && !topology.surface) return wrappedRound(world, boardArea(world)!, by);
  return stamp(emptyWorld(world.rule, topology, world.generation), copyArea(world, box), {
    x: box.x + by.x,
    y: box.y + by.y,
  });
}

export function croppedWorld(world: World, area: Rect): World {
  const box = occupiedBox(world);
  if (!box || encloses(area, box)) return world;
  const { rule, topology, generation } = world;
  return worldOfTree(rule, topology, clipped(treeOf(world), area), generation);
}

/** Pastes cells where they are. They must be under the rule of `base`. */
export function combinedWorlds(base: World, top: Quadtree, mode: PasteMode): World {
  // `and` must reach every cell of the base, to kill those that the top lacks.
  const area = mode === 'and' ? occupiedBox(base) : treeBounds(top);
  if (!area) return base;
  return pasted(base, translated(clipped(top, area), { x: -area.x, y: -area.y }), area, mode);
}
