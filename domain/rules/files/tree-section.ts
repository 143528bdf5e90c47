// The @TREE section, which is a decision diagram written out node by node, the root last.
import { MAX_STATES } from '../../cells/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import { DiagramBuilder, MAX_BRANCHES, MOORE_INPUTS, VON_NEUMANN_INPUTS } from '../tree/diagram.ts';
import type { Diagram } from '../tree/tree.ts';
import {
  leadingNumber,
  numberIn,
  refuseAt,
  refuseLine,
  refuseUndeclared,
  stateIn,
  withoutComment,
  type Line,
  type Section,
  type Spellings,
} from './sections.ts';

const FIELD = /^(num_states|num_neighbors|num_nodes)\s*=\s*(.*)$/;

function readHeader(lines: readonly Line[], firstNode: Line) {
  const field = (name: string, least: number, most: number) => {
    const line = lines.find(({ text }) => text.startsWith(name)) ?? refuseUndeclared(firstNode, name);
    return { line, value: numberIn(line, leadingNumber(FIELD.exec(line.text)![2]!), name, least, most) };
  };
  const states = field('num_states', 2, MAX_STATES).value;
  const neighbours = field('num_neighbors', 4, 8);
  if (neighbours.value % 4) {
    const values = { field: 'num_neighbors', text: String(neighbours.value), choices: '4, 8' };
    refuseAt(neighbours.line, msg('{field} cannot be “{text}” here. The choices are: {choices}.', values));
  }
  const inputs = neighbours.value === 8 ? MOORE_INPUTS : VON_NEUMANN_INPUTS;
  return { states, inputs, count: field('num_nodes', 1, MAX_BRANCHES) };
}

export function readTree(section: Section): Diagram {
  const lines = section.lines.map(withoutComment);
  const nodeLines = lines.filter(({ text }) => !FIELD.test(text));
  const header = lines.filter(({ text }) => FIELD.test(text));
  const { states, inputs, count } = readHeader(header, nodeLines[0] ?? section.heading);
  const builder = new DiagramBuilder(states, inputs);
  const depths: number[] = [];
  const nodes: number[] = [];

  for (const line of nodeLines) {
    if (!/^[\d\s]+$/.test(line.text)) refuseLine(line);
    const [first, ...branches] = line.text.split(/\s+/);
    const depth = numberIn(line, first!, 'depth', 1, inputs.length);
    if (branches.length !== states) {
      const values = { wanted: states + 1, found: branches.length + 1 };
      refuseAt(line, msg('A node of this tree has {wanted} numbers, but this one has {found}.', values));
    }
    const branchOf = (text: string) => {
      if (depth === 1) return stateIn(line, text, states);
      if (depths[Number(text)] === depth - 1) return nodes[Number(text)]!;
      const node = excerpt(text);
      refuseAt(
        line,
        msg('This node refers to node {node}, which is not an earlier node one level down.', { node }),
      );
    };
    nodes.push(builder.node(inputs.length - depth, (state) => branchOf(branches[state]!)));
    depths.push(depth);
  }

  if (nodes.length !== count.value) {
    const values = { stated: count.value, found: nodes.length };
    refuseAt(
      count.line,
      msg('num_nodes is {stated}, but the tree has {found}. It may have been cut off.', values),
    );
  }
  if (depths.at(-1) !== inputs.length) {
    refuseAt(
      nodeLines.at(-1)!,
      msg('The last node must be the root, of depth {depth}.', { depth: inputs.length }),
    );
  }
  return builder.finish(nodes.at(-1)!);
}

export const spellTree = ({ lines }: Section): Spellings =>
  new Map(
    lines.map((line) => [line.line, withoutComment(line).text.replace(/\s+/g, ' ').replace(/ ?= ?/, '=')]),
  );

/** The diagram's inputs must be `MOORE_INPUTS` or `VON_NEUMANN_INPUTS`. */
export function writeTree({ states, inputs, nodes, root }: Diagram): string[] {
  const lines: string[] = [];
  const numbers = new Map<number, number>();
  const write = (node: number, depth: number): number => {
    if (depth === 0) return node;
    if (!numbers.has(node)) {
      const branches = Array.from(nodes.subarray(node, node + states), (below) => write(below, depth - 1));
      numbers.set(node, lines.length);
      lines.push(`${depth} ${branches.join(' ')}`);
    }
    return numbers.get(node)!;
  };
  write(root, inputs.length);
  const header = [`num_states=${states}`, `num_neighbors=${inputs.length - 1}`, `num_nodes=${lines.length}`];
  return ['@TREE', ...header, ...lines];
}
