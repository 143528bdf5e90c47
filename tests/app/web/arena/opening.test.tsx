import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ArenaPage } from '../../../../app/web/arena/ArenaPage.tsx';
import { ArenaContext } from '../../../../hooks/react/arena.ts';
import { createArenaStore } from '../../../../hooks/store/arena/store.ts';
import recording from '../../../domain/arena/fixtures/replay-v1.json?raw';

vi.mock('../../../../components/arena/game-loop.ts');

function dropReplayDuring(action) {
  const store = createArenaStore();
  store.getState()[action]();
  render(
    <ArenaContext.Provider value={store}>
      <ArenaPage />
    </ArenaContext.Provider>,
  );
  const file = { name: 'match.json', size: recording.length, text: async () => recording };
  fireEvent.drop(window, { dataTransfer: { files: [file] } });
  return store;
}

test.each([
  ['Cancel', 'playing'],
  ['End it and watch', 'replay'],
])('a replay waits for an answer during a match: after “%s” the mode is %s', async (name, mode) => {
  const store = dropReplayDuring('play');
  const answer = await screen.findByRole('button', { name });
  expect(store.getState().mode).toBe('playing');
  await userEvent.click(answer);
  expect(store.getState().mode).toBe(mode);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test.each(['openLobby', 'spectate'])('a replay opens at once after %s', async (action) => {
  dropReplayDuring(action);
  expect(await screen.findByRole('slider', { name: 'Replay' })).toBeVisible();
});
