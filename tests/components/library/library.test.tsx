import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PatternLibrary } from '../../../components/library/PatternLibrary.tsx';
import { population } from '../../../domain/world/world.ts';
import { LifeContext } from '../../../hooks/react/context.ts';
import { dropFloating, moveFloating } from '../../../hooks/store/editing/floating.ts';
import { createLifeStore } from '../../../hooks/store/state.ts';
import { cellsOf, GLIDER, worldOf } from '../../support/worlds.ts';

const library = (store, children) => (
  <LifeContext.Provider value={store}>
    <PatternLibrary>{children}</PatternLibrary>
  </LifeContext.Provider>
);

async function show(children) {
  const store = createLifeStore();
  render(library(store, children));
  await screen.findByRole('searchbox');
  return store;
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const search = (text) => userEvent.type(screen.getByRole('searchbox'), text);

test('it starts on the classics, and a card tells what its pattern does and who found it', async () => {
  await show();
  expect(screen.getByRole('button', { name: 'Start here', pressed: true })).toBeVisible();
  await press(/^Glider c\/4/);
  expect(screen.getByRole('group', { name: 'Glider' })).toHaveTextContent(
    'Moves 1 cell diagonally every 4 generations. Found by Richard Guy in 1970.',
  );
  await press(/^Block/);
  expect(screen.queryByRole('group', { name: 'Glider' })).toBeNull();
  expect(screen.getByRole('group', { name: 'Block' })).not.toHaveTextContent('Found');
});

test('Place leaves the board alone until the shape is dropped', async () => {
  const store = await show();
  await press(/^Glider c\/4/);
  await press('Place');
  expect(store.getState().floating.name).toBe('Glider');
  expect(population(store.getState().world)).toBe(0n);
  moveFloating(store, { x: 7n, y: 3n });
  dropFloating(store);
  expect(cellsOf(store.getState().world)).toEqual(cellsOf(worldOf(GLIDER, 'B3/S23', 7, 3)));
});

test('Open sets the rule, topology and name, and the warning about the rule then goes', async () => {
  const store = await show();
  await search('highlife replicator');
  await press(/^HighLife replicator/);
  expect(screen.getByText(/Made for HighLife \(B36\/S23\)/)).toBeVisible();
  await press('Open');
  expect(store.getState().doc).toMatchObject({
    start: { rule: { notation: 'B36/S23' }, topology: { kind: 'plane' } },
    name: 'HighLife replicator',
    author: 'Nathan Thompson',
  });
  expect(screen.queryByText(/Made for/)).toBeNull();
});

test('a search covers every shelf, says what to do when it finds nothing, and gives way to a shelf', async () => {
  await show();
  await search('copperh');
  expect(screen.getByRole('status')).toHaveTextContent('3 patterns found.');
  await search('<i>zz');
  expect(screen.getByRole('status')).toHaveTextContent('Nothing matches “copperh<i>zz”. Try a name');
  await press('Guns');
  expect(screen.getByRole('searchbox')).toHaveValue('');
  expect(within(screen.getByRole('group', { name: 'Guns' })).getByText('Simkin glider gun')).toBeVisible();
});

test('a long shelf shows more on request, and a collected pattern has facts, credit and a term', async () => {
  const store = await show();
  await press('Guns');
  expect(screen.queryByText('3-engine Cordership gun')).toBeNull();
  await press(/^Show more/);
  expect(screen.getByText('3-engine Cordership gun')).toBeVisible();
  await search('p19');
  await press(/^Cribbage/);
  const card = screen.getByRole('group', { name: 'Cribbage' });
  expect(card).toHaveTextContent(
    'Repeats every 19 generations. Found by Mitchell Riley in 2023. Cells and name from LifeWiki.',
  );
  expect(within(card).getByRole('button', { name: 'What is an oscillator?' })).toBeVisible();
  await userEvent.click(await screen.findByRole('button', { name: 'Open' }));
  expect(population(store.getState().world)).toBe(92n);
});

test('children become a “My patterns” shelf', async () => {
  await show(<p>Mine</p>);
  expect(screen.queryByText('Mine')).toBeNull();
  await press('My patterns');
  expect(screen.getByText('Mine')).toBeVisible();
});

test('without children there is no such shelf', async () => {
  await show();
  expect(screen.queryByRole('button', { name: 'My patterns' })).toBeNull();
});

test('it renders on a server, and names the fix when the provider is missing', () => {
  expect(renderToString(library(createLifeStore()))).toContain('Loading the library');
  expect(() => renderToString(<PatternLibrary />)).toThrow('<LifeProvider>');
});
