import { act, cleanup } from '@testing-library/react';
import { keys, set } from 'idb-keyval';
import { describe, expect, test, vi } from 'vitest';
import { rect } from '../../../../../domain/cells/geometry.ts';
import { ruleFileIn } from '../../../../../domain/rules/files/embedded.ts';
import { ruleOfFile } from '../../../../../domain/rules/files/rule-file.ts';
import { LIFE } from '../../../../../domain/rules/notation.ts';
import { ruleFileOf } from '../../../../../domain/rules/rule.ts';
import { withRule } from '../../../../../domain/world/edit.ts';
import { randomWorld } from '../../../../../domain/world/soup.ts';
import { sameCells } from '../../../../../domain/world/world.ts';
import { open } from '../../../../../hooks/store/editing/opening.ts';
import { undo } from '../../../../../hooks/store/editing/history.ts';
import { setSpeed } from '../../../../../hooks/store/playback/speed.ts';
import {
  alerts,
  closePage,
  databaseCells,
  drawCell,
  eventually,
  loadPage,
  pageWith,
  reloadPage,
  saveNow,
  visit,
} from '../../../../support/page.tsx';
import { cellsOf, GLIDER, pictureOf, worldOf } from '../../../../support/worlds.ts';
import drip from '../rules/fixtures/rule-v1.json';
import heldBoard from './fixtures/board-held-v1.json?raw';
import soupBoard from './fixtures/board-soup-v1.json?raw';
import board from './fixtures/board-v1.json?raw';
import cells from './fixtures/cells-v1.txt?raw';
import latest from './fixtures/latest-v1.json?raw';
import preferences from './fixtures/preferences-v1.json?raw';

const FIRST = 'petri.board.first';
const presentKey = () => `petri.board.${history.state.slot}`;
const presentRecord = () => JSON.parse(localStorage.getItem(presentKey()));

const noise = () =>
  randomWorld(
    LIFE,
    { kind: 'torus', width: 600, height: 600 },
    { seed: 1, density: 0.5, width: 600, height: 600 },
  );

function limitStorage(length) {
  // oxlint-disable-next-line typescript/unbound-method -- called below with its own `this`
  const { setItem } = Storage.prototype;
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (text.length > length) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
}

describe('version 1', () => {
  test('a board opens whole, and is written in the present version', async () => {
    localStorage.setItem('petri.latest', latest);
    localStorage.setItem(FIRST, board);
    const store = await loadPage();
    await eventually(() => expect(store.getState().world.generation).toBe(8n));
    const { doc, world, camera, past, counted } = store.getState();
    expect(cellsOf(world)).toEqual(cellsOf(worldOf(GLIDER, 'B36/S23', -5n, 11n)));
    expect(world.rule.notation).toBe('B36/S23');
    const fields = { name: 'Glider', author: 'Richard Guy', notes: 'The smallest ship.' };
    expect(doc).toMatchObject(fields);
    expect([camera, past, counted]).toEqual([{ x: -8192n, y: 40960n, scale: 12.5 }, [], true]);
    await saveNow();
    const { about: _, ...rest } = JSON.parse(board);
    expect(presentRecord()).toEqual({
      ...rest,
      version: 3,
      fields,
      rule: 'B36/S23',
      own: false,
      savedAt: expect.any(Number),
    });
  });

  test('cells in the database open from the newest key that was finished, with the earlier board to undo to', async () => {
    localStorage.setItem(FIRST, soupBoard);
    localStorage.setItem('petri.board.second', heldBoard);
    await set(['blinker', 0], cells.slice(0, 20), databaseCells);
    await set(['blinker', 20], cells.slice(20).trim(), databaseCells);
    history.replaceState({ slot: 'second' }, '');
    const store = await loadPage();
    expect(cellsOf(store.getState().world)).toEqual(['3,2:1', '4,2:1', '5,2:1']);
    expect(store.getState()).toMatchObject({
      world: { topology: { kind: 'walls', width: 600, height: 500 } },
      framed: rect(0, 0, 20, 10),
    });
    act(() => undo(store));
    expect(pictureOf(store.getState().world)).toBe('OOO/OOO');
    expect(store.getState().doc.soup).toEqual({ seed: 7, density: 1, width: 3, height: 2 });
  });

  test('preferences open whole, and a change leaves another tab’s alone', async () => {
    localStorage.setItem('petri.preferences', preferences);
    const store = await loadPage();
    const { version, tally, ...values } = JSON.parse(preferences);
    expect(store.getState()).toMatchObject({ ...values, runCounts: tally });
    localStorage.setItem('petri.preferences', preferences.replace('ember', 'ocean'));
    await act(async () => setSpeed(store, 5));
    expect(JSON.parse(localStorage.getItem('petri.preferences'))).toEqual({
      version,
      ...values,
      tally,
      palette: 'ocean',
      speed: 5,
    });
  });
});

test('the first random board survives a reload, and is still a soup', async () => {
  const { doc } = (await loadPage()).getState();
  const after = (await reloadPage()).getState();
  expect(pictureOf(after.world)).toBe(pictureOf(doc.start));
  expect([after.doc.soup, after.past]).toEqual([doc.soup, []]);
});

