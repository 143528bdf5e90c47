import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { direct } from '../../../../../app/web/life/directing/actions.ts';
import { earlierBoards } from '../../../../../app/web/life/my-patterns/earlier-boards.ts';
import { startAutosave } from '../../../../../app/web/life/saving/autosave.ts';
import { followAddress } from '../../../../../app/web/life/saving/navigation.ts';
import {
  closeBoard,
  createSession,
  duplicateBoard,
  newBoard,
  switchToNext,
} from '../../../../../app/web/life/saving/session.ts';
import { listSlots } from '../../../../../app/web/life/saving/slots.ts';
import { loadCells } from '../../../../../app/web/life/saving/cells.ts';
import { readDocument } from '../../../../../domain/document/index.ts';
import { population } from '../../../../../domain/world/world.ts';
import { clear, open } from '../../../../../hooks/store/editing/opening.ts';
import { edit, redo, undo } from '../../../../../hooks/store/editing/history.ts';
import { createLifeStore } from '../../../../../hooks/store/state.ts';
import { worldOf } from '../../../../support/worlds.ts';

// Each start is a row of cells with a length of its own, and each label has a text of its own, so `3 b7` tells a
// document from any other. The model of a board is { shown, past, future }, and of a document { length, label, made }.

const row = (length) => worldOf('O'.repeat(length));
const nameOf = ({ start, marks }) => `${population(start)} ${marks?.[0].text ?? ''}`;
const nameOfModel = ({ length, label = '' }) => `${length} ${label}`;
const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Its items are its own properties, as `Object.keys` expects of real storage. */
class TabStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** The real session in a mock of a tab's history, address and events. */
class Tab {
  /** Every board that the tab has had. */
  boards = [{}];
  open = [this.boards[0]];
  entries = [{ state: null, hash: '', board: this.boards[0] }];
  storage = new TabStorage();
  index = 0;
  events = new EventTarget();

  get entry() {
    return this.entries[this.index];
  }

  get board() {
    return this.entry.board;
  }

  get shownSlot() {
    return this.session.getState().shown.writer.slot;
  }

  addBoard(model) {
    this.boards.push({ model });
    return this.boards.at(-1);
  }

  showBeside(board) {
    this.open = [...new Set([...this.open, board])];
    this.entry.board = board;
  }

  /** Work that is replaced whole stays behind as a board of its own. */
  replace(shown) {
    const { model } = this.board;
    if (!isWork(model.shown)) return void (this.board.model = after(model, shown));
    const next = this.addBoard(after(model, shown));
    this.board.model = alone(model.shown);
    this.open = this.open.with(this.open.indexOf(this.board), next);
    this.entry.board = next;
  }

  focus() {
    const replaceState = (state, _, url) => Object.assign(this.entry, { state }, url && { hash: '' });
    const withEntry = (name, rest) => Object.defineProperty(rest, name, { get: () => this.entry[name] });
    vi.stubGlobal('history', withEntry('state', { replaceState }));
    vi.stubGlobal('location', withEntry('hash', { pathname: '/', search: '' }));
    vi.stubGlobal('sessionStorage', this.storage);
    vi.stubGlobal('addEventListener', this.events.addEventListener.bind(this.events));
  }

  async load() {
    this.page?.abort();
    this.page = new AbortController();
    this.store = createLifeStore();
    this.session = createSession(this.store);
    startAutosave(this.session, this.page.signal);
    await followAddress(this.session, this.page.signal);
  }

  async goTo(index) {
    this.index = index;
    this.events.dispatchEvent(new Event('popstate'));
    while (this.entry.state?.slot !== this.shownSlot) await nextTask();
    if (this.open.length > 1) this.showBeside(this.board);
    else this.open = [this.board];
  }

  /** Lets a save that has begun come to its end, without beginning one. */
  async settle() {
    for (let turn = 0; turn < 10; turn++) await nextTask();
  }

  /** What the page has, as a model. */
  modelOf({ doc, origin, past, future }) {
    const one = ({ doc, origin }) => ({
      length: Number(population(doc.start)),
      label: doc.marks?.[0].text,
      made: origin !== 'opened',
    });
    return { shown: one({ doc, origin }), past: past.map(one), future: future.map(one) };
  }

