import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { direct } from '../../../../../app/web/life/directing/actions.ts';
import PasteDialog from '../../../../../app/web/life/files/PasteDialog.tsx';
import { earlierBoards } from '../../../../../app/web/life/my-patterns/earlier-boards.ts';
import { MyPatterns } from '../../../../../app/web/life/my-patterns/MyPatterns.tsx';
import { documentIn } from '../../../../../app/web/life/my-patterns/patterns.ts';
import { switchToNext } from '../../../../../app/web/life/saving/session.ts';
import { useAlerts } from '../../../../../app/web/shell/alerts.ts';
import { Board } from '../../../../../components/index.ts';
import { documentOf, sameDocument } from '../../../../../domain/document/index.ts';
import { readPatternText } from '../../../../../domain/formats/index.ts';
import { LIFE } from '../../../../../domain/rules/notation.ts';
import { PLANE, population, randomWorld, sameCells, treeOf } from '../../../../../domain/world/index.ts';
import {
  begin,
  clear,
  deleteSelection,
  dropFloating,
  editFromHere,
  fillSelection,
  float,
  goTo,
  moveFloating,
  open,
  randomise,
  redo,
  selectAll,
  setSpeed,
  undo,
} from '../../../../../hooks/store/index.ts';
import {
  alerts,
  drawCell,
  eventually,
  found,
  loadPage,
  pageWith,
  reloadPage,
  saveNow,
  session,
  visit,
} from '../../../../support/page.tsx';
import { arrival } from '../../../../support/store.ts';
import { GLIDER, pictureOf, worldOf } from '../../../../support/worlds.ts';
import soupBoard from './fixtures/board-soup-v1.json';
import releasedTab from './fixtures/tab-directed-v1.json';
import presentTab from './fixtures/tab-v3.json';

const press = async (name) => userEvent.click(await found('button', name));
const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
const label = (store, text) => act(() => direct(store, { marks: [{ kind: 'label', x: 0, y: 0, text }] }));
const earlier = () => earlierBoards(session.getState());
const noise = (side, seed, topology = PLANE) =>
  randomWorld(LIFE, topology, { seed, density: 0.3, width: side, height: side });

/** Each is drawn, and then replaced. */
async function leaveBehind(store, docs) {
  for (const doc of docs) {
    act(() => void begin(store, doc, 'edited'));
    act(() => clear(store));
    await saveNow();
  }
}

/** Local storage refuses to hold more than so many characters in all. */
function limitStorage(length) {
  // oxlint-disable-next-line typescript/unbound-method -- called below with its own `this`
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    const used = () => Object.values({ ...this, [key]: text }).join('').length;
    if (this === localStorage && used() > length) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
}

function putInBrowser({ local, session: ofTab, entry }) {
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  for (const [key, text] of Object.entries(ofTab)) sessionStorage.setItem(key, text);
  history.replaceState(entry, '');
}

