import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { population } from '../../../../../domain/world/world.ts';
import { open } from '../../../../../hooks/store/board.ts';
import { edit, redo, undo } from '../../../../../hooks/store/history.ts';
import { createLifeStore } from '../../../../../hooks/store/state.ts';
import { worldOf } from '../../../../support/worlds.ts';

// Each start is a row of cells with a length of its own, so its population tells which it is.
// The model of a board is { shown, past, future }, and a start in it is { length, made }.

const row = (length) => worldOf('O'.repeat(length));
const lengthOf = ({ start }) => Number(population(start.world));
const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Each tab runs its own copy of the modules, as it does in a browser. */
async function importSaving() {
  vi.resetModules();
  return {
    ...(await import('../../../../../app/web/life/saving/session.ts')),
    ...(await import('../../../../../app/web/life/saving/navigation.ts')),
    ...(await import('../../../../../app/web/life/saving/slots.ts')),
    ...(await import('../../../../../app/web/life/saving/several-boards.ts')),
  };
}

/** The real modules in a mock of a tab's history, address and events. */
class Tab {
  /** Every board that the tab has had. */
  boards = [{}];
  /** Those that are open side by side. */
  open = [];
  entries = [{ state: null, hash: '', board: this.boards[0] }];
  session = new Map();
  index = 0;
  events = new EventTarget();

  constructor(saving) {
    this.saving = saving;
  }

  get entry() {
    return this.entries[this.index];
  }

  get board() {
    return this.entry.board;
  }

  addBoard(model) {
    const board = { model, inMemory: true };
    this.boards.push(board);
    return board;
  }

  setOpen(boards) {
    this.open = boards.length > 1 ? boards : [];
  }

  showBeside(board) {
    this.setOpen([...new Set([...this.open, this.board, board])]);
    this.entry.board = board;
  }

  focus() {
    const replaceState = (state, _, url) => Object.assign(this.entry, { state }, url && { hash: '' });
    const withEntry = (name, rest) => Object.defineProperty(rest, name, { get: () => this.entry[name] });
    vi.stubGlobal('history', withEntry('state', { replaceState }));
    vi.stubGlobal('location', withEntry('hash', { pathname: '/', search: '' }));
    vi.stubGlobal('sessionStorage', {
      getItem: (key) => this.session.get(key) ?? null,
      setItem: (key, text) => this.session.set(key, text),
      removeItem: (key) => this.session.delete(key),
    });
    vi.stubGlobal('addEventListener', this.events.addEventListener.bind(this.events));
  }

  async load() {
    this.page?.abort();
    this.page = new AbortController();
    this.store = createLifeStore();
    this.saving.startAutosave(this.store, this.page.signal);
    await this.saving.followAddress(this.store, this.page.signal);
  }

  async goTo(index) {
    this.index = index;
    this.events.dispatchEvent(new Event('popstate'));
    while (this.entry.state?.slot !== this.saving.usePresentSlot.getState()) await nextTask();
  }

  compareOpenBoards(storageWasFull) {
    const slot = this.saving.usePresentSlot.getState();
    const shown = this.boards.find((board) => board.slot === slot) ?? this.board;
    // An open board stands in for one that could never be stored.
    if (shown !== this.board) expect(storageWasFull && !this.board.model.shown.made).toBe(true);
    this.entry.board = Object.assign(shown, { slot, closed: false });
    if (this.open.length > 0) this.showBeside(shown);
    const slots = (boards) => boards.map((board) => board.slot);
    const actual = slots(this.saving.useOpenBoards.getState());
    expect(actual).toEqual(slots(this.open));
  }

  /** Takes the page's word where the model cannot know, and checks it everywhere else. */
  compare(storageWasFull) {
    this.compareOpenBoards(storageWasFull);
    const { model, inMemory } = this.board;
    const state = this.store.getState();
    if (model && (inMemory || model.shown.made || !storageWasFull))
      expect(lengthOf(state)).toBe(model.shown.length);
    const actual = { past: state.past.map(lengthOf), future: state.future.map(lengthOf) };
    if (inMemory) {
      const lengths = (boards) => boards.map(({ length }) => length);
      expect(actual).toEqual({ past: lengths(model.past), future: lengths(model.future) });
      return;
    }
    const given = (length) => ({ length, made: false });
    this.board.inMemory = true;
    this.board.model = {
      shown: model?.shown.made ? model.shown : given(lengthOf(state)),
      past: actual.past.map(given),
      future: actual.future.map(given),
    };
  }
}

