import { msg } from '../../domain/text/index.ts';
import { analysisWorker } from '../workers/analysis-worker.ts';
import { fromTransferred, isHeavy } from '../workers/transfer.ts';
import { open, randomSeed, randomStart, soupFor } from './board.ts';
import { begin } from './history.ts';
import { showProblem } from './notices.ts';
import type { LifeStore } from './state.ts';

const FILLING = msg('Filling the board…');

/** A heavy board is filled by a worker. Its cells are dropped if the user has made another board meanwhile. */
async function fillHeavy(store: LifeStore, seed: number) {
  const { start, world, density, notice } = store.getState();
  if (notice?.text === FILLING) return;
  const { rule, topology } = world;
  const soup = soupFor(topology, density, seed);
  store.setState({ running: false, jump: null, notice: { text: FILLING } });
  const filled = await analysisWorker.run('soup', { rule, topology, soup });
  if (store.getState().start !== start) return;
  if (filled.ok) begin(store, { world: fromTransferred(filled.value), soup });
  else showProblem(store, filled.error);
}

export function randomise(store: LifeStore, seed = randomSeed()): void {
  const { world, density } = store.getState();
  const start = () => randomStart(world.rule, world.topology, density, seed);
  if (world.topology.kind === 'plane') open(store, start());
  else if (isHeavy(world)) void fillHeavy(store, seed);
  else begin(store, start());
}