test('version 3 of a board and of a link, version 2 of a pattern and version 1 of an undo history open whole', async () => {
  putInBrowser(presentTab);
  const { doc, past, future } = (await loadPage()).getState();
  expect(doc).toMatchObject({
    name: 'Glider',
    author: 'Richard Guy',
    notes: expect.stringMatching(/^The smallest ship.\n\[\[/),
    view: { x: -10, y: -10, width: 23, height: 23 },
    waypoints: [{ after: 0, x: 0, y: 0, zoom: 12 }],
    loop: { to: 8 },
    marks: [{ text: 'Ship', zoom: 12 }, { text: 'Mine' }],
    speed: 5,
    look: { gridLines: true },
    autoStart: true,
  });
  const steps = past.map(({ doc: { start, marks } }) => [
    start.topology.kind,
    population(start),
    marks.length,
  ]);
  expect(steps).toEqual([
    ['plane', 5n, 1],
    ['torus', 5n, 1],
    ['torus', 6n, 1],
  ]);
  expect(future[0].doc.soup.seed).toBe(3316707955);
  expect(sameDocument(documentIn(presentTab.patterns.patterns[0]), doc)).toBe(true);
  expect(sameDocument((await visit(presentTab.link)).getState().doc, doc)).toBe(true);
});

test('labels that the last release stored on a random fill count as work', async () => {
  const about = { comments: ['Petri mark: label 0 0 "Mine"'] };
  localStorage.setItem('petri.board.first', JSON.stringify({ ...soupBoard, about }));
  await loadPage();
  expect(earlier()).toHaveLength(1);
});

test('a tab that the last release left opens whole: its boards, their direction and their step of undo', async () => {
  putInBrowser(releasedTab);
  expect(pictureOf((await loadPage()).getState().world)).toBe('O');
  await saveNow();
  // Once more, now from what this version has written.
  const store = await reloadPage();
  act(() => switchToNext(session));
  expect(store.getState().doc).toMatchObject({
    name: 'Scripted',
    marks: [{ x: -19, y: -22, text: 'Blinker', zoom: 12 }],
    loop: { to: 8 },
    speed: 5,
    look: { palette: 'ember' },
  });
  act(() => undo(store));
  expect(store.getState().doc).toMatchObject({
    notes: 'The smallest ship.',
    view: { x: -14, y: -10, width: 31, height: 23, velocity: { dx: 1, dy: 1, period: 4 } },
    loop: 'period',
    marks: [{ text: 'First' }, { text: 'Вторая "2"' }],
  });
});

test('a script’s labels stay in place after a cell is drawn above and left of its pattern, and a reload', async () => {
  const store = await loadPage();
  act(() => open(store, documentOf(readPatternText('#C [[ LABEL 1 2 8 "Here" ]]\n3o!').value)));
  drawCell(store, -9, -7);
  expect((await reloadPage()).getState().doc.marks).toMatchObject([{ x: 1, y: 2 }]);
});

test('the speed of someone else’s board stays with it, and the reader’s own comes back', async () => {
  let store = await loadPage();
  act(() => setSpeed(store, 30));
  act(() => open(store, { start: worldOf(GLIDER) }));
  const speeds = [];
  for (const leave of [undo, randomise, clear]) {
    act(() => open(store, { start: worldOf('OOO'), speed: 1 }));
    store = await reloadPage(<Board script />);
    speeds.push(store.getState().speed);
    act(() => leave(store));
    speeds.push(store.getState().speed);
  }
  expect(speeds).toEqual([1, 30, 1, 30, 1, 30]);
  expect(JSON.parse(localStorage.getItem('petri.preferences')).speed).toBe(30);
});

describe('a drawing that is replaced whole', () => {
  const deleteAll = (store) => [selectAll(store), deleteSelection(store)];
  const restart = async (store) => [goTo(store, 2), await arrival(store), editFromHere(store)];

  const deleteLabelled = (store) => [
    direct(store, { marks: [{ kind: 'box', x: 0, y: 0, width: 3, height: 3 }] }),
    deleteAll(store),
  ];
  const fillAll = (store) => [selectAll(store), fillSelection(store, 1)];
  function pasteOver(store) {
    store.setState({ pasteMode: 'copy' });
    float(store, treeOf(worldOf('O/./././....O')));
    moveFloating(store, { x: 0n, y: 0n });
    dropFloating(store);
  }

  test('is kept when what replaces it has the cells of a step that was undone', async () => {
    const store = await loadPage();
    const doc = { start: worldOf(GLIDER) };
    act(() => open(store, doc));
    label(store, 'Mine');
    label(store, 'Undone');
    act(() => undo(store));
    act(() => open(store, doc));
    await saveNow();
    expect(earlier().map(({ fields }) => fields.marks)).toEqual(['label 0 0 "Mine"']);
  });

  test.each([
    ['type', 1],
    ['paste', 0],
  ])('is kept if the user had to %s it as text: %i', async (how, kept) => {
    const store = await loadPage(<PasteDialog onClose={() => {}} />);
    await userEvent.click(await found('textbox', 'Pattern'));
    await (how === 'type' ? userEvent.keyboard('3o!') : userEvent.paste('3o!'));
    await press('Put on the board');
    await eventually(() => expect(pictureOf(store.getState().world)).toBe('OOO'));
    act(() => randomise(store));
    await saveNow();
    expect(earlier()).toHaveLength(kept);
  });

  test.each(
    [randomise, clear, deleteAll, deleteLabelled, fillAll, pasteOver, restart].map((replace) => [
      replace.name,
      replace,
    ]),
  )(
    'by %s is one Undo away after a reload, and among the earlier boards in a new tab',
    async (_, replace) => {
      let store = await pageWith(worldOf(GLIDER, 'Life:T9,9'));
      const drawing = pictureOf(store.getState().world);
      await act(async () => replace(store));
      const replacement = pictureOf(store.getState().world);
      store = await reloadPage();
      act(() => undo(store));
      expect(pictureOf(store.getState().doc.start)).toBe(drawing);
      store = await reloadPage();
      act(() => redo(store));
      expect(pictureOf(store.getState().world)).toBe(replacement);
      await visit();
      expect(earlier().map(({ cells }) => pictureOf(readPatternText(cells).value.world))).toEqual([drawing]);
    },
  );
});

describe('the stored history', () => {
  test('returns to the generation at which a step was made', async () => {
    let store = await pageWith(worldOf(GLIDER));
    goTo(store, 12);
    await act(() => arrival(store));
    act(() => clear(store));
    store = await reloadPage();
    act(() => undo(store));
    expect((await act(() => arrival(store))).world.generation).toBe(12n);
  });

  test('holds a long session on a large board, as its changes', async () => {
    const first = noise(600, 1, { kind: 'torus', width: 600, height: 600 });
    let store = await pageWith(first);
    for (let x = 0; x < 300; x++) drawCell(store, x, 0);
    store = await reloadPage();
    for (let x = 0; x < 300; x++) act(() => undo(store));
    expect(sameCells(store.getState().world, first)).toBe(true);
  });

  test('keeps the nearest steps that fit in a million characters', async () => {
    let store = await loadPage();
    const worlds = Array.from({ length: 30 }, (_, seed) => noise(512, seed));
    for (const start of worlds) act(() => open(store, { start }));
    store = await reloadPage();
    const { past } = store.getState();
    expect(sessionStorage.getItem(`petri.undo.${history.state.slot}`).length).toBeLessThan(1_000_100);
    expect(past.length).toBeGreaterThan(20);
    expect(past.length).toBeLessThan(28);
    expect(sameCells(past.at(-20).doc.start, worlds.at(-21))).toBe(true);
  });

  test.each([
    ['damaged', (text) => text.slice(0, 60)],
    ['that of another version of the board', (text) => text.replace(/"savedAt":\d+/, '"savedAt":1')],
  ])('is left out if it is %s, and the board opens', async (_, spoil) => {
    await pageWith(worldOf(GLIDER));
    await saveNow();
    const key = `petri.undo.${history.state.slot}`;
    sessionStorage.setItem(key, spoil(sessionStorage.getItem(key)));
    const { world, past } = (await reloadPage()).getState();
    expect([pictureOf(world), past, alerts()]).toEqual([GLIDER, [], '']);
  });
});

describe('earlier boards', () => {
  const start = worldOf(GLIDER);
  const labelled = (text) => ({ start, marks: [{ kind: 'label', x: 0, y: 0, text }] });

  test('list each labelled version of the same cells, and a document that is there twice once', async () => {
    await leaveBehind(await loadPage(), [{ start }, labelled('One'), labelled('Two'), labelled('One')]);
    expect(earlier()).toHaveLength(3);
  });

  test('are found by a label, and deleted only once the user has confirmed it', async () => {
    const store = await loadPage(<MyPatterns />);
    await leaveBehind(store, ['Eater', 'Gun', 'Gun', 'Rake', 'Ship'].map(labelled));
    await userEvent.type(await found('searchbox', /^Search by/), 'gun');
    await press(/^Unnamed board/);
    await press('Delete');
    expect(earlier()).toHaveLength(4);
    await press('Delete for good');
    expect(earlier().map(({ fields }) => fields.marks)).not.toContainEqual(expect.stringContaining('Gun'));
    expect(earlier()).toHaveLength(3);
  });
});

describe('when local storage runs short', () => {
  test('labels count as unsaved work', async () => {
    const store = await loadPage();
    await saveNow();
    limitStorage(0);
    expect(mayLeave()).toBe(true);
    label(store, 'Mine');
    expect(mayLeave()).toBe(false);
  });

  test('cells move to the database, and no board is lost or any alarm raised', async () => {
    limitStorage(30_000);
    const worlds = Array.from({ length: 20 }, (_, seed) => noise(100, seed));
    const store = await loadPage(<MyPatterns />);
    await leaveBehind(
      store,
      worlds.map((start, index) => ({ start, name: `Noise ${index}.` })),
    );
    expect([earlier().length, alerts()]).toEqual([20, '']);
    await press(/^Noise 0\./);
    await press('Open');
    expect(sameCells(store.getState().world, worlds[0])).toBe(true);
  });

  test('and that is not enough, the user is told and chooses what goes, and saving resumes', async () => {
    const store = await loadPage();
    await leaveBehind(
      store,
      ['Keep', 'Junk 1', 'Junk 2', 'Junk 3'].map((name) => ({ start: worldOf('OO'), name })),
    );
    drawCell(store, 0, 0);
    await saveNow();
    limitStorage(Object.values(localStorage).join('').length);
    label(store, 'A long label. '.repeat(40));
    expect([await saveNow(), earlier().length, alerts()]).toEqual([false, 4, expect.stringMatching(/full/)]);

    act(() => useAlerts.getState()[0].action.run());
    await userEvent.type(await found('searchbox', /^Search by/), 'junk');
    await userEvent.click(screen.getByRole('checkbox', { name: 'Choose all' }));
    await press('Delete');
    await press('Delete for good');
    await eventually(() => expect(alerts()).toBe(''));
    expect([earlier().map(({ fields }) => fields.name), mayLeave()]).toEqual([['Keep'], true]);
  });
});