const after = ({ shown, past }, board) => ({ shown: board, past: [...past, shown], future: [] });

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

const ACTIONS = {
  edit({ tab }, length) {
    edit(tab.store, () => row(length));
    tab.board.model = after(tab.board.model, { length, made: true });
  },
  async open({ tab }, length) {
    await tab.saving.replaceBoard(tab.store, () => open(tab.store, { world: row(length) }));
    const board = tab.addBoard(after(tab.board.model, { length, made: false }));
    tab.setOpen(tab.open.map((other) => (other === tab.board ? board : other)));
    tab.entry.board = board;
  },
  async link({ tab }, length) {
    const linked = { length, made: false };
    const board = tab.addBoard(tab.open.length > 0 ? alone(linked) : after(tab.board.model, linked));
    tab.entries.splice(tab.index + 1, Infinity, { state: null, hash: `#rle=${length}o!`, board });
    await tab.goTo(tab.index + 1);
  },
  // A page's own import() reaches only the copy of the modules that came last, which is the first tab's.
  newBoard({ tab, tabs }) {
    if (tab !== tabs[0]) return;
    tab.saving.newBoard(tab.store);
    tab.showBeside(tab.addBoard(alone({ length: 0, made: false })));
  },
  duplicateBoard({ tab, tabs }) {
    if (tab !== tabs[0]) return;
    tab.saving.duplicateBoard(tab.store);
    tab.showBeside(tab.addBoard(alone(tab.board.model.shown)));
  },
  nextBoard({ tab }) {
    tab.saving.switchToNext(tab.store);
    tab.entry.board = tab.open[(tab.open.indexOf(tab.board) + 1) % tab.open.length] ?? tab.board;
  },
  closeBoard({ tab }, turn) {
    if (tab.open.length === 0) return;
    const place = turn % tab.open.length;
    tab.saving.closeBoard(tab.store, tab.saving.useOpenBoards.getState()[place]);
    const [closed] = tab.open.splice(place, 1);
    closed.closed = true;
    if (closed === tab.board) tab.entry.board = tab.open[place] ?? tab.open.at(-1);
    tab.setOpen(tab.open);
  },
  undo({ tab }) {
    undo(tab.store);
    step(tab, 'past', 'future');
  },
  redo({ tab }) {
    redo(tab.store);
    step(tab, 'future', 'past');
  },
  back: ({ tab }) => tab.index > 0 && tab.goTo(tab.index - 1),
  forward: ({ tab }) => tab.index < tab.entries.length - 1 && tab.goTo(tab.index + 1),
  async reload({ tab, isFull }) {
    // As on iOS, there is no `beforeunload` while storage has room. Otherwise the user heeds its warning.
    if (isFull && !tab.events.dispatchEvent(new Event('beforeunload', { cancelable: true }))) return;
    tab.events.dispatchEvent(new Event('pagehide'));
    for (const board of tab.boards) board.inMemory = false;
    const stored = tab.open.filter(({ slot }) => tab.saving.readSlot(slot));
    // Only an empty board may have gone unsaved without a warning.
    for (const { model } of tab.open.filter((board) => !stored.includes(board)))
      expect(model.shown.length).toBe(0);
    tab.setOpen(stored);
    await tab.load();
  },
  async switchTab(browser) {
    await vi.runOnlyPendingTimersAsync();
    browser.tab = browser.tabs.find((tab) => tab !== browser.tab);
    browser.tab.focus();
    if (!browser.tab.store) await browser.tab.load();
  },
  wait: () => vi.runOnlyPendingTimersAsync(),
  toggleFullStorage(browser) {
    browser.isFull = !browser.isFull;
    browser.wasFull = true;
  },
};