  /** Takes the page's word for a first board, and for all of them after a reload that full storage may have spoilt. */
  trustPage() {
    const { boards, shown } = this.session.getState();
    this.open = boards.map(({ writer, state }) => {
      const board = this.boards.find(({ slot }) => slot === writer.slot) ?? this.addBoard();
      if (board.model && isWork(board.model.shown))
        expect(nameOf(state.doc)).toBe(nameOfModel(board.model.shown));
      return Object.assign(board, { model: this.modelOf(state) });
    });
    this.entry.board = this.open[boards.indexOf(shown)];
  }

  compare() {
    const names = ({ shown, past, future }) => [
      nameOfModel(shown),
      past.map(nameOfModel),
      future.map(nameOfModel),
    ];
    const { boards, shown } = this.session.getState();
    expect(boards.map(({ state }) => names(this.modelOf(state)))).toEqual(
      this.open.map(({ model }) => names(model)),
    );
    expect(boards.indexOf(shown)).toBe(this.open.indexOf(this.board));
    expect(names(this.modelOf(this.store.getState()))).toEqual(names(this.board.model));
    for (const [index, board] of this.open.entries()) {
      board.slot = boards[index].writer.slot;
      board.closed = false;
    }
  }
}

const isWork = ({ made, length, label }) => made && (length > 0 || Boolean(label));
const after = ({ shown, past }, next) => ({ shown: next, past: [...past, shown], future: [] });
const alone = (shown) => ({ shown, past: [], future: [] });

function step({ board }, from, to) {
  const { model } = board;
  if (model[from].length === 0) return;
  board.model = {
    shown: model[from].at(-1),
    [from]: model[from].slice(0, -1),
    [to]: [...model[to], model.shown],
  };
}

async function navigate({ tab, wasFull }, index) {
  if (!tab.entries[index]) return;
  await tab.goTo(index);
  if (wasFull) tab.trustPage();
}

const ACTIONS = {
  edit({ tab }, length) {
    edit(tab.store, () => row(length));
    tab.board.model = after(tab.board.model, { ...tab.board.model.shown, length, made: true });
  },
  label({ tab }, turn) {
    const label = `b${turn}`;
    direct(tab.store, { marks: [{ kind: 'label', x: 0, y: 0, text: label }] });
    tab.board.model = after(tab.board.model, { ...tab.board.model.shown, label, made: true });
  },
  open({ tab }, length) {
    open(tab.store, { start: row(length) });
    tab.replace({ length });
  },
  clear({ tab }) {
    if (nameOfModel(tab.board.model.shown) !== '0 ') tab.replace({ length: 0 });
    clear(tab.store);
  },
  async link({ tab }, length) {
    const { model } = tab.board;
    const before = { ...model, shown: { ...model.shown, made: false } };
    const board = tab.addBoard(tab.open.length > 1 ? alone({ length }) : after(before, { length }));
    tab.entries.splice(tab.index + 1, Infinity, { state: null, hash: `#rle=${length}o!`, board });
    await tab.goTo(tab.index + 1);
  },
  newBoard({ tab }) {
    newBoard(tab.session);
    tab.showBeside(tab.addBoard(alone({ length: 0 })));
  },
  duplicateBoard({ tab }) {
    duplicateBoard(tab.session);
    tab.showBeside(tab.addBoard(alone({ ...tab.board.model.shown, made: false })));
  },
  nextBoard({ tab }) {
    switchToNext(tab.session);
    tab.entry.board = tab.open[(tab.open.indexOf(tab.board) + 1) % tab.open.length];
  },
  closeBoard({ tab }, turn) {
    if (tab.open.length === 1) return;
    const place = turn % tab.open.length;
    closeBoard(tab.session, tab.session.getState().boards[place]);
    const [closed] = tab.open.splice(place, 1);
    closed.closed = true;
    if (closed === tab.board) tab.entry.board = tab.open[place] ?? tab.open.at(-1);
  },
  undo({ tab }) {
    undo(tab.store);
    step(tab, 'past', 'future');
  },
  redo({ tab }) {
    redo(tab.store);
    step(tab, 'future', 'past');
  },
  back: (browser) => navigate(browser, browser.tab.index - 1),
  forward: (browser) => navigate(browser, browser.tab.index + 1),
  async reload({ tab, isFull, wasFull }) {
    // As on iOS, there is no `beforeunload` while storage has room. Otherwise the user heeds its warning.
    if (isFull && !tab.events.dispatchEvent(new Event('beforeunload', { cancelable: true }))) return;
    tab.events.dispatchEvent(new Event('pagehide'));
    await tab.load();
    if (wasFull) tab.trustPage();
  },
  async switchTab(browser) {
    await vi.runOnlyPendingTimersAsync();
    browser.tab = browser.tabs.find((tab) => tab !== browser.tab);
    await enter(browser.tab);
  },
  wait: () => vi.runOnlyPendingTimersAsync(),
  toggleFullStorage(browser) {
    browser.isFull = !browser.isFull;
    browser.wasFull = true;
  },
};