test.each([
  ['cut off', board.slice(0, 90), /damaged/],
  ['null', 'null', /damaged/],
  ['with a bad camera', board.replace('12.5', '0'), /damaged/],
  ['with bad cells', board.replace('3o!', '3?!'), /damaged/],
  ['whose cells are gone', heldBoard, /damaged/],
  ['from a newer release', '{"version":4}', /newer/],
])('a board that is %s gets a message and is left as it is', async (_, text, message) => {
  localStorage.setItem(FIRST, text);
  history.replaceState({ slot: 'first' }, '');
  const store = await loadPage();
  expect(alerts()).toMatch(message);
  drawCell(store, 0, 0);
  const drawn = pictureOf(store.getState().world);
  expect(pictureOf((await reloadPage()).getState().world)).toBe(drawn);
  expect(localStorage.getItem(FIRST)).toBe(text);
});

test('full storage gets a message and keeps the last good copy, and saving resumes', async () => {
  const store = await pageWith(worldOf('O'));
  await saveNow();
  const [good, full] = [presentRecord(), limitStorage(0)];
  drawCell(store, 1, 0);
  expect(await saveNow()).toBe(false);
  expect([alerts(), presentRecord()]).toEqual([expect.stringMatching(/full/), good]);
  full.mockRestore();
  expect(pictureOf((await reloadPage()).getState().world)).toBe('OO');
});

test('work that full storage refused keeps its warning after another board is opened, until it is saved', async () => {
  const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const store = await pageWith(worldOf('O'));
  await saveNow();
  const [key, full] = [presentKey(), limitStorage(0)];
  drawCell(store, 1, 0);
  act(() => open(store, { start: worldOf(GLIDER) }));
  await saveNow();
  expect(mayLeave()).toBe(false);
  expect(alerts()).toMatch(/board that you left could not be saved/);
  full.mockRestore();
  expect(mayLeave()).toBe(true);
  expect(localStorage.getItem(key)).toContain('2o!');
  expect(JSON.parse(localStorage.getItem('petri.latest')).slot).toBe(history.state.slot);
});

test('a large board is stored at once when its tab is hidden, since no other event may follow', async () => {
  const store = await pageWith(noise());
  await saveNow();
  for (let x = 0; x < 20; x++) drawCell(store, x, 0);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  cleanup();
  expect(sameCells((await loadPage()).getState().world, store.getState().world)).toBe(true);
});

test('a run is added to the stored tally, even in a tab that missed the runs of another', async () => {
  const store = await loadPage();
  localStorage.setItem('petri.preferences', preferences);
  await act(async () =>
    store.setState(({ runCounts }) => ({ runCounts: { ...runCounts, stable: runCounts.stable + 1 } })),
  );
  const tally = { extinct: 1, stable: 3, growing: 3 };
  expect(JSON.parse(localStorage.getItem('petri.preferences')).tally).toEqual(tally);
  expect(store.getState().runCounts).toEqual(tally);
});

test('a tab follows the tally of another without writing it back', async () => {
  const store = await loadPage();
  localStorage.setItem('petri.preferences', preferences);
  const writing = vi.spyOn(Storage.prototype, 'setItem');
  await act(async () => dispatchEvent(new StorageEvent('storage', { key: 'petri.preferences' })));
  expect(store.getState().runCounts).toEqual(JSON.parse(preferences).tally);
  expect(writing).not.toHaveBeenCalledWith('petri.preferences', expect.anything());
});

test('a large board goes to the database, which keeps only its latest cells', async () => {
  const store = await pageWith(noise());
  await saveNow();
  drawCell(store, 0, 0);
  await saveNow();
  expect(presentRecord().cells).toBeUndefined();
  const storedKeys = async () => new Set((await keys(databaseCells)).map(([key]) => key));
  await eventually(async () => expect(await storedKeys()).toEqual(new Set(presentRecord().keys)));
  expect(sameCells((await reloadPage()).getState().world, store.getState().world)).toBe(true);
});

test.each([Infinity, 1000])(
  'a large board survives a sudden reload with room for %d characters',
  async (room) => {
    const store = await pageWith(noise());
    await saveNow();
    limitStorage(room);
    for (let x = 0; x < 20; x++) drawCell(store, x, 0);
    expect(sameCells((await reloadPage()).getState().world, store.getState().world)).toBe(true);
  },
);

test('a board with a long rule file survives a reload in the moment that it is opened', async () => {
  const rule = ruleOfFile(ruleFileIn(drip.text + '120002\n'.repeat(8000)));
  const start = withRule(worldOf(GLIDER), rule);
  expect(ruleFileOf(rule).length).toBeGreaterThan(50_000);
  open(await loadPage(), { start });
  const reopened = (await reloadPage()).getState().world;
  expect(ruleFileOf(reopened.rule)).toBe(ruleFileOf(rule));
  expect(cellsOf(reopened)).toEqual(cellsOf(start));
});

test('when a duplicated tab writes to the same slot, both boards stay', async () => {
  await pageWith(worldOf('OOO'));
  await saveNow();
  const shared = presentKey();
  localStorage.setItem(shared, board);
  dispatchEvent(new StorageEvent('storage', { key: shared }));
  await eventually(() => expect(presentKey()).not.toBe(shared));
  expect(pictureOf((await reloadPage()).getState().world)).toBe('OOO');
  expect(localStorage.getItem(shared)).toBe(board);
});

test('no number of links pushes the user’s own work out, and they do not pile up', async () => {
  await pageWith(worldOf('OOO'));
  const own = presentKey();
  for (let length = 1; length <= 24; length++) await visit(`#rle=${length}o!`);
  closePage();
  expect(JSON.parse(localStorage.getItem(own)).cells).toContain('3o!');
  expect(Object.keys(localStorage).filter((key) => key.startsWith('petri.board.'))).toHaveLength(22);
});
