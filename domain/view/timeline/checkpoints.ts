import { knownCounts } from '../../cells/counts.ts';
import { cellsOf, sizeInBytes, type World } from '../../world/world.ts';

const CHECKPOINT_BYTES = 64 * 2 ** 20;
const MAX_CHECKPOINTS = 500;

/** Worlds of one run, by ascending generation. They only save time: any of them can be made again from the start. */
export type Checkpoints = readonly World[];

/** The latest checkpoint that is not after this generation. */
export const checkpointFor = (checkpoints: Checkpoints, generation: bigint): World | undefined =>
  checkpoints.findLast((world) => world.generation <= generation);

const weightOf = (world: World) => sizeInBytes(world) + (knownCounts(cellsOf(world))?.byteLength ?? 0);

/**
 * Adds a world, then thins the list to fit. The gaps may grow with the square root of the distance from the
 * newcomer: a step back is then instant, and a drag to the far past is still quick.
 */
export function withCheckpoint(
  checkpoints: Checkpoints,
  added: World,
  maxBytes = CHECKPOINT_BYTES,
): Checkpoints {
  const kept = [
    ...checkpoints.filter((world) => world.generation < added.generation),
    added,
    ...checkpoints.filter((world) => world.generation > added.generation),
  ];
  let bytes = kept.reduce((sum, world) => sum + weightOf(world), 0);
  while (bytes > maxBytes || kept.length > MAX_CHECKPOINTS) {
    const losses = kept.map((world, i) => {
      const gap = Number((kept[i + 1] ?? world).generation - (kept[i - 1]?.generation ?? 0n));
      return gap / Math.sqrt(Math.abs(Number(world.generation - added.generation)) + Number.MIN_VALUE);
    });
    const [dropped] = kept.splice(losses.indexOf(Math.min(...losses)), 1);
    bytes -= weightOf(dropped!);
  }
  return kept;
}
