import { keepSurvey, type Survey } from '../../domain/life/survey.ts';
import { cellsOf, type World } from '../../domain/life/world.ts';

/** A world on its way from a worker. */
export interface Parcel {
  readonly world: World;
  readonly survey?: Survey;
}

export function unpacked({ world, survey }: Parcel): World {
  if (survey) keepSurvey(cellsOf(world), survey);
  return world;
}
