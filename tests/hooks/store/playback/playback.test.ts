import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { LIFE } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { finiteTopology } from '../../../../domain/world/topology.ts';
import { population, sameCells } from '../../../../domain/world/world.ts';
import { render } from '../../../../domain/text/message.ts';
import { watchAnalysis } from '../../../../hooks/store/analysis/fate.ts';
import { clear, open } from '../../../../hooks/store/editing/opening.ts';
import { undo } from '../../../../hooks/store/editing/history.ts';
import { createStepSizer } from '../../../../hooks/store/playback/speed.ts';
import { goTo, pause, play, reset, step } from '../../../../hooks/store/playback/commands.ts';
import { openStepping } from '../../../../hooks/workers/stepper.ts';
import { arrival, storeWith, until } from '../../../support/store.ts';
import { GLIDER, worldOf } from '../../../support/worlds.ts';

vi.mock('../../../../hooks/workers/stepper.ts', { spy: true });

const DIEHARD = '......O./OO....../.O...OOO';
const R_PENTOMINO = '.OO/OO./.O.';
const soup = (side) =>
  randomWorld(LIFE, finiteTopology('torus', side, side), {
    seed: 1,
    density: 0.35,
    width: side,
    height: side,
  });

/** Watches the slices of work that the next store asks for. */
async function watchSlices() {
  const { openStepping: openActual } = await vi.importActual('../../../../hooks/workers/stepper.ts');
  const stepping = openActual();
  const slice = vi.spyOn(stepping, 'slice');
  vi.mocked(openStepping).mockReturnValueOnce(stepping);
  return {
    count: () => slice.mock.calls.length,
    // The clock began to wait for each of them first, so it has dealt with them by then.
    answered: () => Promise.all(slice.mock.results.map(({ value }) => value)),
  };
}

function analysed(world, state) {
  const store = storeWith(world, state);
  onTestFinished(watchAnalysis(store));
  return store;
}
const fateFound = (store) =>
  until(store, ({ fateSearch }) => fateSearch.fate && fateSearch.searching === undefined);

describe('playback', () => {
  test('pausing keeps the generation, and drops the answer that was on its way', async () => {
    const slices = await watchSlices();
    const store = storeWith(advance(soup(64), 20), { speed: 1000 });
    const { world } = store.getState();
    play(store);
    expect(slices.count()).toBe(1);
    pause(store);
    await slices.answered();
    expect(store.getState().world).toBe(world);
    expect(sameCells(world, advance(soup(64), world.generation))).toBe(true);
  });

  test('an answer for a board that has been replaced is dropped', async () => {
    const slices = await watchSlices();
    const store = storeWith(soup(64));
    goTo(store, 500);
    clear(store);
    await slices.answered();
    expect(store.getState().world.generation).toBe(0n);
    expect(population(store.getState().world)).toBe(0n);
  });

  test('quick steps add up, and a step back finds the same cells', async () => {
    const store = storeWith(soup(40));
    for (let i = 0; i < 7; i++) step(store);
    expect((await arrival(store)).world.generation).toBe(7n);
    step(store, -1n);
    const { world, furthest } = await arrival(store);
    expect([world.generation, furthest]).toEqual([6n, 7n]);
    expect(sameCells(world, advance(soup(40), 6))).toBe(true);
    reset(store);
    step(store, -1n);
    expect((await arrival(store)).world).toBe(store.getState().doc.start);
  });

  test('a jump goes beyond 2^53', async () => {
    const store = storeWith(worldOf(GLIDER));
    goTo(store, 2n ** 70n);
    expect(sameCells((await arrival(store)).world, worldOf(GLIDER, 'Life', 2n ** 68n, 2n ** 68n))).toBe(true);
  });

  test('a long jump shows its progress, and can be cancelled on the way', async () => {
    // Each look at the clock takes 100 ms, so the jump is slow on any machine.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    onTestFinished(() => clock.mockRestore());
    const slices = await watchSlices();
    const store = storeWith(soup(256));
    goTo(store, 10 ** 9);
    const { world } = await until(store, ({ jump }) => jump?.progress !== undefined);
    pause(store);
    await slices.answered();
    expect(world.generation).toBeGreaterThan(0n);
    expect(store.getState()).toMatchObject({ jump: null, world: { generation: world.generation } });
  });

  test('a view that follows a pattern zooms out with it, and back in on Reset', async () => {
    const store = storeWith(worldOf(R_PENTOMINO), { follow: true });
    const { camera } = store.getState();
    goTo(store, 5000);
    expect((await arrival(store)).camera.scale).toBeLessThan(1);
    reset(store);
    expect(store.getState().camera).toEqual(camera);
  });

  test('a finite board is never followed', async () => {
    const store = storeWith(worldOf(GLIDER, 'Life:T40,40'), { follow: true });
    const { camera } = store.getState();
    step(store);
    expect((await arrival(store)).camera).toBe(camera);
  });

  test('it waits while no board can be seen', async () => {
    const slices = await watchSlices();
    const store = storeWith(soup(40), { offScreen: true, running: true });
    expect(slices.count()).toBe(0);
    store.setState({ offScreen: false });
    expect((await until(store, ({ world }) => world.generation > 0n)).running).toBe(true);
  });
});

