import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { sharedBoard } from '../../../../../app/web/life/sharing/snippets.ts';
import { encodeLink } from '../../../../../domain/formats/link.ts';
import { rect } from '../../../../../domain/cells/geometry.ts';
import { population } from '../../../../../domain/world/world.ts';
import { redo, undo } from '../../../../../hooks/store/editing/history.ts';
import { framing } from '../../../../../hooks/store/view.ts';
import {
  alerts,
  drawCell,
  eventually,
  noticeOf,
  pageWith,
  reloadPage,
  visit,
} from '../../../../support/page.tsx';
import { GLIDER, pictureOf, worldOf } from '../../../../support/worlds.ts';

const expectPicture = (store, picture) =>
  eventually(() => expect(pictureOf(store.getState().world)).toBe(picture));

test('a link carries the view', async () => {
  const store = await pageWith(worldOf(GLIDER));
  expect(sharedBoard(store.getState()).view).toBeUndefined();
  await act(async () => store.setState(({ viewport }) => framing(rect(-50, 7, 90, 60), viewport)));
  const opened = await visit(`#${encodeLink(sharedBoard(store.getState()))}`);
  expect(opened.getState()).toMatchObject({ camera: store.getState().camera, follow: false });
});

test('a named pattern takes the link’s rule, board and generation', async () => {
  const store = await visit('#pattern=Blinker&rule=B36/S23:T9,9&generation=3');
  await eventually(() => expect(store.getState().world.generation).toBe(3n));
  const { doc, world, past } = store.getState();
  expect([doc.name, world.rule.notation, world.topology.width, population(world)]).toEqual([
    'Blinker',
    'B36/S23',
    9,
    3n,
  ]);
  expect(past).toEqual([]);
});

test('a doubtful link opens with its notice', async () => {
  expect(noticeOf(await visit('#rle=bo$2bo$3o'))).toMatch(/cut off/);
});

test('a new fragment is one step of undo, and Back brings the earlier work back even after a reload', async () => {
  let store = await pageWith(worldOf(GLIDER));
  const { past } = store.getState();
  location.hash = '#rle=2o!';
  await expectPicture(store, 'OO');
  drawCell(store, 2, 0);
  expect(location.hash).toBe('');
  expect(store.getState().past).toHaveLength(past.length + 2);

  store = await reloadPage();
  await expectPicture(store, 'OOO');
  history.back();
  await expectPicture(store, GLIDER);
  expect(store.getState().past).toHaveLength(past.length);
});

test('Undo after Back stays within the history of that entry', async () => {
  const store = await pageWith(worldOf('OOO'));
  drawCell(store, 3, 0);
  location.hash = '#rle=2o!';
  await expectPicture(store, 'OO');
  history.back();
  await expectPicture(store, 'OOOO');
  act(() => undo(store));
  expect(pictureOf(store.getState().world)).toBe('OOO');
  history.forward();
  await expectPicture(store, 'OO');
  history.back();
  await expectPicture(store, 'OOO');
  act(() => redo(store));
  await expectPicture(await reloadPage(), 'OOOO');
});

test.each([
  ['#v1.99.abc', /cut off/],
  ['#v9.3.abc', /newer version/],
  ['#pattern=nothing-of-the-kind', /no pattern called/],
  ['#pattern=pulsar&rule=B3/S23:T5,5', /does not fit/],
  ['#heading', /^$/],
])('%s leaves the saved board in place', async (fragment, message) => {
  await pageWith(worldOf(GLIDER));
  const store = await visit(fragment);
  expect([pictureOf(store.getState().world), store.getState().past]).toEqual([GLIDER, []]);
  expect(alerts()).toMatch(message);
  location.hash = '#rle=o!';
  await expectPicture(store, 'O');
  expect(alerts()).toBe('');
});
