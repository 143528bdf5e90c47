import { population } from '../../../domain/world/index.ts';
import { analysisWorker } from '../../workers/workers.ts';
import { settlingGeneration } from '../analysis/fate.ts';
import { createDebouncer } from '../background.ts';
import { sparingLocked } from '../editing/guards.ts';
import { randomDocument, randomSeed } from '../editing/opening.ts';
import { play } from '../playback/commands.ts';
import { isAtStart, type LifeStore } from '../state.ts';
import { openFromProps } from './loading.ts';

/** How long a board that has settled is left to be seen. */
const LINGER_MS = 2000;
/** While someone draws, the start changes with every cell. */
const SEARCH_DELAY_MS = 500;

/** Seeds follow one another, so that a board with a `seed` plays the same boards every time. */
function sow(store: LifeStore) {
  const state = store.getState();
  const { start, soup } = state.doc;
  const seed = soup ? (soup.seed + 1) >>> 0 : randomSeed();
  const doc = randomDocument(start.rule, start.topology, soup?.density ?? state.density, seed);
  const spared = sparingLocked(state, doc.start);
  openFromProps(
    store,
    () => (spared === doc.start ? doc : { start: spared }),
    () => play(store),
  );
}

/**
 * Fills the board with random cells each time that it has played until it settled, until the returned function is
 * called. It asks for the fate itself, since `watchAnalysis` would announce each ending over a page's background.
 */
export function keepReseeding(store: LifeStore): () => void {
  const release = analysisWorker.hold();
  const [searching, lingering] = [createDebouncer(), createDebouncer()];
  let settlesAt: bigint | undefined;
  let isLingering = false;

  /** Playback stops by itself when no cell is left. Any other pause is the reader's, and holds. */
  function isDue() {
    const state = store.getState();
    const goesOn = state.running || (!isAtStart(state) && population(state.world) === 0n);
    return goesOn && settlesAt !== undefined && state.world.generation >= settlesAt;
  }

  function check() {
    if (isLingering === isDue()) return;
    isLingering = !isLingering;
    if (isLingering) lingering.restart(() => sow(store), LINGER_MS);
    else lingering.cancel();
  }

  function search() {
    settlesAt = undefined;
    searching.restart(async (signal) => {
      const world = store.getState().doc.start;
      const found = await analysisWorker.run('fate', { world, effort: 1 }, { signal });
      if (found.ok) settlesAt = settlingGeneration(found.value.verdict);
      check();
    }, SEARCH_DELAY_MS);
  }

  const unsubscribe = store.subscribe(({ doc }, before) => {
    if (doc.start !== before.doc.start) search();
    check();
  });
  search();
  return () => {
    unsubscribe();
    searching.cancel();
    lingering.cancel();
    release();
  };
}
