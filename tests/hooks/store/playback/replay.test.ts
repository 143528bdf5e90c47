import { expect, test } from 'vitest';
import { goTo, play, replay } from '../../../../hooks/store/index.ts';
import { R_PENTOMINO, scene } from '../../../domain/fate/patterns.ts';
import { storeWith, until } from '../../../support/store.ts';

const replayed = (store, from, to) => new Promise((resolve) => replay(store, from, to, resolve));

test('a replay shows each generation and stops at the last', async () => {
  const store = storeWith(scene('B3/S23', R_PENTOMINO));
  const shown = new Set();
  store.subscribe(({ world, jump }) => jump || shown.add(world.generation));
  await replayed(store, 20n, 23n);
  expect([...shown]).toEqual([20n, 21n, 22n, 23n]);
  expect(store.getState().running).toBe(false);
});

test.each([
  ['plays', play],
  ['goes elsewhere', (store) => goTo(store, 5)],
])('it gives way when the user %s', async (_, act) => {
  const store = storeWith(scene('B3/S23', R_PENTOMINO));
  const ended = replayed(store, 20n, 10n ** 6n);
  await until(store, ({ world }) => world.generation === 20n);
  act(store);
  await ended;
  const { running, jump, world } = store.getState();
  expect(running || (jump?.target ?? world.generation) === 5n).toBe(true);
});
