// These are WebAssembly's own codes for the operations.
export const NOT = 0x4d;
export const AND = 0x4e;
export const AND_NOT = 0x4f;
export const OR = 0x50;
export const XOR = 0x51;

/** The first wires are a block of cells in reading order. Gate i drives wire `INPUTS + i`. */
export const INPUTS = 9;

export type Wire = number;
type Gate = readonly [operation: number, a: Wire, b: Wire];

/** Gates in working order. The last one says whether the block's centre is born or survives. */
export type Circuit = readonly Gate[];

/** Gates to choose from. Each is made once, and only those that an output needs go into its circuit. */
export class CircuitBuilder {
  readonly gates: Gate[] = [];
  private readonly known = new Map<number, Wire>();

  add(operation: number, a: Wire, b = a): Wire {
    const key = (a * 4096 + b) * 128 + operation;
    if (!this.known.has(key)) this.known.set(key, INPUTS + this.gates.push([operation, a, b]) - 1);
    return this.known.get(key)!;
  }

  /** The wires that a wire needs and that are not among `had`, in working order. */
  needs(wire: Wire, had?: ReadonlySet<Wire>, found = new Set<Wire>()): Set<Wire> {
    if (wire < INPUTS || had?.has(wire) || found.has(wire)) return found;
    const [, a, b] = this.gates[wire - INPUTS]!;
    this.needs(a, had, found);
    return this.needs(b, had, found).add(wire);
  }

  circuitTo(output: Wire): Circuit {
    const wires = [...this.needs(output < INPUTS ? this.add(OR, output) : output)];
    const renumbered = (wire: Wire) => (wire < INPUTS ? wire : INPUTS + wires.indexOf(wire));
    return wires.map((wire) => {
      const [operation, a, b] = this.gates[wire - INPUTS]!;
      return [operation, renumbered(a), renumbered(b)];
    });
  }
}
