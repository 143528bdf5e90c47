import { point } from '../../life/geometry.ts';
import { LEAF_LEVEL, LEAF_SIDE, type NodeId } from '../../plane/quadtree.ts';
import { translated } from '../../plane/transform.ts';
import { TreeBuilder } from '../../plane/tree-builder.ts';
import { msg } from '../../text/message.ts';
import { MAX_LEVEL } from '../pattern.ts';
import type { Cells } from './assemble.ts';
import { refuseTooWide } from './painter.ts';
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
  const start = parts.push(0, 0, 0, 0) - 4;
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

export function readMacrocell(source: Source): Cells {
  const { levels, parts, drawn, places } = readNodes(source);
  const setting = settingOf(source);
  const builder = new TreeBuilder(setting.depth);
  const { rows } = builder;

  const paint = (node: number, x: number, y: number): void => {
    const half = 1 << (levels[node]! - 1);
    for (let i = 0; node && i < 4; i++) {
      const part = parts[node * 4 + i]!;
      const left = x + (i & 1) * half;
      const top = y + (i >> 1) * half;
      if (drawn[node]) {
        rows[y + 2 * i]! |= (part & 0xff) << x;
        rows[y + 2 * i + 1]! |= (part >> BLOCK_SIDE) << x;
      } else if (half > 1) paint(part, left, top);
      else {
        let state = setting.stateOf(part, places[node]!);
        for (let row = top; state; state >>= 1, row += LEAF_SIDE) rows[row]! |= (state & 1) << left;
      }
    }
  };
  const leafOf = (node: number) => {
    rows.fill(0);
    paint(node, 0, 0);
    return builder.leaf();
  };
  const built: NodeId[] = [];
  levels.forEach((level, node) => {
    const child = (quadrant: number) => built[parts[node * 4 + quadrant]!]!;
    built.push(level > LEAF_LEVEL ? builder.branchOf(child) : level === LEAF_LEVEL ? leafOf(node) : 0);
  });

  const level = levels.at(-1)!;
  const small = level <= LEAF_LEVEL;
  const tree = small
    ? builder.finish(builder.branch(0, 0, 0, leafOf(levels.length - 1)), LEAF_LEVEL + 1)
    : builder.finish(built.at(-1)!, level);
  const corner = small ? -((1 << level) >> 1) : 0;
  // Golly's root is centred one row below the origin.
  return { tree: translated(tree, point(corner, corner + 1)), setting, positioned: true };
}
