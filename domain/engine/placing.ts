import type { Quadtree } from '../cells/tree/quadtree.ts';
import { treeUnderRule } from '../world/edit.ts';
import { PLANE } from '../world/topology.ts';
import { parityOf, rulesInTurn, treeOf, type World } from '../world/world.ts';
import { advance } from './advance.ts';

/**
 * A pattern's cells as they must be pasted onto a board to be the same pattern there. Under B0 the plane shows odd
 * generations inverted, so a pattern of the other parity first goes one generation on.
 */
export function cellsToPlace(pattern: World, board: World): Quadtree {
  const { rule } = board;
  const tree = treeUnderRule(treeOf(pattern), pattern.rule, rule);
  if (rulesInTurn(board).length === 1 || parityOf(pattern) === parityOf(board)) return tree;
  return advance({ rule, topology: PLANE, generation: parityOf(pattern), tree }).tree;
}
