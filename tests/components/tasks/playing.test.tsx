import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { Board, LifeProvider, StatsPanel, TaskPanel } from '../../../components/index.ts';

const BLINKER = '3o!';
const click = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const expectResult = (text) =>
  waitFor(() => expect(screen.getByRole('status', { name: 'Result' })).toHaveTextContent(text));

/** The cursor starts in the middle of the view, which for the blinker is its middle cell. */
async function press(keys) {
  act(() => screen.getByRole('application').focus());
  await userEvent.keyboard(keys);
}

test('a task is missed, hinted at and solved by keyboard, and its host is told once', async () => {
  const onSuccess = vi.fn();
  const board = () => (
    <StrictMode>
      <Board
        pattern={BLINKER}
        autoPlay
        task={{
          prompt: 'Kill <b>it</b>',
          hints: ['First', 'Second'],
          success: 'Bravo',
          goal: { kind: 'dies' },
          remove: 1,
        }}
        onSuccess={onSuccess}
      />
    </StrictMode>
  );
  const { rerender } = render(board());
  expect(await screen.findByText('Kill <b>it</b>')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  await click('Hint');
  expect([screen.queryByText('First') !== null, screen.queryByText('Second')]).toEqual([true, null]);
  await click('Check');
  await expectResult('Not yet. It repeats with period 2.');
  await click('Try again');
  await press('{Enter}');
  rerender(board());
  expect(screen.getByText('Cells left to remove: 0 of 1.')).toBeVisible();
  await click('Check');
  await expectResult('Solved! It dies out at generation 1.Bravo');
  expect(onSuccess.mock.calls).toEqual([[{ removed: [[1, 0]], checked: true }]]);
});

test('the next generation is marked, and neither Step nor Inspect gives it away', async () => {
  render(
    <Board
      pattern={BLINKER}
      show={['step', 'inspect']}
      task={{ prompt: '', goal: { kind: 'next', only: 'survivors' } }}
    />,
  );
  await click('Step');
  expect(screen.getByText(/Make your prediction/)).toBeVisible();
  await click('Inspect a cell');
  await press('{Enter}');
  expect(await screen.findByRole('status', { name: 'Inspect a cell' })).toHaveTextContent(
    /^Live neighbours: 2\.$/,
  );
  await click('Inspect a cell');
  await press('{Enter}');
  expect(screen.getByText('1, 0: alive, marked')).toBeInTheDocument();
  await click('Check');
  await expectResult('Solved!');
});

test('the stats and the host learn the ending only after it has been predicted', async () => {
  const onFate = vi.fn();
  render(
    <LifeProvider pattern="2o$o!" task={{ prompt: '', goal: { kind: 'ending' } }} onFate={onFate}>
      <Board taskPanel={false} />
      <TaskPanel>Next</TaskPanel>
      <StatsPanel />
    </LifeProvider>,
  );
  await userEvent.click(await screen.findByRole('radio', { name: 'Stands still' }));
  expect(screen.getByRole('status', { name: 'Verdict' })).toHaveTextContent('Hidden for now');
  expect(screen.queryByText(/block|Next/)).toBeNull();
  expect(onFate).not.toHaveBeenCalled();
  await click('Check');
  expect(await screen.findByText('Next')).toBeVisible();
  await waitFor(() => expect(onFate).toHaveBeenCalledOnce());
});

test('another task on the same cells takes the place of the first, and a bad one is reported', async () => {
  const onError = vi.fn();
  const board = (task) => <Board pattern={BLINKER} task={task} onError={onError} />;
  const { rerender } = render(board({ prompt: 'One', goal: { kind: 'dies' }, remove: 1 }));
  await press('{Enter}{Enter}');
  rerender(board({ prompt: 'Two' }));
  expect(await screen.findByText('Two')).toBeVisible();
  rerender(board({ prompt: 'Three', gaol: {} }));
  expect(onError.mock.calls[0][0].message).toBe('A task has no field “task.gaol”.');
});
