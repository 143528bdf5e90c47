import { gollyAlgorithm } from '../../rules/golly.ts';
import { ruleFileOf } from '../../rules/tree.ts';
import { point } from '../../cells/geometry.ts';
import { topologySuffix } from '../../world/topology.ts';
import { isPlane, treeOf, type World } from '../../world/world.ts';
import {
  childOf,
  LEAF_LEVEL,
  leafStart,
  leafState,
  type NodeId,
  type Quadtree,
} from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import type { About } from '../pattern.ts';
import { aboutLines, RLE_TAGS } from './about.ts';
import { fileOf } from './rows.ts';

const BLOCK_LEVEL = 3;
const QUADRANTS = [0, 1, 2, 3];

/** Each distinct node once, children first. `isDrawn` chooses the form for two states. */
function nodeLines(tree: Quadtree, isDrawn: boolean): Iterable<string> {
  const numbers = new Map<string, number>();
  const numbered = (line: string) => {
    const number = numbers.get(line) ?? numbers.size + 1;
    numbers.set(line, number);
    return number;
  };
  const branch = (level: number, parts: number[]) =>
    parts.some(Boolean) ? numbered(`${level} ${parts.join(' ')}`) : 0;

  const rowTexts = Array.from({ length: 256 }, (_, bits) => {
    let text = '';
    for (; bits; bits >>= 1) text += bits & 1 ? '*' : '.';
    return `${text}$`;
  });
  const drawn = (leaf: NodeId, x: number, y: number) => {
    const rows = Array.from(
      { length: 8 },
      (_, i) => (tree.leaves[leafStart(tree, leaf) + y + i]! >> x) & 0xff,
    );
    const used = rows.slice(0, rows.findLastIndex(Boolean) + 1);
    return used.length > 0 ? numbered(used.map((bits) => rowTexts[bits]).join('')) : 0;
  };
  const withinLeaf = (leaf: NodeId, level: number, x: number, y: number): number => {
    if (level === 0) return leafState(tree, leaf, x, y);
    if (level === BLOCK_LEVEL && isDrawn) return drawn(leaf, x, y);
    const half = 1 << (level - 1);
    return branch(
      level,
      QUADRANTS.map((quadrant) =>
        withinLeaf(leaf, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half),
      ),
    );
  };
  const written = new Map<NodeId, number>([[0, 0]]);
  const write = (node: NodeId, level: number): number => {
    if (!written.has(node)) {
      const children = () => QUADRANTS.map((quadrant) => write(childOf(tree, node, quadrant), level - 1));
      written.set(node, level === LEAF_LEVEL ? withinLeaf(node, level, 0, 0) : branch(level, children()));
    }
    return written.get(node)!;
  };
  write(tree.root, tree.level);
  return numbers.keys();
}

export function writeMacrocell(world: World, about: About): string {
  const [left, top] = isPlane(world) ? [0, 0] : [world.topology.width >> 1, world.topology.height >> 1];
  // Golly's origin is the middle of a bounded grid, and its root is centred one row below that.
  const tree = translated(treeOf(world), point(-left, -top - 1));
  const ruleLines = ruleFileOf(world.rule)?.trimEnd().split('\n') ?? [];
  return fileOf(
    ['[M2] (Petri)', `#R ${world.rule.notation}${topologySuffix(world.topology)}`],
    world.generation ? [`#G ${world.generation}`] : [],
    aboutLines(about, RLE_TAGS),
    // As comments, because other programs would take these lines for nodes.
    ruleLines.map((line) => `#@ ${line}`.trimEnd()),
    // Golly runs a rule file of two states as it does one of many, and expects that form.
    nodeLines(tree, tree.depth === 1 && gollyAlgorithm(world.rule) !== 'RuleLoader'),
  );
}