describe('the speed', () => {
  const overTenSeconds = (rule, state) => {
    const store = storeWith(worldOf('', rule), state);
    const due = createStepSizer();
    return Array.from({ length: 641 }, (_, frame) => due(store.getState(), frame * 15.625)).reduce(
      (a, b) => a + b,
    );
  };

  test.each([1, 10, 1000])('of %i a second is kept, after a first generation at once', (speed) => {
    expect(overTenSeconds('Life', { speed })).toBe(BigInt(speed * 10 + 1));
  });

  test.each([
    [100n, 128n, 512n],
    [10n ** 9n, 65_536n, 65_536n],
  ])('at full speed follows an engine that manages %i a frame', (capacity, least, most) => {
    const state = storeWith(worldOf(''), { speed: 'max' }).getState();
    const due = createStepSizer();
    let [generation, asked] = [0n, 0n];
    for (let frame = 0; frame < 30; frame++) {
      asked = due({ ...state, world: { ...state.world, generation } }, frame * 16);
      generation += asked < capacity ? asked : capacity;
    }
    expect(asked).toBeGreaterThanOrEqual(least);
    expect(asked).toBeLessThanOrEqual(most);
  });

  test('of a strobing rule is held back until the user allows it', () => {
    expect(overTenSeconds('B0/S:T8,8', { speed: 'max' })).toBe(21n);
    expect(overTenSeconds('B0/S:T8,8', { speed: 32, allowStrobing: true })).toBe(321n);
  });
});

describe('with the fate known', () => {
  test('playback stops exactly at extinction, announces it, and counts each run', async () => {
    const store = analysed(worldOf(DIEHARD), { speed: 'max' });
    await fateFound(store);
    expect(store.getState().runCounts.extinct).toBe(0);
    for (let round = 0; round < 2; round++) {
      reset(store);
      play(store);
      await until(store, ({ running }) => !running);
    }
    const { world, notice, runCounts } = store.getState();
    expect(world.generation).toBe(130n);
    expect(render(notice.text)).toBe('Died out at generation 130');
    expect(runCounts).toEqual({ extinct: 2, stable: 0, growing: 0 });
  });

  test('playback that outran the verdict comes back to the extinction, but a jump stays', async () => {
    const store = analysed(worldOf(GLIDER), { speed: 'max' });
    for (const [move, end] of [
      [play, 130n],
      [() => goTo(store, 500), 500n],
    ]) {
      open(store, { start: worldOf(DIEHARD) });
      move(store);
      await fateFound(store);
      expect((await until(store, ({ running, jump }) => !running && !jump)).world.generation).toBe(end);
    }
  });

  test('an empty board is not counted as a run', async () => {
    const store = analysed(worldOf(''));
    await fateFound(store);
    step(store);
    expect((await arrival(store)).runCounts.extinct).toBe(0);
  });

  test('it stops on settling only when asked, and can then go on', async () => {
    const store = analysed(worldOf(R_PENTOMINO), { speed: 'max', stopWhenStable: true });
    await fateFound(store);
    play(store);
    expect((await until(store, ({ running }) => !running)).world.generation).toBe(1103n);
    play(store);
    expect((await until(store, ({ world }) => world.generation > 1103n)).running).toBe(true);
  });

  test('the search starts again after an edit and after undo', async () => {
    const store = analysed(worldOf(DIEHARD));
    await fateFound(store);
    open(store, { start: worldOf(GLIDER, 'Life:T40,40') });
    expect(store.getState().fateSearch.fate).toBeUndefined();
    expect((await fateFound(store)).fateSearch.fate.verdict.period).toBe(160);
    undo(store);
    expect((await fateFound(store)).fateSearch.fate.verdict.since).toBe(130n);
  });
});
