// Between the cells of a world and the two ways in which a task writes them: as RLE, and as a list.
import { ALIVE, depthFor, type Cell } from '../cells/cell.ts';
import { ORIGIN, point } from '../cells/geometry.ts';
import { treeFromCells } from '../cells/tree/convert.ts';
import { treePopulation } from '../cells/tree/measure.ts';
import type { Quadtree } from '../cells/tree/quadtree.ts';
import { atOrigin, translated } from '../cells/tree/transform.ts';
import { treeCells } from '../cells/tree/walk.ts';
import { writeRle } from '../formats/files/rle.ts';
import { readPatternText } from '../formats/read.ts';
import { bornFromNothing, type Rule } from '../rules/rule.ts';
import { LIFE } from '../rules/notation.ts';
import { msg } from '../text/message.ts';
import { refuse, unwrap } from '../text/problem.ts';
import { PLANE } from '../world/topology.ts';
import { turnedCells } from '../world/turn.ts';
import { occupiedBox, treeOf, type World } from '../world/world.ts';
import { MAX_CELLS } from './schema.ts';
import type { Picture, Piece, Placement, Spot } from './task.ts';

function requireSmall(tree: Quadtree): Quadtree {
  if (treePopulation(tree) <= MAX_CELLS) return tree;
  return refuse(msg('A task can deal with at most {limit} cells at once.', { limit: MAX_CELLS }));
}

export const spotOf = ({ x, y, state }: Cell): Spot =>
  state === ALIVE ? [Number(x), Number(y)] : [Number(x), Number(y), state];

/** Row by row. Refuses more than a task can hold. */
export const spotsOf = (tree: Quadtree): Spot[] =>
  Array.from(treeCells(requireSmall(tree)), spotOf).sort((a, b) => a[1] - b[1] || a[0] - b[0]);

export const treeOfSpots = (spots: readonly Spot[], rule: Rule): Quadtree =>
  treeFromCells(
    spots.map(([x, y, state = ALIVE]) => ({ ...point(x, y), state })),
    depthFor(rule.states),
  );

/** Shapes are read on the plane, which some rules with B0 cannot have. */
const onPlane = (rule: Rule) => (rule.states === 2 && bornFromNothing(rule) ? LIFE : rule);

/** Refuses RLE that is damaged. */
export function treeOfPicture({ x, y, cells }: Picture, rule: Rule): Quadtree {
  const { world } = unwrap(readPatternText(`x = 0, y = 0\n${cells}`, { rule: onPlane(rule) }));
  return translated(requireSmall(treeOf(world)), point(x, y));
}

/** A world's cells where they are. Its `cells` alone serve for a piece. */
export function pictureOf(world: World): Picture {
  const { x, y } = occupiedBox(world) ?? ORIGIN;
  const tree = atOrigin(requireSmall(treeOf(world)));
  const text = writeRle({ rule: world.rule, topology: PLANE, generation: 0n, tree });
  const cells = /^x = .*\n([^!]*!)/m.exec(text)![1]!.replace(/\s/g, '');
  return { x: Number(x), y: Number(y), cells };
}

/** The cells of a piece where it is placed. */
export function treeOfPiece({ cells }: Piece, place: Omit<Placement, 'piece'>, rule: Rule): Quadtree {
  let shape = treeOfPicture({ x: 0, y: 0, cells }, rule);
  if (place.flip) shape = turnedCells(shape, rule, 'flipHorizontal');
  for (let left = place.turns ?? 0; left > 0; left--) shape = turnedCells(shape, rule, 'clockwise');
  return translated(atOrigin(shape), point(place.x, place.y));
}
