import { countsOf, keepCounts, type Counts } from '../../domain/cells/index.ts';
import { cellsOf, isPlane, sizeInBytes, type World } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';

/** Copying or counting more than this would be felt on the main thread. */
const LIGHT_BYTES = 2 * 2 ** 20;

export const isHeavy = (world: World): boolean => sizeInBytes(world) > LIGHT_BYTES;

/** A world on its way from a worker. */
export interface TransferredWorld {
  readonly world: World;
  readonly counts?: Counts;
}

/** A heavy world is counted and copied here, and its copy is transferred, so that it costs the page nothing. */
export function toTransferred(original: World, { transfer }: Pick<JobContext, 'transfer'>): TransferredWorld {
  if (!isHeavy(original)) return { world: original };
  const { world, counts } = structuredClone({ world: original, counts: countsOf(cellsOf(original)) });
  transfer(isPlane(world) ? [counts, world.tree.branches, world.tree.leaves] : [counts, world.grid.words]);
  return { world, counts };
}

export function fromTransferred({ world, counts }: TransferredWorld): World {
  if (counts) keepCounts(cellsOf(world), counts);
  return world;
}
