import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { get, set, values } from 'idb-keyval';
import { expect, test, vi } from 'vitest';
import { MyPatterns } from '../../../../../app/web/life/saving/MyPatterns.tsx';
import { download } from '../../../../../components/ui/download.ts';
import { goTo } from '../../../../../hooks/store/playback.ts';
import { eventually, found, loadPage, pageWith, savedPatterns, visit } from '../../../../support/page.tsx';
import { arrival } from '../../../../support/store.ts';
import { cellsOf, GLIDER, pictureOf, worldOf } from '../../../../support/worlds.ts';
import exported from './fixtures/patterns-v1.json?raw';

vi.mock('../../../../../components/ui/download.ts');

const press = async (name) => userEvent.click(await found('button', name));
const shown = (text) => eventually(() => screen.getByText(text));

async function importText(text) {
  await press('Import…');
  fireEvent.change(document.querySelector('input[type=file]'), {
    target: { files: [new File([text], 'mine.json')] },
  });
}

test('version 1 of an export opens whole, is what gets exported, and is not imported twice', async () => {
  const store = await loadPage(<MyPatterns />);
  await importText(exported);
  await press(/^Glider/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe(GLIDER);
  expect(store.getState().start).toMatchObject({
    world: { rule: { notation: 'B36/S23' } },
    about: { name: 'Glider', author: 'Richard Guy', comments: ['The smallest ship.'] },
  });
  await press(/^Walled blinker/);
  await press('Open');
  expect(cellsOf(store.getState().world)).toEqual(['3,2:1', '4,2:1', '5,2:1']);

  await importText(exported);
  await shown('Imported 0 patterns. Already in My patterns: 2.');
  await press('Export all');
  expect(download).toHaveBeenLastCalledWith('petri-patterns', 'json', exported);
  expect(await values(savedPatterns)).toEqual(expect.arrayContaining(JSON.parse(exported).patterns));
});

test.each([
  [exported.slice(0, 200), /mine.json is not an export/, 0],
  ['[]', /mine.json is not an export/, 0],
  [exported.replace('"version": 1', '"version": 2'), /newer Petri/, 0],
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
  expect(screen.getByRole('alert')).toHaveTextContent('Give the pattern a name.');
  await userEvent.click(screen.getByRole('radio', { name: 'At generation 1' }));
  await userEvent.type(screen.getByRole('textbox', { name: 'Name' }), ' Upright {Enter}');
  await press(/^Upright/);
  await press('Open');
  expect(pictureOf(store.getState().start.world)).toBe('O/O/O');
});

test('several deletions are undone in turn, even when each click comes before the last is stored', async () => {
  await loadPage(<MyPatterns />);
  await importText(exported);
  const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
  await found('button', /^Glider/);
  for (const name of [/^Glider/, /^Walled/]) {
    click(name);
    click('Delete');
  }
  await shown('Deleted “Walled blinker”.');
  click('Bring it back');
  expect(screen.getByText('Deleted “Glider”.')).toBeVisible();
  click('Bring it back');
  for (const name of [/^Walled/, /^Glider/]) await found('button', name);
  expect(await values(savedPatterns)).toHaveLength(2);
});

test('a record that cannot be read is reported, left alone and exported', async () => {
  await set('odd', { version: 2, name: 'Future' }, savedPatterns);
  await loadPage(<MyPatterns />);
  await shown(/damaged or come from a newer Petri: 1/);
  await importText(exported);
  await found('button', /^Glider/);
  await press('Export all');
  expect(vi.mocked(download).mock.lastCall[2]).toContain('Future');
  expect(await get('odd', savedPatterns)).toEqual({ version: 2, name: 'Future' });
});

test('work from before several links is among the earlier boards', async () => {
  await pageWith(worldOf('OO.O'));
  await visit('#rle=o!');
  const store = await visit('#rle=2o!', <MyPatterns />);
  await press(/^Unnamed board/);
  await press('Open');
  expect(pictureOf(store.getState().world)).toBe('OO.O');
});
