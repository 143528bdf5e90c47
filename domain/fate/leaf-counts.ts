import { leafCountOf, type Quadtree } from '../cells/tree/quadtree.ts';

/** How many 16×16 tiles hold cells. */
export function placedLeafCount({ branches, root }: Quadtree): number {
  const beneath = new Float64Array(branches.length / 4);
  for (let i = 4; i < branches.length; i++)
    beneath[i >>> 2]! += branches[i]! < 0 ? 1 : beneath[branches[i]!]!;
  return beneath[root]!;
}

/** How many of those differ. The closer the two counts, the less HashLife gains. */
export const distinctLeafCount = (tree: Quadtree): number => leafCountOf(tree) - 1;
