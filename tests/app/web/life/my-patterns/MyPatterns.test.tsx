import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { get, set, values } from 'idb-keyval';
import { expect, test, vi } from 'vitest';
import { showDialog } from '../../../../../app/web/life/common/dialogs.ts';
import LibraryContent from '../../../../../app/web/life/my-patterns/LibraryContent.tsx';
import { documentIn } from '../../../../../app/web/life/my-patterns/patterns.ts';
import { useAlerts } from '../../../../../app/web/shell/alerts.ts';
import { MyPatterns } from '../../../../../app/web/life/my-patterns/MyPatterns.tsx';
import { download } from '../../../../../components/ui/download.ts';
import { open } from '../../../../../hooks/store/editing/opening.ts';
import { goTo } from '../../../../../hooks/store/playback/commands.ts';
import {
  alerts,
  eventually,
  found,
  loadPage,
  pageWith,
  reloadPage,
  savedPatterns,
  visit,
} from '../../../../support/page.tsx';
import { arrival } from '../../../../support/store.ts';
import { cellsOf, GLIDER, pictureOf, worldOf } from '../../../../support/worlds.ts';
import directedExport from '../saving/fixtures/patterns-v1-directed.json?raw';
import exported from '../saving/fixtures/patterns-v1.json?raw';

vi.mock('../../../../../components/ui/download.ts');

const migrated = JSON.parse(exported).patterns.map(({ name, author, comments, savedAt, cells }) => ({
  version: 2,
  fields: { name, author, notes: comments?.join('\n') },
  savedAt,
  cells,
}));

const press = async (name) => userEvent.click(await found('button', name));
const shown = (text) => eventually(() => screen.getByText(text));

async function importText(text) {
  await press('Import…');
  fireEvent.change(document.querySelector('input[type=file]'), {
    target: { files: [new File([text], 'mine.json')] },
  });
}

