import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import english from '../../../components/library/glossary/en.ts';
import spanish from '../../../components/library/glossary/es.ts';
import { GlossaryLink, termForVerdict } from '../../../components/library/glossary/GlossaryLink.tsx';
import russian from '../../../components/library/glossary/ru.ts';
import { TOPICS } from '../../../components/library/glossary/terms.ts';
import { libraryPattern } from '../../../domain/api/patterns.ts';
import { fateOf, identify } from '../../../domain/index.ts';
import { findListing } from '../../../domain/patterns/collection.ts';
import { worldOfEntry } from '../../../domain/patterns/opening.ts';
import { AppearanceContext } from '../../../hooks/react/appearance.tsx';
import { LifeContext } from '../../../hooks/react/context.ts';
import { createLifeStore } from '../../../hooks/store/state.ts';

const examples = Object.values(TOPICS).flatMap(Object.values);
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

test('a hundred terms each have an example, and a name of their own in every language', () => {
  expect(examples.length).toBeGreaterThanOrEqual(100);
  expect(examples.filter((id) => typeof id === 'string' && findListing(id)?.id !== id)).toEqual([]);
  for (const { terms } of [english, spanish, russian])
    expect(new Set(Object.values(terms).map(([name]) => name)).size).toBe(examples.length);
  expect(identify(worldOfEntry(TOPICS.stationary.agar))).toMatchObject({ kind: 'oscillator', period: 2 });
});

test.each([
  ['block', 'still-life'],
  ['pulsar', 'oscillator'],
  ['glider', 'spaceship'],
  ['r-pentomino', 'ash'],
  ['diehard', 'extinction'],
  ['gosper-glider-gun', 'gun'],
  ['space-rake', 'rake'],
])('the verdict on %s leads to “%s”', (id, term) =>
  expect(termForVerdict(fateOf(libraryPattern(id).world).verdict, 0n)).toBe(term),
);

test('a link opens its term, a search finds another, and its example goes on the board', async () => {
  const store = createLifeStore();
  render(
    <LifeContext.Provider value={store}>
      <GlossaryLink term="gun" />
    </LifeContext.Provider>,
  );
  await press('What is a gun?');
  expect(await screen.findByRole('article')).toHaveTextContent('An oscillator that sends out ships');
  await userEvent.type(screen.getByRole('searchbox'), 'sawtoth{Enter}');
  await screen.findByText('Sawtooth 177');
  await press('Open the example');
  expect(store.getState().doc.name).toBe('Sawtooth 177');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
});

test('it is in the reader’s language, is also searched in English, and needs no board', async () => {
  render(
    <AppearanceContext.Provider value={{ theme: 'light', language: { code: 'ru', translations: {} } }}>
      <GlossaryLink term="ash" />
    </AppearanceContext.Provider>,
  );
  await press('What is ash?');
  expect(await screen.findByRole('heading', { name: 'Пепел' })).toBeVisible();
  await userEvent.type(screen.getByRole('searchbox'), 'rake');
  expect(screen.getByRole('button', { name: 'Грабли' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Open the example' })).toBeNull();
});
