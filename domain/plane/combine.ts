import { lowBits } from '../life/bits.ts';
import { greater, lesser, type Rect } from '../life/geometry.ts';
import {
  childOf,
  grown,
  halfSide,
  LEAF_SIDE,
  leafStart,
  occupiedRow,
  type NodeId,
  type Quadtree,
} from './quadtree.ts';
import { RecordSet } from './record-set.ts';
import { TreeBuilder } from './tree-builder.ts';

/** Removes from `base` every cell that `top` occupies, then adds the cells of `top` if `keepTop`. */
function merged(base: Quadtree, top: Quadtree, keepTop: boolean): Quadtree {
  const [under, over] = [grown(base, top.level), grown(top, base.level)];
  const builder = new TreeBuilder(base.depth);
  const [fromUnder, fromOver] = [builder.importer(under), builder.importer(over)];
  const pairs = new RecordSet(4);
  const results: NodeId[] = [0];
  const merge = (a: NodeId, b: NodeId): NodeId => {
    if (b === 0) return fromUnder(a);
    if (a === 0) return keepTop ? fromOver(b) : 0;
    const key = pairs.addFour(a, b, 0, 0);
    if (key < results.length) return results[key]!;
    results.push(0);
    if (a > 0) {
      return (results[key] = builder.branchOf((quadrant) =>
        merge(childOf(under, a, quadrant), childOf(over, b, quadrant)),
      ));
    }
    for (let i = 0; i < builder.rows.length; i++) {
      const kept = under.leaves[leafStart(under, a) + i]! & ~occupiedRow(over, b, i % LEAF_SIDE);
      builder.rows[i] = keepTop ? kept | over.leaves[leafStart(over, b) + i]! : kept;
    }
    return (results[key] = builder.leaf());
  };
  return builder.finish(merge(under.root, over.root), under.level);
}

/** Lays one tree over another of the same depth. Dead cells are transparent. */
export const overlaid = (base: Quadtree, top: Quadtree): Quadtree => merged(base, top, true);

/** Kills the cells of `base` wherever `mask` has one. */
export const without = (base: Quadtree, mask: Quadtree): Quadtree => merged(base, mask, false);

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