test('version 1 of an export opens whole, is exported in the present version, and is not imported twice', async () => {
  const store = await loadPage(<MyPatterns />);
  await importText(exported);
  await press(/^Glider/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe(GLIDER);
  expect(store.getState().doc).toMatchObject({
    start: { rule: { notation: 'B36/S23' } },
    name: 'Glider',
    author: 'Richard Guy',
    notes: 'The smallest ship.',
  });
  await press(/^Walled blinker/);
  await press('Open');
  expect(cellsOf(store.getState().world)).toEqual(['3,2:1', '4,2:1', '5,2:1']);

  await importText(exported);
  await shown('Imported 0 patterns. Already in My patterns: 2.');
  await press('Export all');
  expect(JSON.parse(vi.mocked(download).mock.lastCall[2])).toEqual({
    format: 'petri-patterns',
    version: 2,
    patterns: migrated,
  });
  expect(await values(savedPatterns)).toEqual(expect.arrayContaining(migrated));
});

test('labelled versions of one pattern, as the last release exported them, are all imported, and once', async () => {
  await loadPage(<MyPatterns />);
  await importText(directedExport);
  await shown('Imported 4 patterns.');
  const marks = (await values(savedPatterns)).map((record) =>
    documentIn(record).marks?.map(({ text }) => text),
  );
  expect(marks).toEqual(expect.arrayContaining([undefined, ['First'], ['First', 'Вторая "2"'], ['Blinker']]));
  await press('Export all');
  await importText(vi.mocked(download).mock.lastCall[2]);
  await shown('Imported 0 patterns. Already in My patterns: 4.');
});

test('saving at a later generation takes a travelling mark along', async () => {
  const store = await loadPage(<MyPatterns />);
  const mark = { kind: 'label', x: 1, y: -2, text: 'Ship', velocity: { dx: 1, dy: 1, period: 4 } };
  act(() => open(store, { start: worldOf(GLIDER), name: 'Glider', marks: [mark] }));
  goTo(store, 40);
  await arrival(store);
  await press('Save this board…');
  await userEvent.click(await found('radio', 'At generation 40'));
  await press('Save');
  await found('button', /^Glider/);
  expect(documentIn((await values(savedPatterns))[0]).marks).toEqual([{ ...mark, x: 11, y: 8 }]);
});

test.each([
  [exported.slice(0, 200), /mine.json is not an export/, 0],
  ['[]', /mine.json is not an export/, 0],
  [exported.replace('"version": 1', '"version": 3'), /newer Petri/, 0],
  [exported.replace('3o!', '3?!'), /Imported 1 pattern. These entries of the file could not be read: 1./, 1],
])('a bad import is explained (%#)', async (text, message, imported) => {
  await loadPage(<MyPatterns />);
  await importText(text);
  await shown(message);
  expect(await values(savedPatterns)).toHaveLength(imported);
});

test('saving needs a name, and keeps the chosen generation', async () => {
  const store = await pageWith(worldOf('OOO'), <MyPatterns />);
  goTo(store, 1);
  await arrival(store);
  await press('Save this board…');
  await press('Save');
  expect(screen.getByRole('alert')).toHaveTextContent('Give it a name.');
  await userEvent.click(screen.getByRole('radio', { name: 'At the start' }));
  await userEvent.type(screen.getByRole('textbox', { name: 'Name' }), ' Level {Enter}');
  await press(/^Level/);
  await press('Open');
  expect(pictureOf(store.getState().doc.start)).toBe('OOO');
});

test('deleted patterns are left out of an export, and can be restored after a reload or deleted for good', async () => {
  await loadPage(<MyPatterns />);
  await importText(exported);
  const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
  await found('button', /^Glider/);
  await found('button', /^Walled/);
  for (const name of [/^Glider/, /^Walled/]) {
    click(name);
    click('Delete');
  }
  await shown('Deleted “Walled blinker”.');
  expect(screen.getByRole('button', { name: 'Export all' })).toBeDisabled();

  await reloadPage(<MyPatterns />);
  await userEvent.click(await shown('Deleted patterns: 2'));
  await press('Restore “Glider”');
  await found('button', /^Glider/);
  await press('Export all');
  const glider = migrated.find(({ fields }) => fields.name === 'Glider');
  expect(JSON.parse(vi.mocked(download).mock.lastCall[2]).patterns).toEqual([glider]);
  await press('Delete “Walled blinker” for good');
  await eventually(async () => expect(await values(savedPatterns)).toEqual([glider]));
});

test('a pattern can be deleted for good when storage has no room to mark it as deleted', async () => {
  await loadPage(<MyPatterns />);
  await importText(exported);
  await press(/^Glider/);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await press('Delete');
  await press('Delete for good');
  await eventually(async () => expect(await values(savedPatterns)).toHaveLength(1));
});

test('the library’s search finds My patterns', async () => {
  await set('mine', { version: 1, savedAt: 0, name: 'Ёлка café', cells: 'x = 2, y = 1\n2o!' }, savedPatterns);
  const store = await loadPage(<LibraryContent />);
  await userEvent.type(await found('searchbox', 'Search patterns'), 'CAFE елк');
  await shown('1 pattern found.');
  await press(/^Ёлка/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe('OO');
});

test('an empty board cannot be saved', async () => {
  await pageWith(worldOf('.'), <MyPatterns />);
  await press('Save this board…');
  await shown(/no live cells to save/);
  expect(screen.getByRole('button', { name: 'Save' })).toBeDisabled();
});

test.each([
  ['save', 'OOO', 'At generation 1'],
  ['download', 'OOO', 'At generation 1'],
  ['save', 'OO', 'At the start'],
  ['download', 'OO', 'At the start'],
])('%s offers what is on screen, unless it has died out (%s)', async (dialog, picture, choice) => {
  const store = await pageWith(worldOf(picture));
  goTo(store, 1);
  await arrival(store);
  act(() => showDialog(dialog));
  expect(await found('radio', choice)).toBeChecked();
});

test.each([true, false])('saving asks for persistent storage (granted: %s)', async (granted) => {
  const persist = vi.fn(async () => granted);
  vi.stubGlobal('navigator', {
    languages: ['en'],
    userAgent: navigator.userAgent,
    storage: { persist, persisted: async () => granted },
  });
  await pageWith(worldOf('OOO'), <MyPatterns />);
  expect(persist).not.toHaveBeenCalled();
  await press('Save this board…');
  await userEvent.type(await found('textbox', 'Name'), 'Three{Enter}');
  await found('button', /^Three/);
  expect(persist).toHaveBeenCalledOnce();
  expect(screen.queryAllByText(/may clear/)).toHaveLength(granted ? 0 : 1);
  expect(alerts()).toMatch(granted ? /^$/ : /may clear/);
  if (granted) return;
  useAlerts.getState()[0].action.run();
  await eventually(() => expect(vi.mocked(download).mock.lastCall[2]).toContain('Three'));
});

test('a record that cannot be read is reported, left alone and exported', async () => {
  await set('odd', { version: 3, name: 'Future' }, savedPatterns);
  await loadPage(<MyPatterns />);
  await shown(/damaged or come from a newer Petri: 1/);
  await importText(exported);
  await found('button', /^Glider/);
  await press('Export all');
  expect(vi.mocked(download).mock.lastCall[2]).toContain('Future');
  expect(await get('odd', savedPatterns)).toEqual({ version: 3, name: 'Future' });
});

test('work from before several links is among the earlier boards', async () => {
  await pageWith(worldOf('OO.O'));
  await visit('#rle=o!');
  const store = await visit('#rle=2o!', <MyPatterns />);
  await press(/^Unnamed board/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe('OO.O');
});

test('work that storage refused is among the earlier boards too', async () => {
  const store = await pageWith(worldOf('OO.O'), <MyPatterns />);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  location.hash = '#rle=o!';
  await press(/^Unnamed board Not saved/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe('OO.O');
});
