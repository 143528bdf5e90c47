import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { ArenaPage } from '../../../../app/web/arena/ArenaPage.tsx';
import { invitationIn } from '../../../../app/web/arena/navigation.ts';
import { saveReplay, watchOwnMatch } from '../../../../app/web/arena/replay-files.ts';
import { useAlerts } from '../../../../app/web/shell/alerts.ts';
import { refuse } from '../../../../domain/text/problem.ts';
import { ArenaContext } from '../../../../hooks/react/arena.ts';
import { fakeServer } from '../../../hooks/store/arena/fake-server.ts';

vi.mock('../../../../components/arena/game-loop.ts');
Element.prototype.scrollIntoView = () => {};
afterEach(() => {
  vi.useRealTimers();
  useAlerts.setState([], true);
});

const button = (name) => screen.getByRole('button', { name });

function openPage() {
  const server = fakeServer();
  const page = server.openPage();
  render(
    <ArenaContext.Provider value={page.store}>
      <ArenaPage />
    </ArenaContext.Provider>,
  );
  return { server, page };
}

/** A player who has asked to leave the match and watch it. The server has yet to answer. */
function waitingForReplay() {
  const { server, page } = openPage();
  act(() => void page.playOnline());
  const replay = page.participant.replay();
  let watching;
  const arrival = new Promise((resolve) => (page.deliver = () => resolve(replay)));
  page.fetchReplay.mockReturnValue(arrival);
  act(() => void (watching = watchOwnMatch(page.store)));
  return { server, page, answer: () => act(() => (page.deliver(), watching)) };
}

test('a room’s replay shows its progress, and then opens', async () => {
  const { page, answer } = waitingForReplay();
  expect(screen.getByRole('progressbar', { name: 'Fetching the replay…' })).toBeVisible();
  await answer();
  expect(page.now().mode).toBe('replay');
  expect(screen.queryByRole('progressbar')).toBeNull();
});

test.each([
  ['Cancel', () => userEvent.click(button('Cancel'))],
  ['another match has begun', (page) => act(() => page.now().play())],
])('a replay that comes after %s ends no match', async (_, changeMind) => {
  const { page, answer } = waitingForReplay();
  await changeMind(page);
  expect(screen.queryByRole('progressbar')).toBeNull();
  expect(page.fetchReplay.mock.calls[0][0].aborted).toBe(true);
  await answer();
  expect(page.now().mode).toBe('playing');
});

test('the failure to fetch a replay goes when the connection is back', async () => {
  const { page } = openPage();
  act(() => void (page.playOnline(), page.listener.onDrop()));
  page.fetchReplay.mockImplementation(async () => refuse({ template: 'No answer.' }));
  await act(() => saveReplay(page.store));
  expect(screen.getByRole('alert')).toHaveTextContent('No answer.');
  act(() => void page.admit());
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the setup cannot change while connecting, but connecting can be cancelled', async () => {
  const { page } = openPage();
  await userEvent.click(button('Invite'));
  expect(screen.getByRole('radio', { name: 'Hard' })).toBeDisabled();
  await userEvent.click(button('Cancel'));
  expect(page.leave).toHaveBeenCalledOnce();
  expect(screen.getByRole('radio', { name: 'Hard' })).toBeEnabled();
});

test('a refusal goes after a minute', () => {
  vi.useFakeTimers();
  const { page } = openPage();
  act(() => void (page.now().playOnline(), page.listener.onEnd({ template: 'Full.' }, false)));
  expect(screen.getByRole('alert')).toHaveTextContent('Full.');
  act(() => void vi.advanceTimersByTime(60_000));
  expect(screen.queryByRole('alert')).toBeNull();
});

test('an invitation survives capitals and the punctuation of a sentence', () => {
  const queries = ['?room=Easy-0123456789).', '?room=%20easy-0123456789&x=1', '?room=', ''];
  expect(queries.map(invitationIn)).toEqual(['easy-0123456789', 'easy-0123456789', null, null]);
});
