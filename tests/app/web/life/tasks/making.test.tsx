import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { showDialog } from '../../../../../app/web/life/common/dialogs.ts';
import { BLANK, storedDraft, useDraft } from '../../../../../app/web/life/tasks/draft.ts';
import { readLink } from '../../../../../app/web/life/sharing/read-link.ts';
import { useMyLesson } from '../../../../../app/web/shell/my-lesson.ts';
import { checkAnswer } from '../../../../../domain/tasks/index.ts';
import { eventually, found, pageWith } from '../../../../support/page.tsx';
import { pictureOf, worldOf } from '../../../../support/worlds.ts';

const BLINKER = '...../...../.OOO./...../.....';
const press = async (name) => userEvent.click(await found('button', name));
const type = async (name, value) => fireEvent.change(await found('textbox', name), { target: { value } });

async function describeTask(goal) {
  const store = await pageWith(worldOf(BLINKER, 'Life:T5,5'));
  await act(async () => store.setState(({ doc }) => ({ doc: { ...doc, notes: 'Take the middle out.' } })));
  act(() => showDialog('task'));
  await type('What the player is to do', 'Stop it.');
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Goal' }), goal);
  fireEvent.change(screen.getByRole('spinbutton', { name: 'Cells to remove' }), { target: { value: '1' } });
  for (const field of screen.queryAllByRole('spinbutton', { name: 'At generation' }))
    fireEvent.change(field, { target: { value: '2' } });
  await press('Next: solve it');
  await found('region', 'Task');
  return store;
}

/** The cursor starts in the middle. */
const toggleMiddle = () => fireEvent.keyDown(screen.getByRole('application'), { key: 'Enter' });

async function sharedDocument() {
  const { hash } = new URL((await found('textbox', 'Link')).value);
  return (await readLink(hash, {})).value.doc;
}

test('a task is shared only once it is solved, and with neither the solution nor the notes', async () => {
  const store = await describeTask('Make it die out');
  await press('Check');
  await screen.findByText('Not yet.');
  await press('Next: share it');
  expect(screen.getByRole('dialog', { name: 'Solve it once' })).toBeVisible();

  await press('Start over');
  toggleMiddle();
  await press('Check');
  await screen.findByText('Solved!');
  await press('Next: share it');
  const { start, task, answer, notes } = await sharedDocument();
  expect([pictureOf(start), task.goal, answer, notes]).toEqual([
    BLINKER,
    { kind: 'dies' },
    undefined,
    undefined,
  ]);
  expect(store.getState().doc.task).toBeUndefined();

  await press('Add to my lesson');
  await press('Add to my lesson');
  expect(useMyLesson.getState().tasks).toHaveLength(1);
  expect(storedDraft()).toBe(BLANK);
});

test('the picture to match is what the author’s moves become', async () => {
  await describeTask('Make it match a picture');
  fireEvent.keyDown(screen.getByRole('application'), { key: 'ArrowUp' });
  toggleMiddle();
  await press('Next: share it');
  const { start, task } = await sharedDocument();
  expect(checkAnswer(start, task, { added: [[2, 1]] }).result).toBe('pass');
  expect(checkAnswer(start, task, {}).result).toBe('miss');
});

test('a reload finds the draft, and takes a damaged one for none', async () => {
  await describeTask('Make it travel');
  const area = { x: -1, y: 2, width: 3, height: 4 };
  act(() => useDraft.setState({ locked: [area], target: area, pieces: [{ name: 'Row', cells: '3o!' }] }));
  expect(storedDraft()).toEqual({ ...useDraft.getState(), prompt: 'Stop it.' });
  sessionStorage.setItem('petri.task.draft', '{"version":1,"draft":{}}');
  expect(storedDraft()).toBe(BLANK);
});

test('closing the dialog keeps what was typed', async () => {
  await describeTask('Make it travel');
  await press('Close');
  act(() => showDialog('task'));
  await eventually(() =>
    expect(screen.getByRole('textbox', { name: 'What the player is to do' })).toHaveValue('Stop it.'),
  );
});
