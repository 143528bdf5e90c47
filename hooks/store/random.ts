import { msg } from '../../domain/text/index.ts';
import { analysisWorker } from '../workers/workers.ts';
import { fromTransferred, isHeavy } from '../workers/transfer.ts';
import { open, randomSeed, randomDocument, soupFor } from './board.ts';
import { begin } from './history.ts';
import { showProblem } from './notices.ts';
import type { LifeStore } from './state.ts';

const FILLING = msg('Filling the board…');

/** A heavy board is filled by a worker. Its cells are dropped if the user has made another board meanwhile. */
async function fillHeavy(store: LifeStore, seed: number) {
  const { doc, world, density, notice } = store.getState();
  if (notice?.text === FILLING) return;
  const { rule, topology } = world;
  const soup = soupFor(topology, density, seed);
  store.setState({ running: false, jump: null, notice: { text: FILLING } });
  const filled = await analysisWorker.run('soup', { rule, topology, soup });
  if (store.getState().doc.start !== doc.start) return;
  if (filled.ok) begin(store, { start: fromTransferred(filled.value), soup }, 'opened');
  else showProblem(store, filled.error);
}

export function randomise(store: LifeStore, seed = randomSeed()): void {
  const { world, density } = store.getState();
  const soup = () => randomDocument(world.rule, world.topology, density, seed);
  if (world.topology.kind === 'plane') open(store, soup());
  else if (isHeavy(world)) void fillHeavy(store, seed);
  else begin(store, soup(), 'opened');
}
