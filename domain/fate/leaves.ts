import { LEAF_SIDE, type Quadtree } from '../plane/quadtree.ts';

/** How many 16×16 tiles hold cells, and how many of those differ. The closer the two, the less HashLife gains. */
export function leafCounts({ branches, leaves, depth, root }: Quadtree): {
  placed: number;
  distinct: number;
} {
  const beneath = new Float64Array(branches.length / 4);
  for (let i = 4; i < branches.length; i++)
    beneath[i >>> 2]! += branches[i]! < 0 ? 1 : beneath[branches[i]!]!;
  return { placed: beneath[root]!, distinct: leaves.length / (LEAF_SIDE * depth) - 1 };
}
