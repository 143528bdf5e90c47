import 'fake-indexeddb/auto';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import { clear, createStore } from 'idb-keyval';
import { useState } from 'react';
import { afterEach, expect, vi } from 'vitest';
import { showDialog } from '../../app/web/life/common/dialogs.ts';
import { BrowserIntegration } from '../../app/web/life/BrowserIntegration.tsx';
import { OpenDialog } from '../../app/web/life/layout/OpenDialog.tsx';
import { createSession, SessionContext } from '../../app/web/life/saving/session.ts';
import { useAlerts } from '../../app/web/shell/alerts.ts';
import { setCells } from '../../domain/world/edit.ts';
import { render as inEnglish } from '../../domain/text/message.ts';
import { useLifeStore } from '../../hooks/react/context.ts';
import { LifeProvider } from '../../components/board/LifeProvider.tsx';
import { open } from '../../hooks/store/editing/opening.ts';
import { edit } from '../../hooks/store/editing/history.ts';

export const databaseCells = createStore('petri.boards', 'cells');
export const savedPatterns = createStore('petri.patterns', 'patterns');

afterEach(async () => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  useAlerts.setState([], true);
  showDialog(null);
  await Promise.all([clear(databaseCells), clear(savedPatterns)]);
});

/** That of the page which was loaded last. */
export let session;

export const saveNow = () => act(() => session.getState().saveNow());

/** The Life page's wiring, with whatever else the test needs. Resolves to its store once the board is shown. */
export async function loadPage(children = null) {
  const found = vi.fn();
  function Page() {
    const store = useLifeStore();
    const [own] = useState(() => createSession(store));
    found(own);
    return (
      <SessionContext.Provider value={own}>
        {children}
        <OpenDialog />
        <BrowserIntegration />
      </SessionContext.Provider>
    );
  }
  render(
    <LifeProvider>
      <Page />
    </LifeProvider>,
    { reactStrictMode: true },
  );
  await eventually(() => expect(screen.queryByText('Opening the board…')).toBeNull());
  [session] = found.mock.lastCall;
  return session.store;
}

export function closePage() {
  dispatchEvent(new Event('pagehide'));
  cleanup();
}

export function reloadPage(children = null) {
  closePage();
  return loadPage(children);
}

/** As in a new tab, which has no history. */
export function visit(fragment = '', children = null) {
  closePage();
  sessionStorage.clear();
  history.replaceState(null, '', `/${fragment}`);
  return loadPage(children);
}

/** As if the user had drawn the world. */
export async function pageWith(world, children = null) {
  const store = await loadPage(children);
  act(() => open(store, { start: world }));
  await act(async () => store.setState({ origin: 'edited' }));
  return store;
}

export const eventually = (holds) => waitFor(holds, { interval: 10 });
export const found = (role, name) => eventually(() => screen.getByRole(role, { name }));

export const drawCell = (store, x, y) => act(() => void edit(store, (world) => setCells(world, [{ x, y }])));
export const alerts = () =>
  useAlerts
    .getState()
    .map(({ text }) => inEnglish(text))
    .join('\n');
export const noticeOf = (store) => inEnglish(store.getState().notice?.text ?? { template: '' });
