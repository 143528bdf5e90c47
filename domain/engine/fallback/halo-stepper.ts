import { lowBits } from '../../cells/bits.ts';
import { emptyGrid, gridState, writeState, type Grid } from '../../cells/grid.ts';
import { haloOf } from '../../world/halo.ts';
import type { Stepper } from '../engine.ts';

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
