import { keepSurvey, surveyOf, type Survey } from '../../domain/cells/survey.ts';
import { cellsOf, isPlane, sizeInBytes, type World } from '../../domain/world/world.ts';
import type { JobContext } from './serve.ts';

/** Copying or counting more than this would be felt on the main thread. */
const LIGHT_BYTES = 2 * 2 ** 20;

export const isHeavy = (world: World): boolean => sizeInBytes(world) > LIGHT_BYTES;

/** A world on its way from a worker. */
export interface TransferredWorld {
  readonly world: World;
  readonly survey?: Survey;
}

/** A heavy world is counted and copied here, and its copy is transferred, so that it costs the page nothing. */
export function toTransferred(original: World, { transfer }: Pick<JobContext, 'transfer'>): TransferredWorld {
  if (!isHeavy(original)) return { world: original };
  const { world, survey } = structuredClone({ world: original, survey: surveyOf(cellsOf(original)) });
  transfer(isPlane(world) ? [survey, world.tree.branches, world.tree.leaves] : [survey, world.grid.words]);
  return { world, survey };
}

export function fromTransferred({ world, survey }: TransferredWorld): World {
  if (survey) keepSurvey(cellsOf(world), survey);
  return world;
}
