import { surveyOf } from '../../domain/life/survey.ts';
import { cellsOf, isPlane, sizeInBytes, type World } from '../../domain/life/world.ts';
import type { Parcel } from './parcel.ts';
import type { JobContext } from './serve.ts';

/** Copying or counting more than this would be felt on the main thread. */
const LIGHT_BYTES = 2 * 2 ** 20;

export const isHeavy = (world: World): boolean => sizeInBytes(world) > LIGHT_BYTES;

/** A heavy world is counted and copied here, and its copy is handed over, so that it costs the page nothing. */
export function packed(original: World, { handOver }: Pick<JobContext, 'handOver'>): Parcel {
  if (!isHeavy(original)) return { world: original };
  const { world, survey } = structuredClone({ world: original, survey: surveyOf(cellsOf(original)) });
  handOver(isPlane(world) ? [survey, world.tree.branches, world.tree.leaves] : [survey, world.grid.words]);
  return { world, survey };
}
