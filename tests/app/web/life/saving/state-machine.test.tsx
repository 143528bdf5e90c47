import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { population } from '../../../../../domain/world/world.ts';
import { open } from '../../../../../hooks/store/board.ts';
import { edit, redo, undo } from '../../../../../hooks/store/history.ts';
import { createLifeStore } from '../../../../../hooks/store/state.ts';
import { worldOf } from '../../../../support/worlds.ts';

// Each board is a row of cells with a length of its own, so its population tells which board it is.
// The model of a history entry is { shown, past, future }, and a board in it is { length, made }.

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
  };
}

/** The real modules in a mock of a tab's history, address and events. */
class Tab {
  entries = [{ state: null, hash: '' }];
  index = 0;
  events = new EventTarget();

  constructor(saving) {
    this.saving = saving;
  }

  get entry() {
    return this.entries[this.index];
  }

  focus() {
    const replaceState = (state, _, url) => Object.assign(this.entry, { state }, url && { hash: '' });
    const withEntry = (name, rest) => Object.defineProperty(rest, name, { get: () => this.entry[name] });
    vi.stubGlobal('history', withEntry('state', { replaceState }));
    vi.stubGlobal('location', withEntry('hash', { pathname: '/', search: '' }));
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

  /** Takes the page's word where the model cannot know, and checks it everywhere else. */
  compare(storageWasFull) {
    const { model, inMemory } = this.entry;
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
    this.entry.inMemory = true;
    this.entry.model = {
      shown: model?.shown.made ? model.shown : given(lengthOf(state)),
      past: actual.past.map(given),
      future: actual.future.map(given),
    };
  }
}

const after = ({ shown, past }, board) => ({ shown: board, past: [...past, shown], future: [] });

function step({ entry }, from, to) {
  const { model } = entry;
  if (model[from].length === 0) return;
  entry.model = {
    shown: model[from].at(-1),
    [from]: model[from].slice(0, -1),
    [to]: [...model[to], model.shown],
  };
}

const ACTIONS = {
  edit({ tab }, length) {
    edit(tab.store, () => row(length));
    tab.entry.model = after(tab.entry.model, { length, made: true });
  },
  async open({ tab, replaced }, length) {
    replaced.push(tab.entry.model.shown);
    await tab.saving.replaceBoard(tab.store, () => open(tab.store, { world: row(length) }));
    tab.entry.model = after(tab.entry.model, { length, made: false });
  },
  async link({ tab, replaced }, length) {
    const model = after(tab.entry.model, { length, made: false });
    const entry = { state: null, hash: `#rle=${length}o!`, model, inMemory: true };
    const dropped = tab.entries.splice(tab.index + 1, Infinity, entry);
    replaced.push(...dropped.map((old) => old.model.shown));
    await tab.goTo(tab.index + 1);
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
    for (const entry of tab.entries) entry.inMemory = false;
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

/** On a screen, or among the earlier boards of My patterns. */
function expectAllReachable({ tabs, replaced }) {
  const loaded = tabs.filter(({ store }) => store);
  const stored = tabs[0].saving.listSlots().filter(({ own }) => own);
  const reachable = [
    ...loaded.map(({ store }) => lengthOf(store.getState())),
    ...loaded.flatMap(({ saving }) => saving.useUnsavedBoards.getState().map(lengthOf)),
    ...stored.map(({ cells }) => Number(/x = (\d+)/.exec(cells)[1])),
  ];
  const shown = loaded.flatMap(({ entries }) => entries.map(({ model }) => model.shown));
  for (const { length, made } of [...shown, ...replaced]) if (made) expect(reachable).toContain(length);
}

async function play(modules, actions) {
  localStorage.clear();
  const tabs = modules.map((saving) => new Tab(saving));
  const browser = { tabs, tab: tabs[0], replaced: [], isFull: false, wasFull: false };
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

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('after any sequence of actions, each entry has its own board and history, and all work can be reached', async () => {
  const modules = [await importSaving(), await importSaving()];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const takesSlot = (action) => ['open', 'link', 'switchTab'].includes(action);
  const sequences = fc
    .array(fc.constantFrom(...Object.keys(ACTIONS), 'edit', 'back'), { maxLength: 30, size: 'max' })
    // Past ten, the oldest slots are deleted on purpose.
    .filter((actions) => actions.filter(takesSlot).length < 10);
  await fc.assert(
    fc.asyncProperty(sequences, (actions) => play(modules, actions)),
    {
      numRuns: 150,
      examples: [
        [['edit', 'edit', 'link', 'back', 'undo', 'forward', 'back', 'reload']],
        [['toggleFullStorage', 'edit', 'open', 'reload', 'toggleFullStorage', 'reload']],
      ],
    },
  );
}, 120_000);
