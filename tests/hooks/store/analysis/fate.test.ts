import { describe, expect, it, onTestFinished, test } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { fateOf, soupOf } from '../../../../domain/index.ts';
import { settlingGeneration, watchAnalysis } from '../../../../hooks/store/analysis/fate.ts';
import { undo } from '../../../../hooks/store/editing/history.ts';
import { clear } from '../../../../hooks/store/editing/opening.ts';
import { automaticStop, goTo, play, reset } from '../../../../hooks/store/playback/commands.ts';
import { arrival, storeWith, until } from '../../../support/store.ts';
import { worldOf } from '../../../support/worlds.ts';

const DIEHARD = '......O./OO....../.O...OOO';

function analysed(world, state) {
  const store = storeWith(world, state);
  onTestFinished(watchAnalysis(store));
  return store;
}
const fateFound = (store) => until(store, ({ fateSearch }) => fateSearch.fate);
const stoppedAt = async (store) =>
  (await until(store, ({ running, jump }) => !running && !jump)).world.generation;

async function visit(store, generation) {
  goTo(store, generation);
  await arrival(store);
}

describe('“Pause when it settles”', () => {
  test.each([
    ['a block', worldOf('OO/OO'), 1n],
    ['a blinker', worldOf('OOO'), 2n],
    ['a blinker that starts at generation 7', advance(worldOf('OOO'), 7), 9n],
  ])('stops %s after one period, and can then go on', async (_, world, stop) => {
    const store = analysed(world, { speed: 'max', stopWhenStable: true });
    await fateFound(store);
    play(store);
    expect(await stoppedAt(store)).toBe(stop);
    play(store);
    expect((await until(store, (state) => state.world.generation > stop)).running).toBe(true);
  });

  test.each([1, 'max'])('stops a block that was started at speed %s before its verdict', async (speed) => {
    const store = analysed(worldOf('OO/OO'), { speed, stopWhenStable: true });
    play(store);
    expect(await stoppedAt(store)).toBe(1n);
  });

  test('stops a run that has settled already as soon as it is ticked', async () => {
    const store = analysed(worldOf('OOO'), { speed: 'max' });
    await fateFound(store);
    play(store);
    await until(store, ({ world }) => world.generation > 10n);
    store.setState({ stopWhenStable: true });
    expect(store.getState().running).toBe(false);
  });
});

describe('the tally', () => {
  test('counts each run of a board from its start', async () => {
    const store = analysed(worldOf(DIEHARD));
    await fateFound(store);
    await visit(store, 130);
    reset(store);
    await visit(store, 130);
    expect(store.getState().runCounts.extinct).toBe(2);
  });

  test('counts a block once, however often it is stepped on and back', async () => {
    const store = analysed(worldOf('OO/OO'));
    await fateFound(store);
    for (const generation of [1, 0, 1, 0, 1]) await visit(store, generation);
    expect(store.getState().runCounts.stable).toBe(1);
  });

  test('does not count a run again after a step back or an undo', async () => {
    const store = analysed(worldOf(DIEHARD));
    await fateFound(store);
    for (const generation of [130, 129, 130]) await visit(store, generation);
    clear(store);
    undo(store);
    await fateFound(store);
    expect(store.getState()).toMatchObject({ world: { generation: 130n }, runCounts: { extinct: 1 } });
  });
});

it('Go there and the automatic pause wait for the last object to form', () => {
  const soup = soupOf('qa_981');
  const store = storeWith(soup, { stopWhenStable: true });
  store.setState({ fateSearch: { fate: fateOf(soup) } });
  expect(automaticStop(store.getState())).toBe(981n);
  expect(settlingGeneration(fateOf(soup).verdict)).toBe(981n);
});
