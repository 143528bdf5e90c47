import { countBits } from '../cells/bits.ts';
import { CENTRE_BIT } from '../rules/block.ts';

// These are WebAssembly's own codes for the operations.
export const NOT = 0x4d;
export const AND = 0x4e;
export const AND_NOT = 0x4f;
export const OR = 0x50;
export const XOR = 0x51;

/** The first wires are a block of cells in reading order. Gate i drives wire `INPUTS + i`. */
export const INPUTS = 9;
const CENTRE = 4;

type Wire = number;
type Gate = readonly [operation: number, a: Wire, b: Wire];

/** Gates in working order. The last one says whether the block's centre is born or survives. */
export type Circuit = readonly Gate[];

class CircuitBuilder {
  readonly gates: Gate[] = [];

  add(operation: number, a: Wire, b = a): Wire {
    return INPUTS + this.gates.push([operation, a, b]) - 1;
  }

  /** The ones and the twos of three wires' sum. */
  sum(a: Wire, b: Wire, c: Wire): [Wire, Wire] {
    const pair = this.add(XOR, a, b);
    return [this.add(XOR, pair, c), this.add(OR, this.add(AND, a, b), this.add(AND, pair, c))];
  }

  /**
   * Ends the circuit with a function of these wires, given as a truth table whose highest index bit is the first
   * wire. It splits the table on one wire after another, and builds each distinct part once. A part is chosen
   * between its two halves, or with `byDifference` made from one half and their XOR, which is often smaller.
   */
  finish(wires: readonly Wire[], truth: readonly number[], byDifference: boolean): Circuit {
    const known = new Map<string, Wire>();
    const build = (table: string, at: number): Wire => {
      const wire = wires[at]!;
      if (table.length === 1) return table === '1' ? this.add(NOT, build('0', at)) : this.add(XOR, 0);
      if (!known.has(table))
        known.set(
          table,
          split(table, wire, (half) => build(half, at + 1)),
        );
      return known.get(table)!;
    };
    const split = (table: string, wire: Wire, part: (half: string) => Wire): Wire => {
      const [off, on] = [table.slice(0, table.length / 2), table.slice(table.length / 2)];
      if (off === on) return part(off);
      if (!off.includes('1')) return on.includes('0') ? this.add(AND, wire, part(on)) : wire;
      if (!on.includes('1'))
        return off.includes('0') ? this.add(AND_NOT, part(off), wire) : this.add(NOT, wire);
      if (!on.includes('0')) return this.add(OR, wire, part(off));
      const difference = Array.from(off, (bit, i) => Number(bit !== on[i])).join('');
      if (!difference.includes('0')) return this.add(XOR, wire, part(off));
      if (!byDifference && !known.has(difference)) {
        return this.add(OR, this.add(AND, wire, part(on)), this.add(AND_NOT, part(off), wire));
      }
      return known.has(on)
        ? this.add(XOR, part(on), this.add(AND_NOT, part(difference), wire))
        : this.add(XOR, part(off), this.add(AND, wire, part(difference)));
    };
    const output = build(truth.join(''), 0);
    if (output < INPUTS || output !== INPUTS + this.gates.length - 1) this.add(OR, output);
    return this.gates;
  }
}

/** For a rule that only counts neighbours: add up the rows' sums, then decide on the total. */
function counting(table: Uint8Array, byDifference: boolean): Circuit {
  const builder = new CircuitBuilder();
  // Each row is summed by the same steps, outer cells first, so that the kernel's rows can share them.
  const [above, below] = [builder.sum(0, 2, 1), builder.sum(6, 8, 7)];
  const [ones, carry] = builder.sum(above[0], builder.add(XOR, 3, 5), below[0]);
  const [pairs, fours] = builder.sum(above[1], builder.add(AND, 3, 5), below[1]);
  const twos = builder.add(XOR, carry, pairs);
  const truth = Array.from({ length: 32 }, (_, index) => {
    // With no twos, a carry means that the pairs overflowed into a second four.
    const count = (index & 16 ? 4 : 0) + (index & 8 ? 2 : index & 4) + (index & 2 ? 1 : 0);
    return table[blockWith(Math.min(count, 8), index & 1)]!;
  });
  return builder.finish([fours, twos, carry, ones, CENTRE], truth, byDifference);
}

/** The table index of one block with this many live neighbours. */
function blockWith(neighbours: number, centre: number): number {
  const bits = (1 << neighbours) - 1;
  return (bits & 15) | ((bits & ~15) << 1) | (centre ? CENTRE_BIT : 0);
}

/** A small circuit for a rule's table. */
export function circuitOf(table: Uint8Array): Circuit {
  const onlyCounts = table.every(
    (next, index) => next === table[blockWith(countBits(index & ~CENTRE_BIT), index & CENTRE_BIT)],
  );
  const [first, second] = [true, false].map((byDifference) =>
    onlyCounts
      ? counting(table, byDifference)
      : new CircuitBuilder().finish([0, 1, 2, 3, 4, 5, 6, 7, 8], [...table], byDifference),
  );
  return first!.length <= second!.length ? first! : second!;
}
