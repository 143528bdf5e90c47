import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { strToU8, zipSync } from 'fflate';
import { clear, createStore, entries, keys, set, setMany } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { openFiles } from '../../../../../app/web/life/files/opening.ts';
import LibraryContent from '../../../../../app/web/life/my-patterns/LibraryContent.tsx';
import { offerDroppedFolder, offerZip } from '../../../../../app/web/life/shelves/offer.ts';
import { useShelves } from '../../../../../app/web/life/shelves/shelves.ts';
import { eventually, found, loadPage } from '../../../../support/page.tsx';
import STORED from './fixtures/shelves-v1.json' with { type: 'json' };

const database = createStore('petri.shelves', 'shelves');

afterEach(async () => {
  useShelves.setState(useShelves.getInitialState(), true);
  await clear(database);
});

const [, [, WALKER], [, DROP], [, [DRIP]]] = STORED;
const bytesOf = (file) => (typeof file === 'string' ? strToU8(file) : file);
const zipped = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Uint8Array.from(bytesOf(file))])),
  );
const zipOf = (files, name = 'Mine.zip') => new File([zipped(files)], name);

const press = async (name) => userEvent.click(await found('button', name));
const shown = (text) => eventually(() => screen.getByText(text));
const cardsOn = async (shelf) =>
  within(await found('group', shelf))
    .getAllByRole('button')
    .map(({ textContent }) => textContent.trim());

test('a shelf of version 1 is searched with the library, and opens its patterns under their own rules', async () => {
  await setMany(STORED, database);
  const store = await loadPage(<LibraryContent />);
  await press('Café collection');
  await shown(/could not be read: 1 \(notes\/broken.rle\)/);
  await press(/^drop/);
  await press('Open');
  expect(store.getState().world.rule.notation).toBe('Drip');

  for (const query of ['wlker', 'p4 guy', 'ships']) {
    await userEvent.clear(screen.getByRole('searchbox'));
    await userEvent.paste(query);
    expect(await cardsOn('Café collection')).toEqual(['Walker 5 cells']);
  }
  await press(/^Walker/);
  await press('Open');
  expect(store.getState().doc).toMatchObject({ name: 'Walker', author: 'Richard Guy' });
});

test('what a shelf has under that very name is not taken for a slip in the library', async () => {
  await setMany(STORED, database);
  await loadPage(<LibraryContent />);
  await found('button', 'Café collection');
  await userEvent.click(screen.getByRole('searchbox'));
  await userEvent.paste('walker');
  expect(await cardsOn('Café collection')).toEqual(['Walker 5 cells']);
  expect(screen.queryByRole('group', { name: 'Search results' })).toBeNull();
});

test('an opened zip is kept without its repeats, and with the zips in it and a list of its damaged files', async () => {
  const store = await loadPage(<LibraryContent />);
  await act(() => openFiles(store, [zipOf({ 'a.rle': '3o!', 'b.rle': '2o$2o!' })]));
  await press('Keep as a shelf…');
  expect(await found('textbox', 'Name')).toHaveValue('Mine');
  await press('Cancel');

  const files = {
    'walker.rle': WALKER,
    'walker.cells': '.O\n..O\nOOO',
    'walker_106.lif': '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2',
    'other/walker.cells': 'OO\nOO',
    'rain.zip': zipped({ 'drop.rle': DROP, 'Drip.rule': DRIP.text }),
    'cut.zip': zipped({ 'lost.rle': '3o!' }).slice(0, 20),
    'binary.rle': new Uint8Array(9),
    'script.py': 'print(1)',
  };
  act(() => offerZip(zipOf(files)));
  await press('Keep');
  expect(await cardsOn('Mine')).toEqual(['walker 4 cells', 'drop No preview Drip', 'Walker 5 cells']);
  await shown(/could not be read: 2 \(binary.rle, cut.zip\)/);
  await press(/^drop/);
  await press('Open');
  expect(store.getState().world.rule.notation).toBe('Drip');
});

test('of two rules with one name, a pattern gets the one in its own file', async () => {
  const store = await loadPage(<LibraryContent />);
  const three = DRIP.text.replace('n_states:2', 'n_states:3');
  act(() => offerZip(zipOf({ 'a.rle': DROP + DRIP.text, 'b.rle': DROP + three })));
  await press('Keep');
  await press(/^b No/);
  await press('Open');
  expect(store.getState().world.rule.states).toBe(3);
});

test('a dropped folder is read to its depth', async () => {
  const file = (name, text) => ({ name, file: (give) => give(new File([text], name)) });
  const folder = (name, ...batches) => ({
    name,
    isDirectory: true,
    createReader: () => ({ readEntries: (give) => give(batches.shift() ?? []) }),
  });
  const dropped = folder(
    'Deep',
    [file('a.rle', '3o!')],
    [folder('in', [file('b.rle', '2o!'), file('c.png', 'x')])],
  );
  await loadPage(<LibraryContent />);
  act(() => void offerDroppedFolder({ items: [{ webkitGetAsEntry: () => dropped }] }));
  await press('Keep');
  expect(await cardsOn('Deep')).toEqual(['a 3 cells', 'b 2 cells']);
});

test.each([
  ['holds no pattern', () => zipOf({ 'notes.txt': 'Hello' })],
  ['is damaged', () => new File([zipped({ 'a.rle': '3o!' }).slice(0, 20)], 'Cut.zip')],
  [
    'storage is full',
    () => {
      vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('', 'QuotaExceededError');
      });
      return zipOf({ 'a.rle': '3o!' });
    },
  ],
])('nothing is kept, and the dialog says “%s”', async (cause, zip) => {
  await loadPage();
  act(() => offerZip(zip()));
  await press('Keep');
  await eventually(() =>
    expect(within(screen.getByRole('dialog')).getByRole('alert')).toHaveTextContent(cause),
  );
  expect(await keys(database)).toEqual([]);
});

test('a shelf is renamed, and deleted after a question, while a newer one is left as it is', async () => {
  await setMany(STORED, database);
  await set('newer', { version: 2 }, database);
  await loadPage(<LibraryContent />);
  await press('Café collection');
  await press('Rename');
  await userEvent.clear(await found('textbox', 'Name'));
  await userEvent.keyboard('Tea{Enter}');
  await found('button', 'Tea');
  await press('Delete');
  await press('Delete for good');
  await eventually(() => expect(screen.queryByRole('button', { name: 'Tea' })).toBeNull());
  expect(await entries(database)).toEqual([['newer', { version: 2 }]]);
  await press('My patterns');
  await shown(/from a newer Petri: 1/);
});
