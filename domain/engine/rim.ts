import { gridState, type Grid } from '../cells/grid.ts';
import { haloOf } from '../world/halo.ts';
import type { FiniteTopology } from '../world/topology.ts';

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
