import { countsOf, keepCounts, type Counts } from '../../domain/cells/index.ts';
import { cellsOf, isPlane, sizeInBytes, type World } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';
import { sleep } from './sleep.ts';

/** Copying or counting more than this would be felt on the main thread. */
const LIGHT_BYTES = 2 * 2 ** 20;

export const isHeavy = (world: World): boolean => sizeInBytes(world) > LIGHT_BYTES;

const WORDS_PER_TASK = 2 ** 20;

/**
 * Posting a heavy board copies it in one task, which is long where the system is slow to supply memory. A page that has
 * shared memory copies it there over several tasks, and then posts it without a copy.
 */
export async function withSharedCells(world: World): Promise<World> {
  if (isPlane(world) || !isHeavy(world) || !globalThis.crossOriginIsolated) return world;
  const { grid } = world;
  const words = new Uint32Array(new SharedArrayBuffer(grid.words.byteLength));
  for (let at = 0; at < words.length; at += WORDS_PER_TASK) {
    words.set(grid.words.subarray(at, at + WORDS_PER_TASK), at);
    await sleep(0);
  }
  return { ...world, grid: { ...grid, words } };
}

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
