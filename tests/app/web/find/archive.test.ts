import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { clear, createStore, get, set, setMany } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { forgetSearch, keepState, keptSearches, keptState } from '../../../../app/web/find/archive.ts';
import { createLane, runFind, startFind, writeProblem } from '../../../../domain/find/index.ts';
import { LIFE } from '../../../../domain/rules/notation.ts';

const GLIDER = { rule: LIFE, period: 4, dx: -1, dy: -1 };
const OSCILLATOR = { rule: LIFE, period: 19, dx: 0, dy: 0, width: 9, height: 9 };

const database = createStore('petri.find', 'searches');

beforeEach(() => clear(database));

test('what version 1 stored is listed, and opens with its answer', async () => {
  await setMany(
    JSON.parse(readFileSync(new URL('fixtures/searches-v1.json', import.meta.url), 'utf8')),
    database,
  );
  expect(await keptSearches()).toMatchObject([{ problem: GLIDER, answers: 1, finished: true }]);
  expect((await keptState(GLIDER)).answers[0]).toHaveLength(5);
});

test('each problem has a checkpoint of its own, until it is deleted', async () => {
  await keepState(await runFind(startFind(GLIDER), { lanes: [createLane()] }));
  await keepState(startFind(OSCILLATOR));
  await forgetSearch(OSCILLATOR);
  expect(await keptState(OSCILLATOR)).toBeUndefined();
  expect(await keptSearches()).toMatchObject([{ problem: GLIDER }]);
});

test('a tab that is behind does not replace the checkpoint of one that is ahead', async () => {
  for (const work of [100, 900, 500]) await keepState({ ...startFind(OSCILLATOR), work });
  expect((await keptState(OSCILLATOR)).work).toBe(900);
});

test('a checkpoint of a later version is refused, and stays', async () => {
  const [key, text] = [[writeProblem(GLIDER), 'checkpoint'], '{"format":"petri-find","version":99}'];
  await set(key, text, database);
  await expect(keptState(GLIDER)).rejects.toThrow(/later version/);
  expect(await get(key, database)).toBe(text);
});