/** On a screen, open beside it, or among the earlier boards of My patterns. */
function expectAllReachable({ tabs, wasFull }) {
  const loaded = tabs.filter(({ store }) => store);
  const stored = tabs[0].saving.listSlots().filter(({ own }) => own);
  const reachable = [
    ...loaded.map(({ store }) => lengthOf(store.getState())),
    ...loaded.flatMap(({ saving }) => saving.useUnsavedBoards.getState().map(lengthOf)),
    ...loaded.flatMap(({ saving }) => saving.useOpenBoards.getState().map(lengthOf)),
    ...stored.map(({ cells }) => Number(/x = (\d+)/.exec(cells)[1])),
  ];
  for (const { model, closed } of loaded.flatMap(({ boards }) => boards)) {
    const { length, made } = model.shown;
    if (made || (closed && length > 0 && !wasFull)) expect(reachable).toContain(length);
  }
}

async function play(modules, actions) {
  localStorage.clear();
  const tabs = modules.map((saving) => new Tab(saving));
  const browser = { tabs, tab: tabs[0], isFull: false, wasFull: false };
  // oxlint-disable-next-line typescript/unbound-method -- called below with its own `this`
  const { setItem } = Storage.prototype;
  const quota = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (browser.isFull) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
  try {
    browser.tab.focus();
    await browser.tab.load();
    browser.tab.compare(false);
    for (const [index, action] of actions.entries()) {
      await ACTIONS[action](browser, index + 1);
      await nextTask();
      browser.tab.compare(browser.wasFull);
      expectAllReachable(browser);
    }
  } finally {
    for (const { page } of tabs) page?.abort();
    quota.mockRestore();
  }
}

test('a board that is open in one tab outlasts any amount of work in another, and is the newest once closed', async () => {
  const [other, tab] = [new Tab(await importSaving()), new Tab(await importSaving())];
  tab.focus();
  await tab.load();
  edit(tab.store, () => row(99));
  tab.saving.newBoard(tab.store);
  const [first] = tab.saving.useOpenBoards.getState();
  other.focus();
  await other.load();
  async function work(times) {
    other.focus();
    for (let length = 1; length <= times; length++) {
      edit(other.store, () => row(length));
      await other.saving.replaceBoard(other.store, () => open(other.store, { world: row(1) }));
    }
  }
  await work(25);
  expect(tab.saving.readSlot(first.slot).cells).toContain('99o');
  tab.focus();
  tab.saving.closeBoard(tab.store, first);
  await work(3);
  expect(tab.saving.readSlot(first.slot).cells).toContain('99o');
  for (const { page } of [tab, other]) page.abort();
}, 60_000);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('after any sequence of actions, each board has its own history, and all work can be reached', async () => {
  const modules = [await importSaving(), await importSaving()].reverse();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const takesSlot = (action) => ['open', 'link', 'switchTab', 'newBoard', 'duplicateBoard'].includes(action);
  const sequences = fc
    .array(fc.constantFrom(...Object.keys(ACTIONS), 'edit', 'back'), { maxLength: 30, size: 'max' })
    // Past ten, the oldest slots are deleted on purpose.
    .filter((actions) => actions.filter(takesSlot).length < 10);
  await fc.assert(
    fc.asyncProperty(sequences, (actions) => play(modules, actions)),
    {
      numRuns: 150,
      examples: [
        [
          [
            'edit',
            'newBoard',
            'edit',
            'nextBoard',
            'undo',
            'redo',
            'reload',
            'nextBoard',
            'closeBoard',
            'reload',
          ],
        ],
        [
          [
            'open',
            'newBoard',
            'link',
            'edit',
            'closeBoard',
            'back',
            'switchTab',
            'edit',
            'switchTab',
            'forward',
          ],
        ],
        [
          [
            'toggleFullStorage',
            'edit',
            'duplicateBoard',
            'edit',
            'closeBoard',
            'toggleFullStorage',
            'reload',
          ],
        ],
        [['edit', 'edit', 'link', 'back', 'undo', 'forward', 'back', 'reload']],
        [['toggleFullStorage', 'edit', 'open', 'reload', 'toggleFullStorage', 'reload']],
      ],
    },
  );
}, 120_000);
