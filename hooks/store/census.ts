import { greater } from '../../domain/cells/index.ts';
import { placesOf, type CensusRow } from '../../domain/fate/index.ts';
import { cameraShowing } from '../../domain/view/index.ts';
import { isPlane } from '../../domain/world/index.ts';
import { goTo } from './playback.ts';
import type { LifeStore } from './state.ts';

/** Marks a row's objects on the board and brings them into view, or takes the marks off again. */
export function toggleCensusRow(store: LifeStore, row: CensusRow): void {
  const state = store.getState();
  const { world, highlighted, fateSearch } = state;
  const { fate } = fateSearch;
  if (!fate?.census || row === highlighted?.row) return store.setState({ highlighted: null });

  // The objects do not exist before then.
  const settling = fate.census.generation;
  const placesAt = (generation: bigint) =>
    generation < settling ? [] : placesOf(row, generation, world.topology);
  store.setState({ highlighted: { row, placesAt } });

  const followsEverything = state.follow && isPlane(world);
  const camera = cameraShowing(state, placesAt(greater(world.generation, settling)));
  if (!followsEverything && camera !== state.camera) store.setState({ camera, framed: null });
  if (world.generation < settling) goTo(store, settling);
}
