import { lowestBit } from '../../../cells/arithmetic.ts';
import { NEIGHBOUR_OFFSETS } from '../../../cells/cell.ts';
import { gridState, type Grid } from '../../../cells/grid.ts';
import type { TreeRule } from '../../../rules/tree/tree.ts';
import { haloOf } from '../../../world/edges/halo.ts';
import type { FiniteTopology } from '../../../world/topology.ts';
import type { Stepper } from '../kernel.ts';

export const rimLength = ({ width, height }: Grid): number => 2 * (width + 2 + height);

/** Writes the states just off a board: the row above and the row below with their corners, then each row's two sides. */
export function fillRim(rim: Uint8Array, grid: Grid, topology: FiniteTopology): void {
  const { width, height } = grid;
  const halo = haloOf(topology, 1);
  rim.fill(0);
  for (let i = 0; i < halo.length; i += 4) {
    const x = halo[i]!;
    const y = halo[i + 1]!;
    const beside = 2 * (width + 2 + y) + (x < 0 ? 0 : 1);
    const at = y < 0 ? x + 1 : y < height ? beside : width + 3 + x;
    rim[at] = gridState(grid, halo[i + 2]!, halo[i + 3]!);
  }
}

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
