import 'fake-indexeddb/auto';
import { clear, createStore, get, set } from 'idb-keyval';
import { afterEach, expect, test } from 'vitest';
import { createArchive } from '../../../../app/web/search/archive.ts';
import { firstSetup } from '../../../../app/web/search/setup.ts';
import { LIFE } from '../../../../domain/rules/notation.ts';
import { emptyHaul, mergeHauls } from '../../../../domain/search/haul.ts';
import { searchRange } from '../../../../domain/search/search.ts';
import { KeptHaul } from '../../../../hooks/store/search/kept-haul.ts';
import { searchRanges } from '../../../../hooks/store/search/cores.ts';
import hexagonalMap1 from '../../../domain/search/fixtures/haul-hexagonal-map-v1.json?raw';
import haul1 from './fixtures/haul-v1.json?raw';
import setup1 from './fixtures/setup-v1.json?raw';

const database = createStore('petri.searches', 'hauls');
const KEY = ['B3/S23', 'C1'];
const openTab = (archive = createArchive()) => new KeptHaul(archive, emptyHaul('B3/S23', 'C1'));
const batch = (from, soups) => searchRange(LIFE, 'C1', { seed: 'tab_', from, soups });

afterEach(async () => {
  await clear(database);
  localStorage.clear();
  location.hash = '';
});

test('version 1 of a stored search opens whole', async () => {
  await set(KEY, haul1, database);
  const { haul } = await openTab().save();
  expect({ format: 'petri-search', version: 1, ...haul }).toMatchObject(JSON.parse(haul1));
});

test('a stored search under a hexagonal MAP rule is found under the rule’s new string', async () => {
  const stored = JSON.parse(hexagonalMap1);
  await set([stored.rule, 'C1'], hexagonalMap1, database);
  localStorage.setItem('petri.search.setup', JSON.stringify({ ...JSON.parse(setup1), rule: stored.rule }));
  const { notation } = firstSetup().choice.rule;
  expect(notation).not.toBe(stored.rule);
  const saved = (rule) => new KeptHaul(createArchive(), emptyHaul(rule, 'C1')).save();
  expect(await saved(notation)).toMatchObject({ haul: { soups: stored.soups }, saveFailure: null });
  expect(await saved(stored.rule)).toMatchObject({ haul: { soups: 0 }, saveFailure: null });
  expect(await saved(notation)).toMatchObject({ haul: { soups: stored.soups } });
});

test('version 1 of the setup opens, unless the address names another search', () => {
  localStorage.setItem('petri.search.setup', setup1);
  expect(firstSetup()).toMatchObject({
    choice: { rule: { notation: 'B36/S23' }, symmetry: 'D2_+1' },
    cores: 1,
  });
  location.hash = '#rule=lifehistory&symmetry=d4_+2';
  expect(firstSetup().choice).toMatchObject({ rule: { notation: 'B3/S23' }, symmetry: 'D4_+2' });
});

test('tabs that save at the same time store the census of one search', async () => {
  const tabs = [openTab(), openTab(), openTab()];
  const saves = Array.from({ length: 9 }, (_, i) => {
    tabs[i % 3].add(batch(5 * i, 5));
    return tabs[i % 3].save();
  });
  await Promise.all(saves);
  expect(await openTab().save()).toEqual({ haul: batch(0, 45), saveFailure: null });
});

test('soups that could not be stored are shown, and are stored once when there is room', async () => {
  const archive = createArchive();
  let isFull = true;
  const tab = openTab({
    ...archive,
    add: (haul) => (isFull ? Promise.reject(new Error('Full')) : archive.add(haul)),
  });
  tab.add(batch(0, 5));
  await tab.save();
  expect(await tab.take(batch(5, 5))).toEqual({ added: 5 });
  expect((await tab.save()).haul).toEqual(batch(0, 10));
  expect(tab.hasUnsavedSoups).toBe(true);

  isFull = false;
  await Promise.all([tab.save(), tab.save()]);
  expect(tab.hasUnsavedSoups).toBe(false);
  expect((await openTab().save()).haul).toEqual(batch(0, 10));
});

test.each([
  ['damaged', haul1.slice(0, 300), /cut short/],
  ['newer', haul1.replace('"version":1', '"version":3'), /newer Petri/],
])('a %s stored search is left untouched', async (_, text, cause) => {
  await set(KEY, text, database);
  const tab = openTab();
  tab.add(batch(0, 5));
  const { haul, saveFailure } = await tab.save();
  expect(saveFailure.error.message).toMatch(cause);
  expect(haul.soups).toBe(5);
  expect(await get(KEY, database)).toBe(text);
});

test('an import adds only new soups, and a partial overlap changes nothing', async () => {
  const tab = openTab();
  expect(await tab.take(batch(0, 5))).toEqual({ added: 5 });
  expect(await tab.take(batch(0, 5))).toEqual({ added: 0 });
  expect(await tab.take(batch(0, 8))).toEqual({ added: 3 });
  expect(await tab.take(batch(6, 5))).toEqual({ overlaps: batch(0, 8) });
  expect(await tab.save()).toEqual({ haul: batch(0, 8), saveFailure: null });
});

test('soups that are searched again, on several cores, give the census of one search', async () => {
  const batches = [batch(2, 4)];
  const ranges = [...batch(0, 2).ranges, ...batch(6, 11).ranges];
  const run = new AbortController();
  await searchRanges({ rule: LIFE, symmetry: 'C1', ranges, cores: 3 }, run.signal, (haul) =>
    batches.push(haul),
  );
  run.abort();
  expect(mergeHauls(batches)).toEqual(batch(0, 17));
});
