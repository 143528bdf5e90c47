import { greater, lesser, lowBits } from '../arithmetic.ts';
import type { Rect } from '../geometry.ts';
import { childOf, halfSide, LEAF_SIDE, leafStart, type NodeId, type Quadtree } from './quadtree.ts';
import { TreeBuilder } from './tree-builder.ts';

/** Keeps only the cells inside a rectangle, or only those outside it. */
export function clipped(tree: Quadtree, area: Rect, keep: 'inside' | 'outside' = 'inside'): Quadtree {
  const builder = new TreeBuilder(tree.depth);
  const whole = builder.importer(tree);
  const inside = keep === 'inside';
  // An edge of a vast rectangle crosses the same few nodes at the same offset again and again.
  const results = new Map<string, NodeId>();

  /** The four edges are relative to the node's top-left corner. */
  const clip = (node: NodeId, side: bigint, edges: bigint[]): NodeId => {
    if (node === 0) return 0;
    const [left = 0n, top = 0n, right = 0n, bottom = 0n] = edges.map((edge) =>
      greater(0n, lesser(side, edge)),
    );
    if (left >= right || top >= bottom) return inside ? 0 : whole(node);
    if (right - left === side && bottom - top === side) return inside ? whole(node) : 0;
    if (node < 0) {
      const columns = lowBits(Number(right)) & ~lowBits(Number(left));
      for (let i = 0; i < builder.rows.length; i++) {
        const mask = i % LEAF_SIDE >= top && i % LEAF_SIDE < bottom ? columns : 0;
        builder.rows[i] = tree.leaves[leafStart(tree, node) + i]! & (inside ? mask : ~mask);
      }
      return builder.leaf();
    }
    const key = [node, left, top, right, bottom].join();
    if (!results.has(key)) {
      const half = side / 2n;
      const result = builder.branchOf((quadrant) => {
        const [x, y] = [quadrant & 1 ? half : 0n, quadrant & 2 ? half : 0n];
        return clip(childOf(tree, node, quadrant), half, [left - x, top - y, right - x, bottom - y]);
      });
      results.set(key, result);
    }
    return results.get(key)!;
  };
  const half = halfSide(tree.level);
  const edges = [area.x, area.y, area.x + area.width, area.y + area.height].map((edge) => edge + half);
  return builder.finish(clip(tree.root, 2n * half, edges), tree.level);
}
