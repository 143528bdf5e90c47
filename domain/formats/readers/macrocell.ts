import { point } from '../../cells/geometry.ts';
import { LEAF_LEVEL, LEAF_SIDE, MIN_ROOT_LEVEL } from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { msg } from '../../text/message.ts';
import { MAX_LEVEL, refuseTooWide } from '../limits.ts';
import type { ReadCells } from './assemble.ts';
import type { Reader } from './reader.ts';
import { settingOf } from './setting.ts';
import { CUT_OFF, isProse, type Line, type Source } from './source.ts';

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

function addBlock(source: Source, { text, at }: Line, { parts }: Nodes): void {
  const start = parts.length;
  parts.push(0, 0, 0, 0);
  for (let i = 0, x = 0, y = 0; i < text.length; i++, x++) {
    const mark = text[i];
    if (mark === '$') {
      x = -1;
      y++;
    } else if (mark === '…') x += 2;
    else if (x >= BLOCK_SIDE || y >= BLOCK_SIDE || (mark !== '.' && mark !== '*'))
      source.refuseCharacter(at + i);
    else if (mark === '*') parts[start + (y >> 1)]! |= 1 << (x + (y & 1) * BLOCK_SIDE);
  }
}

function readNodes(source: Source): Nodes {
  const nodes: Nodes = { levels: [0], parts: [0, 0, 0, 0], drawn: [false], places: [0] };
  const { levels, parts } = nodes;
  const used = [true];
  const isNote = (text: string) => text[0] === '#' || text.startsWith('[M2]') || text.startsWith('[m2]');
  const isText = (text: string) => !/^[\d.*$]{2}|^\d \d/.test(text) && isProse(text, /[\d.*$]/g);
  for (const line of source.records({ isText, isNote })) {
    if (!line.text) continue;
    const branch = BRANCH.exec(line.text);
    const level = branch ? Number(branch[1]) : BLOCK_LEVEL;
    if (level > MAX_LEVEL) source.within(line.at, refuseTooWide);
    if (branch ? level === 0 : /^\d/.test(line.text)) source.refuseLine(line);
    if (!branch) addBlock(source, line, nodes);
    for (let i = 2; branch && i < 6; i++) {
      const part = Number(branch[i]);
      parts.push(part);
      if (level === 1 || part === 0) continue;
      if (levels[part] !== level - 1) {
        source.refuse(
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
  if (used.indexOf(false) < used.length - 1 && used.length > 1) source.refuse(CUT_OFF, source.text.length);
  return nodes;
}

function readMacrocell(source: Source): ReadCells {
  const { levels, parts, drawn, places } = readNodes(source);
  const setting = settingOf(source);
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

export const macrocell: Reader = {
  format: 'macrocell',
  bySignature({ text, at }, source) {
    if (!/^\[M2\]/i.test(text)) return undefined;
    // More on the signature's line means that line ends were lost.
    const more = text.search(/[#$]/);
    return more < 0 ? 0 : source.refuseCharacter(at + more);
  },
  read: readMacrocell,
};
