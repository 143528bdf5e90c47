import { act } from '@testing-library/react';
import { set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { setCells } from '../../../../../domain/world/edit.ts';
import { sameCells } from '../../../../../domain/world/world.ts';
import { edit, undo } from '../../../../../hooks/store/editing/history.ts';
import {
  alerts,
  databaseCells,
  drawCell,
  loadPage,
  pageWith,
  reloadPage,
  saveNow,
} from '../../../../support/page.tsx';
import { cellsOf, GLIDER, worldOf } from '../../../../support/worlds.ts';
import changedBoard from './fixtures/board-changes-v2.json?raw';
import blinker from './fixtures/cells-v1.txt?raw';

const presentRecord = () => JSON.parse(localStorage.getItem(`petri.board.${history.state.slot}`));
const heavyBoard = () => worldOf(GLIDER, 'B3/S23:T4200,4200');

function loadRecord(text) {
  localStorage.setItem('petri.board.first', text);
  history.replaceState({ slot: 'first' }, '');
  return loadPage();
}

test('a board of version 2 opens with its changes', async () => {
  await set(['blinker', 0], blinker.trim(), databaseCells);
  const store = await loadRecord(changedBoard);
  expect(cellsOf(store.getState().world)).toEqual(['4,2:1', '5,2:1', '599,499:1']);
});

test('the changes to an older copy are not made to a newer one', async () => {
  await set(['never-finished', 0], blinker.trim(), databaseCells);
  const store = await loadRecord(changedBoard);
  expect(cellsOf(store.getState().world)).toEqual(['3,2:1', '4,2:1', '5,2:1']);
});

test('a change that lies off the board is damage', async () => {
  await set(['blinker', 0], blinker.trim(), databaseCells);
  await loadRecord(changedBoard.replace('599', '600'));
  expect(alerts()).toContain('damaged');
});

test('small edits of a heavy board are saved as changes, through reloads and undo', async () => {
  let store = await pageWith(heavyBoard());
  await saveNow();
  const { cells } = presentRecord();
  drawCell(store, 4199, 4199);
  store = await reloadPage();
  drawCell(store, 7, 8);
  await saveNow();
  expect(presentRecord()).toMatchObject({
    cells,
    changes: [
      [4199, 4199, 1],
      [7, 8, 1],
    ],
  });
  act(() => undo(store));
  const expected = setCells(heavyBoard(), [{ x: 4199, y: 4199 }]);
  expect(sameCells((await reloadPage()).getState().world, expected)).toBe(true);
});

test('a large edit is stored afresh, and a stroke that is drawn meanwhile is kept', async () => {
  const store = await pageWith(heavyBoard());
  await saveNow();
  const row = Array.from({ length: 4000 }, (_, x) => ({ x, y: 100 }));
  act(() => void edit(store, (world) => setCells(world, row)));
  const saving = saveNow();
  drawCell(store, 7, 8);
  await saving;
  expect(presentRecord().changes).toEqual([[7, 8, 1]]);
  expect(sameCells((await reloadPage()).getState().world, store.getState().world)).toBe(true);
});
