import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { HowItWorks } from '../../../components/learn/HowItWorks.tsx';
import { LESSONS, MIDDLE } from '../../../components/learn/lessons.ts';
import { advance } from '../../../domain/engine/advance.ts';
import { fateOf } from '../../../domain/fate/fate.ts';
import { cellAt, neighboursOf } from '../../../domain/world/world.ts';
import { LifeContext } from '../../../hooks/react/context.ts';
import { createLifeStore } from '../../../hooks/store/state.ts';

test('each miniature board is a case of the rule beside it', () => {
  const cases = LESSONS.map(({ title, world }) => [
    title.template,
    cellAt(world, MIDDLE, MIDDLE).state,
    neighboursOf(world, MIDDLE, MIDDLE).filter(({ state }) => state).length,
    cellAt(advance(world), MIDDLE, MIDDLE).state,
  ]);
  expect(cases).toEqual([
    ['Loneliness', 1, 1, 0],
    ['Survival', 1, 2, 1],
    ['Overcrowding', 1, 4, 0],
    ['Birth', 0, 3, 1],
  ]);
});

test.each([
  ['Diehard', 'It dies out', 'extinct'],
  ['R-pentomino', 'It settles', 'stable'],
  ['Gosper glider gun', 'It grows for ever', 'growing'],
])('%s opens and plays as the example of “%s”', async (name, heading, kind) => {
  const [store, onOpened] = [createLifeStore(), vi.fn()];
  render(
    <LifeContext.Provider value={store}>
      <HowItWorks onOpened={onOpened} />
    </LifeContext.Provider>,
  );
  const button = screen.getByRole('button', { name: `Open ${name}` });
  expect(button.closest('li')).toHaveTextContent(heading);
  await userEvent.click(button);
  expect(onOpened).toHaveBeenCalledOnce();
  expect(store.getState().running).toBe(true);
  expect(fateOf(store.getState().world).verdict.kind).toBe(kind);
});
