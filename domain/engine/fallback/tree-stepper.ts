import { NEIGHBOUR_OFFSETS } from '../../cells/cell.ts';
import { lowestBit } from '../../cells/bits.ts';
import type { Grid } from '../../cells/grid.ts';
import type { TreeRule } from '../../rules/tree.ts';
import type { Stepper } from '../engine.ts';
import { fillRim, rimLength } from '../rim.ts';

/** Writes a row's states from `at`, between those of the cells to either side. The row may be just off the board. */
function unpackRow(grid: Grid, rim: Uint8Array, y: number, cells: Uint8Array, at: number): void {
  const { width, height, depth, stride, words } = grid;
  if (y < 0 || y === height) {
    const start = y < 0 ? 0 : width + 2;
    return cells.set(rim.subarray(start, start + width + 2), at);
  }
  cells.fill(0, at, at + width + 2);
  cells[at] = rim[2 * (width + 2 + y)]!;
  cells[at + width + 1] = rim[2 * (width + 2 + y) + 1]!;
  for (let plane = 0; plane < depth; plane++) {
    for (let i = 0; i < stride; i++) {
      for (let bits = words[(plane * height + y) * stride + i]! | 0; bits; bits &= bits - 1) {
        cells[at + 1 + i * 32 + lowestBit(bits)]! |= 1 << plane;
      }
    }
  }
}

/** Looks each cell up in the rule's diagram, from a window of three rows of bytes. */
export function treeStepper({ states, inputs, nodes, root }: TreeRule): Stepper {
  const steps = inputs.map((place) => NEIGHBOUR_OFFSETS[place] ?? [0, 0]);
  return {
    cost: 2 * inputs.length,
    step(from, to, topology) {
      const { width, height, stride } = from;
      const pitch = width + 2;
      const offsets = Int32Array.from(steps, ([dx, dy]) => (dy + 1) * pitch + dx + 1);
      const rim = new Uint8Array(rimLength(from));
      const cells = new Uint8Array(3 * pitch);
      fillRim(rim, from, topology);
      to.words.fill(0);
      for (let y = -2; y < height; y++) {
        cells.copyWithin(0, pitch);
        unpackRow(from, rim, y + 1, cells, 2 * pitch);
        for (let x = 0; y >= 0 && x < width; x++) {
          let state = root;
          do {
            for (let i = 0; i < offsets.length; i++) state = nodes[state + cells[x + offsets[i]!]!]!;
          } while (state >= states);
          for (let at = y * stride + (x >> 5); state; state >>= 1, at += height * stride) {
            to.words[at]! |= (state & 1) << x;
          }
        }
      }
    },
  };
}
