import { childOf, grown, LEAF_SIDE, leafStart, occupiedRow, type NodeId, type Quadtree } from './quadtree.ts';
import { RecordSet } from './record-set.ts';
import { TreeBuilder } from './tree-builder.ts';

/** Removes from `base` every cell that `top` occupies, then adds the cells of `top` if `keepTop`. */
function merged(base: Quadtree, top: Quadtree, keepTop: boolean): Quadtree {
  const [under, over] = [grown(base, top.level), grown(top, base.level)];
  const builder = new TreeBuilder(base.depth);
  const [fromUnder, fromOver] = [builder.importer(under), builder.importer(over)];
  const pairs = new RecordSet(4);
  const results: NodeId[] = [0];
  const mergeLeaves = (a: NodeId, b: NodeId): NodeId => {
    for (let i = 0; i < builder.rows.length; i++) {
      const kept = under.leaves[leafStart(under, a) + i]! & ~occupiedRow(over, b, i % LEAF_SIDE);
      builder.rows[i] = keepTop ? kept | over.leaves[leafStart(over, b) + i]! : kept;
    }
    return builder.leaf();
  };
  const merge = (a: NodeId, b: NodeId): NodeId => {
    if (b === 0) return fromUnder(a);
    if (a === 0) return keepTop ? fromOver(b) : 0;
    const key = pairs.addFour(a, b, 0, 0);
    if (key < results.length) return results[key]!;
    results.push(0);
    results[key] =
      a < 0
        ? mergeLeaves(a, b)
        : builder.branchOf((quadrant) => merge(childOf(under, a, quadrant), childOf(over, b, quadrant)));
    return results[key];
  };
  return builder.finish(merge(under.root, over.root), under.level);
}

/** Lays one tree over another of the same depth. Dead cells are transparent. */
export const overlaid = (base: Quadtree, top: Quadtree): Quadtree =>
  base.root === 0 ? top : merged(base, top, true);

/** Kills the cells of `base` wherever `mask` has one. */
export const without = (base: Quadtree, mask: Quadtree): Quadtree => merged(base, mask, false);
