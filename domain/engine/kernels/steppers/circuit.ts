import { lowBits } from '../../../cells/arithmetic.ts';
import { emptyGrid, gridState, writeState, type Grid } from '../../../cells/grid.ts';
import type { BlockRule } from '../../../rules/block/block.ts';
import { haloOf } from '../../../world/edges/halo.ts';
import { AND, AND_NOT, circuitOf, INPUTS, NOT, OR } from '../../circuits/circuit.ts';
import type { Stepper } from '../kernel.ts';

/** Words stepped together. Each gate runs over a whole band, which spreads the cost of interpreting it. */
const BAND = 1024;
/** Room for a band and a row of the widest board above and below it. */
const WIRE = BAND + 2 * 512;

/** The SIMD kernel's method in plain TypeScript, 32 cells at a time. */
export function circuitStepper(rule: BlockRule): Stepper {
  const circuit = circuitOf(rule.table);
  // Three stretches hold the rows of a band: their cells from the west, as they are, and from the east. The
  // circuit's inputs are these, offset by whole rows.
  const wires = new Int32Array((3 + circuit.length) * WIRE);
  const starts = Int32Array.from(
    { length: INPUTS + circuit.length },
    (_, wire) => (wire - INPUTS + 3) * WIRE,
  );

  function describeRow({ width, height, depth, stride, words }: Grid, y: number, wraps: boolean, at: number) {
    const row = ((y + height) % height) * stride;
    const centres = WIRE + at;
    for (let i = 0; i < stride; i++) {
      let alive = wraps || row === y * stride ? words[row + i]! : 0;
      for (let plane = 1; plane < depth; plane++) alive &= ~words[plane * height * stride + row + i]!;
      wires[centres + i] = alive;
    }
    let before = wraps ? wires[centres + stride - 1]! >>> (width - 1) : 0;
    const beyond = wraps ? (wires[centres]! & 1) << (width - 1) : 0;
    for (let i = 0; i < stride; i++, at++) {
      const centre = wires[centres + i]!;
      wires[at] = (centre << 1) | before;
      wires[at + 2 * WIRE] = (centre >>> 1) | (i + 1 < stride ? wires[centres + i + 1]! << 31 : beyond);
      before = centre >>> 31;
    }
  }

  /** Gives the start of the output. */
  function runCircuit(length: number): number {
    let to = 0;
    for (let gate = 0; gate < circuit.length; gate++) {
      const operation = circuit[gate]![0];
      let a = starts[circuit[gate]![1]]!;
      let b = starts[circuit[gate]![2]]!;
      to = starts[INPUTS + gate]!;
      const end = to + length;
      if (operation === AND) while (to < end) wires[to++] = wires[a++]! & wires[b++]!;
      else if (operation === OR) while (to < end) wires[to++] = wires[a++]! | wires[b++]!;
      else if (operation === AND_NOT) while (to < end) wires[to++] = wires[a++]! & ~wires[b++]!;
      else if (operation === NOT) while (to < end) wires[to++] = ~wires[a++]!;
      else while (to < end) wires[to++] = wires[a++]! ^ wires[b++]!;
    }
    return to - length;
  }

  /** `nextWithDying` for 32 cells at once. `fitting` marks those whose neighbours allow life. */
  function age(fitting: number, from: Uint32Array, to: Uint32Array, at: number, planeLength: number): void {
    let dying = 0;
    let young = 0;
    for (let i = at, last = rule.states - 1; last; i += planeLength, last >>= 1) {
      if (i > at) dying |= from[i]!;
      young |= last & 1 ? ~from[i]! : from[i]!;
    }
    const living = fitting & ~dying;
    const ageing = young & (dying | from[at]!) & ~living;
    for (let i = at, carry = -1; i < from.length; carry &= from[i]!, i += planeLength) {
      to[i] = ageing & (from[i]! ^ carry);
    }
    to[at]! |= living;
  }

  const step: Stepper['step'] = (from, to, topology) => {
    const wraps = topology.kind === 'torus';
    const { width, height, depth, stride } = from;
    for (let wire = 0; wire < INPUTS; wire++)
      starts[wire] = (wire % 3) * WIRE + Math.floor(wire / 3) * stride;
    const bandRows = Math.floor(BAND / stride);
    const lastMask = lowBits(width - (stride - 1) * 32);
    for (let top = 0; top < height; top += bandRows) {
      const rows = Math.min(bandRows, height - top);
      for (let y = -1; y <= rows; y++) describeRow(from, top + y, wraps, (y + 1) * stride);
      const output = runCircuit(rows * stride);
      for (let y = 1; y <= rows; y++) wires[output + y * stride - 1]! &= lastMask;
      for (let i = 0, at = top * stride; i < rows * stride; i++, at++) {
        if (depth > 1) age(wires[output + i]!, from.words, to.words, at, height * stride);
        else to.words[at] = wires[output + i]!;
      }
    }
  };

  return { cost: 1, step };
}

/** A whole word, so that rows are copied without shifting. Both margins are even, which triangles need. */
const LEFT = 32;
const TOP = 2;

function forEachRow(grid: Grid, padded: Grid, visit: (row: number, paddedRow: number) => void): void {
  for (let plane = 0; plane < grid.depth; plane++) {
    for (let y = 0; y < grid.height; y++) {
      visit((plane * grid.height + y) * grid.stride, (plane * padded.height + y + TOP) * padded.stride + 1);
    }
  }
}

/** Lets a stepper for plain edges and a reach of one cell run on any surface, by stepping the board with its halo. */
export const withHalo = (plain: Stepper): Stepper => ({
  cost: plain.cost,
  step(from, to, topology) {
    if (!topology.surface) return plain.step(from, to, topology);
    const { stride } = from;
    const [width, height] = [LEFT + from.width + 1, TOP + from.height + 1];
    const padded = emptyGrid(width, height, from.depth);
    forEachRow(from, padded, (row, paddedRow) =>
      padded.words.set(from.words.subarray(row, row + stride), paddedRow),
    );
    const halo = haloOf(topology, 1);
    for (let i = 0; i < halo.length; i += 4) {
      writeState(padded, LEFT + halo[i]!, TOP + halo[i + 1]!, gridState(from, halo[i + 2]!, halo[i + 3]!));
    }
    const stepped = emptyGrid(width, height, from.depth);
    plain.step(padded, stepped, { kind: 'walls', width, height });
    const lastMask = lowBits(from.width - (stride - 1) * 32);
    forEachRow(to, stepped, (row, paddedRow) => {
      to.words.set(stepped.words.subarray(paddedRow, paddedRow + stride), row);
      to.words[row + stride - 1]! &= lastMask;
    });
  },
});
