import { point } from '../../cells/geometry.ts';
import { acrossEdges, topologySuffix, type FiniteTopology } from '../topology.ts';

function listHalo(topology: FiniteTopology, reach: number): Int32Array {
  const { width, height } = topology;
  const halo = new Int32Array(16 * reach * reach + 8 * reach * (width + height));
  let length = 0;
  for (let y = -reach; y < height + reach; y++) {
    for (let x = -reach; x < width + reach; x++) {
      if (x === 0 && y >= 0 && y < height) x = width;
      const cell = acrossEdges(topology, point(x, y));
      if (!cell) continue;
      halo.set([x, y, Number(cell.x), Number(cell.y)], length);
      length += 4;
    }
  }
  return halo.subarray(0, length);
}

/** A run asks about the same board at each slice. */
let latest: { key: string; halo: Int32Array } | undefined;

/**
 * The positions off a board, up to `reach` away, at which a cell lies. Each takes four entries: its x and y, and then
 * those of the cell. A kernel that copies these cells before each generation runs on any surface.
 */
export function haloOf(topology: FiniteTopology, reach: number): Int32Array {
  const key = reach + topologySuffix(topology);
  if (latest?.key !== key) latest = { key, halo: listHalo(topology, reach) };
  return latest.halo;
}
