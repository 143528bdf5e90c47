import { modulo } from '../cells/arithmetic.ts';
import { encloses, type Point, type Rect } from '../cells/geometry.ts';
import { clipped } from '../cells/tree/clip.ts';
import { overlaid } from '../cells/tree/combine.ts';
import { translated } from '../cells/tree/transform.ts';
import { turned, type Turn } from '../cells/tree/turn.ts';
import { copyArea, stamp } from './areas.ts';
import { treeUnderRule } from './edit.ts';
import { pasted, type PasteMode } from './paste.ts';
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
  if (topology.kind === 'torus' && !topology.surface) return wrappedRound(world, boardArea(world)!, by);
  return stamp(emptyWorld(world.rule, topology, world.generation), copyArea(world, box), {
    x: box.x + by.x,
    y: box.y + by.y,
  });
}

/** A finite board turns as a whole. On the plane, the top-left corner of the cells' box stays where it is. */
export function turnedWorld(world: World, turn: Turn): World {
  const area = boardArea(world) ?? occupiedBox(world);
  if (!area) return world;
  const backToOrigin = {
    clockwise: { x: area.height, y: 0n },
    anticlockwise: { x: 0n, y: area.width },
    flipHorizontal: { x: area.width, y: 0n },
    flipVertical: { x: 0n, y: area.height },
  }[turn];
  const shape = translated(turned(copyArea(world, area), turn), backToOrigin);
  const { topology } = world;
  const swapsSides = topology.kind !== 'plane' && !topology.surface && turn.endsWith('clockwise');
  const board = swapsSides ? { ...topology, width: topology.height, height: topology.width } : topology;
  return stamp(emptyWorld(world.rule, board, world.generation), shape, area);
}

export function croppedWorld(world: World, area: Rect): World {
  const box = occupiedBox(world);
  if (!box || encloses(area, box)) return world;
  const { rule, topology, generation } = world;
  return worldOfTree(rule, topology, clipped(treeOf(world), area), generation);
}

/** Pastes the cells of `top` where they are, under the rule of `base`. */
export function combinedWorlds(base: World, top: World, mode: PasteMode): World {
  // `and` must reach every cell of the base, to kill those that the top lacks.
  const area = occupiedBox(mode === 'and' ? base : top);
  if (!area) return base;
  return pasted(base, treeUnderRule(copyArea(top, area), top.rule, base.rule), area, mode);
}
