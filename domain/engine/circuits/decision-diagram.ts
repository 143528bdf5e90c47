import { AND, AND_NOT, NOT, OR, XOR, type CircuitBuilder, type Wire } from './builder.ts';

/**
 * Any function of these wires, given as a truth table whose highest index bit is the first wire. It splits the table
 * on one wire after another, and builds each distinct part once. A part is chosen between its two halves, or with
 * `byDifference` made from one half and their XOR, which is often smaller.
 */
export function decisionDiagram(
  builder: CircuitBuilder,
  wires: readonly Wire[],
  truth: string,
  byDifference: boolean,
): Wire {
  const known = new Map<string, Wire>();

  function build(table: string, at: number): Wire {
    if (table.length === 1) return table === '1' ? builder.add(NOT, build('0', at)) : builder.add(XOR, 0);
    if (!known.has(table)) known.set(table, split(table, at));
    return known.get(table)!;
  }

  function split(table: string, at: number): Wire {
    const wire = wires[at]!;
    const part = (half: string) => build(half, at + 1);
    const [off, on] = [table.slice(0, table.length / 2), table.slice(table.length / 2)];
    if (off === on) return part(off);
    if (!off.includes('1')) return on.includes('0') ? builder.add(AND, wire, part(on)) : wire;
    if (!on.includes('1'))
      return off.includes('0') ? builder.add(AND_NOT, part(off), wire) : builder.add(NOT, wire);
    if (!on.includes('0')) return builder.add(OR, wire, part(off));
    const difference = Array.from(off, (bit, i) => Number(bit !== on[i])).join('');
    if (!difference.includes('0')) return builder.add(XOR, wire, part(off));
    if (!byDifference && !known.has(difference)) {
      return builder.add(OR, builder.add(AND, wire, part(on)), builder.add(AND_NOT, part(off), wire));
    }
    return known.has(on)
      ? builder.add(XOR, part(on), builder.add(AND_NOT, part(difference), wire))
      : builder.add(XOR, part(off), builder.add(AND, wire, part(difference)));
  }

  return build(truth, 0);
}
