import { lowBits } from '../../cells/arithmetic.ts';
import { depthFor } from '../../cells/cell.ts';
import { emptyGrid, type Grid } from '../../cells/grid.ts';
import {
  childOf,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafStart,
  type NodeId,
  type Quadtree,
} from '../../cells/tree/quadtree.ts';
import { TreeBuilder } from '../../cells/tree/tree-builder.ts';
import { ByteWriter, refuseAltered, type ByteReader } from './bytes.ts';

const [EMPTY, NEW_NODE, FIRST_REFERENCE] = [0, 1, 2];
const MAX_TREE_LEVEL = 1024;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Refuses a state that the rule lacks. `words` is groups of bit planes, each plane `size` words long. */
function requireStates(words: Uint16Array | Uint32Array, size: number, states: number): void {
  const depth = depthFor(states);
  for (let start = 0; states < 1 << depth && start < words.length; start += size * depth) {
    for (let at = start; at < start + size; at++) {
      // Compares all of a word's cells with `states` at once, from the lowest bit up.
      let atLeast = -1;
      for (let plane = 0; plane < depth; plane++) {
        const word = words[at + plane * size]!;
        atLeast = (states >> plane) & 1 ? atLeast & word : atLeast | word;
      }
      if (atLeast) refuseAltered();
    }
  }
}

/** Every row of every bit plane, in whole bytes. */
export function packGrid({ width, height, depth, stride, words }: Grid): Uint8Array {
  const [rowBytes, source] = [Math.ceil(width / 8), bytesOf(words)];
  const packed = new Uint8Array(rowBytes * height * depth);
  for (let row = 0; row < height * depth; row++) {
    packed.set(source.subarray(row * stride * 4, row * stride * 4 + rowBytes), row * rowBytes);
  }
  return packed;
}

export function unpackGrid(reader: ByteReader, width: number, height: number, states: number): Grid {
  const [rowBytes, depth] = [Math.ceil(width / 8), depthFor(states)];
  const packed = reader.bytes(rowBytes * height * depth);
  const grid = emptyGrid(width, height, depth);
  const { stride, words } = grid;
  for (let row = 0, target = bytesOf(words); row < height * depth; row++) {
    target.set(packed.subarray(row * rowBytes, (row + 1) * rowBytes), row * stride * 4);
    if (words[(row + 1) * stride - 1]! & ~lowBits(width - (stride - 1) * 32)) refuseAltered();
  }
  requireStates(words, stride * height, states);
  return grid;
}

/** The nodes from the root down. One that has been written before is named by its number within its level. */
export function packTree(tree: Quadtree): Uint8Array {
  const writer = new ByteWriter();
  const numbers = Array.from({ length: tree.level + 1 }, () => new Map<NodeId, number>());
  const write = (node: NodeId, level: number): void => {
    const known = numbers[level]!;
    const reference = node ? known.get(node) : EMPTY;
    writer.whole(reference ?? NEW_NODE);
    if (reference !== undefined) return;
    known.set(node, FIRST_REFERENCE + known.size);
    if (level === LEAF_LEVEL)
      writer.bytes(bytesOf(tree.leaves.subarray(leafStart(tree, node), leafStart(tree, node - 1))));
    else for (let quadrant = 0; quadrant < 4; quadrant++) write(childOf(tree, node, quadrant), level - 1);
  };
  writer.whole(tree.level);
  write(tree.root, tree.level);
  return writer.written;
}

export function unpackTree(reader: ByteReader, states: number): Quadtree {
  const rootLevel = reader.number();
  if (rootLevel <= LEAF_LEVEL || rootLevel > MAX_TREE_LEVEL) refuseAltered();
  const builder = new TreeBuilder(depthFor(states));
  const leafBytes = bytesOf(builder.rows);
  const nodes = Array.from({ length: rootLevel + 1 }, (): NodeId[] => []);
  const read = (level: number): NodeId => {
    const reference = reader.number();
    if (reference === EMPTY) return 0;
    if (reference !== NEW_NODE) return nodes[level]![reference - FIRST_REFERENCE] ?? refuseAltered();
    if (level === LEAF_LEVEL) leafBytes.set(reader.bytes(leafBytes.length));
    const node = level === LEAF_LEVEL ? builder.leaf() : builder.branchOf(() => read(level - 1));
    nodes[level]!.push(node);
    return node || refuseAltered();
  };
  const tree = builder.finish(read(rootLevel), rootLevel);
  requireStates(tree.leaves, LEAF_SIDE, states);
  return tree;
}
