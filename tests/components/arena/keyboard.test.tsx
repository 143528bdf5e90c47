import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { listenToKeys } from '../../../components/arena/keyboard.ts';
import { createArenaStore } from '../../../hooks/store/arena/store.ts';

test('P and Space pause a replay from its slider, which keeps the arrows', async () => {
  const store = createArenaStore();
  const now = store.getState;
  now().elapse(200);
  now().watch(now().replay());
  const listening = new AbortController();
  onTestFinished(() => listening.abort());
  listenToKeys(store, () => {}, listening.signal);
  render(<input type="range" />);
  screen.getByRole('slider').focus();
  const { followed } = now();
  await userEvent.keyboard('p');
  expect(now().paused).toBe(true);
  await userEvent.keyboard(' {ArrowRight}');
  expect(now()).toMatchObject({ paused: false, followed });
});