async function enter(tab) {
  tab.focus();
  if (tab.store) return;
  await tab.load();
  tab.trustPage();
}

/** On a screen, open beside it, or among the earlier boards. */
async function expectAllReachable({ tabs, wasFull }) {
  const loaded = tabs.filter(({ store }) => store);
  const reachable = new Set();
  for (const { session } of loaded) {
    for (const { state } of session.getState().boards) reachable.add(nameOf(state.doc));
    for (const board of earlierBoards(session.getState()))
      reachable.add(nameOf(board.doc ?? readDocument((await loadCells(board)).world, board.fields)));
  }
  for (const { model, closed } of loaded.flatMap(({ boards }) => boards)) {
    if (model && (isWork(model.shown) || (closed && model.shown.length > 0 && !wasFull)))
      expect(reachable).toContain(nameOfModel(model.shown));
  }
}

async function play(actions, { checkEvery = 1 } = {}) {
  localStorage.clear();
  const tabs = [new Tab(), new Tab()];
  const browser = { tabs, tab: tabs[0], isFull: false, wasFull: false };
  // oxlint-disable-next-line typescript/unbound-method -- called below with its own `this`
  const { setItem } = Storage.prototype;
  const quota = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (browser.isFull) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
  try {
    await enter(browser.tab);
    browser.tab.compare();
    for (const [index, action] of actions.entries()) {
      await ACTIONS[action](browser, index + 1);
      await browser.tab.settle();
      browser.tab.compare();
      if ((index + 1) % checkEvery === 0) await expectAllReachable(browser);
    }
    await expectAllReachable(browser);
  } finally {
    for (const { page } of tabs) page?.abort();
    quota.mockRestore();
  }
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a hundred boards of work all stay, however they were left and whichever tab made them', async () => {
  const leavings = [
    ['open'],
    ['link'],
    ['clear'],
    ['newBoard', 'closeBoard'],
    ['reload', 'open', 'switchTab'],
  ];
  const actions = Array.from({ length: 130 }, (_, board) => [
    'edit',
    'label',
    ...leavings[board % leavings.length],
  ]);
  await play([...actions.flat(), 'reload'], { checkEvery: 50 });
  expect(listSlots().filter(({ own }) => own).length).toBeGreaterThanOrEqual(100);
});

test('after any sequence of actions, each board has its own history, and all work can be reached', async () => {
  const takesSlot = (action) =>
    ['link', 'switchTab', 'newBoard', 'duplicateBoard', 'open', 'clear'].includes(action);
  const sequences = fc
    .array(fc.constantFrom(...Object.keys(ACTIONS), 'edit', 'back', 'reload'), { maxLength: 36, size: 'max' })
    // Past twenty, the oldest boards that are nobody's work are deleted on purpose.
    .filter((actions) => actions.filter(takesSlot).length < 20);
  await fc.assert(
    fc.asyncProperty(sequences, (actions) => play(actions)),
    {
      numRuns: 400,
      examples: [
        'edit newBoard edit nextBoard undo reload redo nextBoard undo closeBoard reload',
        'open newBoard link edit closeBoard back switchTab edit switchTab forward',
        'toggleFullStorage edit duplicateBoard edit closeBoard toggleFullStorage reload',
        'edit edit link back undo forward back reload redo',
        'toggleFullStorage edit open reload toggleFullStorage reload',
        'edit wait toggleFullStorage label reload link reload',
        'edit label clear reload undo undo reload redo redo',
      ].map((actions) => [actions.split(' ')]),
    },
  );
}, 120_000);
