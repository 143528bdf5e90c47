import { point } from '../../cells/geometry.ts';
import {
  childOf,
  LEAF_LEVEL,
  LEAF_SIDE,
  leafStart,
  leafState,
  MIN_ROOT_LEVEL,
  type NodeId,
  type Quadtree,
} from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { gollyAlgorithm } from '../../rules/golly.ts';
import { ruleFileOf } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { topologySuffix } from '../../world/topology.ts';
import { isPlane, treeOf, type World } from '../../world/world.ts';
import { MACROCELL_IN_GOLLY } from '../golly.ts';
import { MAX_LEVEL, refuseTooWide } from '../limits.ts';
import type { About } from '../pattern.ts';
import type { ReadCells } from '../reading/assemble.ts';
import { CUT_OFF, isProse, type Line, type Input } from '../reading/input.ts';
import { settingOf } from '../reading/setting.ts';
import { aboutLines, fileOf, RLE_TAGS } from '../writing.ts';
import type { Format } from './format.ts';

const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 8;
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** Nodes as the file numbers them, from 1. */
interface Nodes {
  /** A drawn 8×8 block has level 3, like a branch of that size. */
  readonly levels: number[];
  /** Four to a node: children, or states at level 1, or two rows of a drawn block each. */
  readonly parts: number[];
  readonly drawn: boolean[];
  readonly places: number[];
}

function addBlock(input: Input, { text, at }: Line, { parts }: Nodes): void {
  const start = parts.length;
  parts.push(0, 0, 0, 0);
  for (let i = 0, x = 0, y = 0; i < text.length; i++, x++) {
    const mark = text[i];
    if (mark === '$') {
      x = -1;
      y++;
    } else if (mark === '…') x += 2;
    else if (x >= BLOCK_SIDE || y >= BLOCK_SIDE || (mark !== '.' && mark !== '*'))
      input.refuseCharacter(at + i);
    else if (mark === '*') parts[start + (y >> 1)]! |= 1 << (x + (y & 1) * BLOCK_SIDE);
  }
}

function readNodes(input: Input): Nodes {
  const nodes: Nodes = { levels: [0], parts: [0, 0, 0, 0], drawn: [false], places: [0] };
  const { levels, parts } = nodes;
  const used = [true];
  const isNote = (text: string) => text[0] === '#' || text.startsWith('[M2]') || text.startsWith('[m2]');
  const isText = (text: string) => !/^[\d.*$]{2}|^\d \d/.test(text) && isProse(text, /[\d.*$]/g);
  for (const line of input.records({ isText, isNote })) {
    if (!line.text) continue;
    const branch = BRANCH.exec(line.text);
    const level = branch ? Number(branch[1]) : BLOCK_LEVEL;
    if (level > MAX_LEVEL) input.within(line.at, refuseTooWide);
    if (branch ? level === 0 : /^\d/.test(line.text)) input.refuseLine(line);
    if (!branch) addBlock(input, line, nodes);
    for (let i = 2; branch && i < 6; i++) {
      const part = Number(branch[i]);
      parts.push(part);
      if (level === 1 || part === 0) continue;
      if (levels[part] !== level - 1) {
        input.refuse(
          msg('This node refers to node {node}, which is not an earlier node of half its size.', {
            node: String(part),
          }),
          line.at,
        );
      }
      used[part] = true;
    }
    levels.push(level);
    used.push(false);
    nodes.drawn.push(!branch);
    nodes.places.push(line.at);
  }
  // The root comes last and uses every other node. Without it, what is left would pass for a smaller pattern.
  if (used.indexOf(false) < used.length - 1 && used.length > 1) input.refuse(CUT_OFF, input.text.length);
  return nodes;
}

function readMacrocell(input: Input): ReadCells {
  const { levels, parts, drawn, places } = readNodes(input);
  const setting = settingOf(input);
  const { depth } = setting;
  const root = levels.length - 1;
  const level = levels[root]!;
  const small = level <= LEAF_LEVEL;

  // The file has shared its nodes already, so they are only numbered here, as a tree numbers them.
  const ids = new Int32Array(levels.length);
  let [leafCount, branchCount] = [1, 1];
  for (let node = 1; node <= root; node++) {
    if (levels[node]! > LEAF_LEVEL) ids[node] = branchCount++;
    else if (levels[node] === LEAF_LEVEL || node === root) ids[node] = -leafCount++;
  }
  const leaves = new Uint16Array(leafCount * LEAF_SIDE * depth);
  const branches = new Int32Array((branchCount + 1) * 4);

  /** `y` counts rows from the start of `leaves`. */
  const paint = (node: number, x: number, y: number): void => {
    const half = 1 << (levels[node]! - 1);
    for (let i = 0; node && i < 4; i++) {
      const part = parts[node * 4 + i]!;
      const left = x + (i & 1) * half;
      const top = y + (i >> 1) * half;
      if (drawn[node]) {
        leaves[y + 2 * i]! |= (part & 0xff) << x;
        leaves[y + 2 * i + 1]! |= (part >> BLOCK_SIDE) << x;
      } else if (half > 1) paint(part, left, top);
      else {
        let state = setting.stateOf(part, places[node]!);
        for (let row = top; state; state >>= 1, row += LEAF_SIDE) leaves[row]! |= (state & 1) << left;
      }
    }
  };
  for (let node = 1; node <= root; node++) {
    const id = ids[node]!;
    if (id < 0) paint(node, 0, -id * LEAF_SIDE * depth);
    for (let i = 0; id > 0 && i < 4; i++) branches[id * 4 + i] = ids[parts[node * 4 + i]!]!;
  }
  if (small) branches[branchCount * 4 + 3] = ids[root]!;

  const draft = small
    ? { depth, level: MIN_ROOT_LEVEL, root: branchCount, branches, leaves }
    : { depth, level, root: ids[root]!, branches, leaves };
  const corner = small ? -((1 << level) >> 1) : 0;
  // Golly's root is centred one row below the origin. The move also drops any node that turned out empty.
  return { tree: translated(draft, point(corner, corner + 1)), setting, positioned: true };
}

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

function writeMacrocell(world: World, about: About): string {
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

export const macrocell = {
  name: 'macrocell',
  label: 'Macrocell',
  extensions: ['mc'],
  bySignature({ text, at }, input) {
    if (!/^\[M2\]/i.test(text)) return undefined;
    // More on the signature's line means that line ends were lost.
    const more = text.search(/[#$]/);
    return more < 0 ? 0 : input.refuseCharacter(at + more);
  },
  read: readMacrocell,
  writer: {
    purpose: msg('Golly’s format for huge patterns with repeated parts.'),
    holds: 'everything',
    write: writeMacrocell,
    warnings: MACROCELL_IN_GOLLY,
  },
} as const satisfies Format;
