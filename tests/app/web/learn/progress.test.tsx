import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { lessonAddress } from '../../../../app/web/shell/lesson-files.ts';
import { LearnPage } from '../../../../app/web/learn/LearnPage.tsx';
import { recordWork, storedProgress, useProgress } from '../../../../app/web/learn/progress.ts';
import { useAlerts } from '../../../../app/web/shell/alerts.ts';
import { storedLesson, useMyLesson } from '../../../../app/web/shell/my-lesson.ts';
import lesson1 from './fixtures/my-lesson-v1.json?raw';
import progress1 from './fixtures/progress-v1.json?raw';

const PROGRESS = 'petri.learn.progress';
const LESSON = 'petri.learn.lesson';

function storeElsewhere(key, text) {
  localStorage.setItem(key, text);
  act(() => void dispatchEvent(new StorageEvent('storage', { key })));
}

function openAt(address) {
  history.replaceState(null, '', address);
  render(<LearnPage />);
}

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  useAlerts.setState([], true);
  useProgress.setState({ pupil: '', tasks: {} });
  useMyLesson.setState({ title: '', tasks: [] });
});

test('version 1 of the progress and of the teacher’s lesson opens whole', () => {
  storeElsewhere(PROGRESS, progress1);
  storeElsewhere(LESSON, lesson1);
  expect({ version: 1, ...storedProgress.read() }).toEqual(JSON.parse(progress1));
  expect({ version: 1, ...storedLesson.read() }).toEqual(JSON.parse(lesson1));

  openAt(lessonAddress(storedLesson.read()));
  expect(screen.getByRole('link', { name: /The eater.*solved/ })).toBeInTheDocument();
  expect(screen.getByText('1 of 3 solved')).toBeInTheDocument();
});

test('the course goes on after the furthest solved task, even one solved in another tab', () => {
  openAt('#');
  expect(screen.getByRole('link', { name: 'Start the course' })).toHaveAttribute(
    'href',
    '#/course/survivors',
  );
  storeElsewhere(PROGRESS, progress1);
  expect(screen.getByRole('link', { name: 'Continue: Too crowded' })).toBeInTheDocument();
  act(() => recordWork('course/glider', () => ({ solution: {} })));
  expect(screen.getByRole('link', { name: 'Continue: Take aim' })).toBeInTheDocument();
});

test('work keeps what another tab has just stored', () => {
  localStorage.setItem(PROGRESS, progress1);
  recordWork('course/birth', () => ({ misses: 1 }));
  expect(storedProgress.read().tasks).toEqual({
    ...JSON.parse(progress1).tasks,
    'course/birth': { misses: 1 },
  });
});

test('with storage full, work is still there to be handed in', () => {
  storeElsewhere(PROGRESS, progress1);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  recordWork('course/block', () => ({ solution: {} }));
  recordWork('course/birth', () => ({ misses: 1 }));
  expect(useProgress.getState().tasks['course/block'].solution).toEqual({});
});

test('deleting progress asks first, and leaves the teacher’s lesson', async () => {
  storeElsewhere(PROGRESS, progress1);
  storeElsewhere(LESSON, lesson1);
  openAt('#');
  await userEvent.click(screen.getByRole('button', { name: 'Menu' }));
  await userEvent.click(screen.getByRole('menuitem', { name: 'Delete my progress…' }));
  expect(localStorage.getItem(PROGRESS)).toBe(progress1);
  await userEvent.click(screen.getByRole('button', { name: 'Delete' }));
  expect(storedProgress.read()).toEqual({ pupil: '', tasks: {} });
  expect(localStorage.getItem(LESSON)).toBe(lesson1);
});

test('a lesson’s tasks are moved, removed and put back', async () => {
  storeElsewhere(LESSON, lesson1);
  const [rescue, eater, diehard] = storedLesson.read().tasks;
  openAt('#/teach');
  await userEvent.click(screen.getByRole('button', { name: 'Move up: Seven cells' }));
  await userEvent.click(screen.getByRole('button', { name: 'Remove: To the rescue' }));
  expect(storedLesson.read().tasks).toEqual([diehard, eater]);
  await userEvent.click(screen.getByRole('button', { name: 'Put the task back' }));
  expect(storedLesson.read().tasks).toEqual([rescue, diehard, eater]);
});

test('a typed link adds a question to a lesson, which is done with once it has been seen', async () => {
  openAt('#/teach');
  const field = screen.getByLabelText('From the link of a task');
  await userEvent.type(field, 'https://petri.example/#rle=3o!{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('This board has no task.');
  await userEvent.type(field, '&task=Why{Enter}');
  await userEvent.click(await screen.findByRole('link', { name: 'Try it as a pupil' }));
  await userEvent.click(await screen.findByRole('link', { name: 'Start the lesson' }));
  await userEvent.click(await screen.findByRole('link', { name: 'Finish' }));
  expect(await screen.findByText('1 of 1 solved')).toBeInTheDocument();
});

test('a page that comes back by Back shows the tasks that were added meanwhile', () => {
  openAt('#/teach');
  localStorage.setItem(LESSON, lesson1);
  act(() => void dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  expect(screen.getByRole('link', { name: 'The eater' })).toBeInTheDocument();
});

test.each([
  ['#/course/nonsense', 'The course has no task “nonsense”.'],
  ['#/lesson/v1.900.abc', /cut off/],
])('%s says what is wrong', (address, cause) => {
  openAt(address);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
});
