import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { newBoard, switchToNext } from '../../../../../app/web/life/saving/session.ts';
import { population, treeOf } from '../../../../../domain/world/world.ts';
import { float } from '../../../../../hooks/store/editing/floating.ts';
import { eventually, loadPage, pageWith, session } from '../../../../support/page.tsx';
import { GLIDER, worldOf } from '../../../../support/worlds.ts';
import board from './fixtures/board-v1.json?raw';
import soup from './fixtures/board-soup-v1.json?raw';
import open from './fixtures/open-v1.json?raw';
import tab from './fixtures/tab-v1.json?raw';

const slotsInRow = () => session.getState().boards.map(({ writer }) => writer.slot);

function storeVersion1() {
  localStorage.setItem('petri.board.first', board);
  localStorage.setItem('petri.board.second', soup);
  localStorage.setItem('petri.open', open);
  sessionStorage.setItem('petri.tab', tab);
}

test('the open boards of version 1 come back, each at its generation', async () => {
  storeVersion1();
  const store = await loadPage();
  expect(slotsInRow()).toEqual(['first', 'second']);
  expect(history.state.slot).toBe('second');
  act(() => switchToNext(session));
  await eventually(() => expect(store.getState().world.generation).toBe(8n));
  expect(store.getState().doc.name).toBe('Glider');
});

test('a link that loads the page anew opens beside the tab’s boards', async () => {
  storeVersion1();
  history.replaceState(null, '', '/#rle=2o!');
  const store = await loadPage();
  expect(population(store.getState().world)).toBe(2n);
  expect(slotsInRow()).toEqual(['first', 'second', history.state.slot]);
});

test('a damaged board is left as it is, and the other opens alone', async () => {
  storeVersion1();
  localStorage.setItem('petri.board.second', '{');
  const store = await loadPage();
  expect(store.getState().doc.name).toBe('Glider');
  expect([slotsInRow(), localStorage.getItem('petri.board.second')]).toEqual([['first'], '{']);
});

test('a hovering pattern comes along to another board', async () => {
  const store = await pageWith(worldOf('OO'));
  act(() => float(store, treeOf(worldOf(GLIDER)), 'Glider'));
  act(() => newBoard(session));
  const { floating, world, past } = store.getState();
  expect([floating.name, population(world), past]).toEqual(['Glider', 0n, []]);
});
