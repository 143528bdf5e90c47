import { expect, it } from 'vitest';
import { readLink } from '../../../app/web/life/sharing/read-link.ts';
import { findLink } from '../../../domain/formats/index.ts';

const taskIn = async (keys) => {
  const link = await readLink(`#rle=3o!&${keys}`, {});
  return link.ok ? link.value.doc.task : link.error.message;
};

it('reads a question that hides the future, on a library pattern', async () => {
  const { doc } = (
    await readLink('#pattern=diehard&task=How+long%20does it last?&hide=future', { language: 'en' })
  ).value;
  expect(doc.task).toEqual({ prompt: 'How long does it last?', hideFuture: true });
  expect(doc.notes).toBeUndefined();
});

it('reads texts, limits, pieces and areas', async () => {
  const keys =
    'task=Stop it&hint=One&hint=Two&success=Yes&goal=dies&add=2&remove=any&piece=2 Small block 2o$2o!&piece=3o!&lock=1,1&within=-5,-5,10,10';
  expect(await taskIn(keys)).toEqual({
    prompt: 'Stop it',
    hints: ['One', 'Two'],
    success: 'Yes',
    goal: { kind: 'dies' },
    add: 2,
    remove: 'any',
    pieces: [
      { name: 'Small block', cells: '2o$2o!', count: 2 },
      { name: '', cells: '3o!' },
    ],
    locked: [{ x: 1, y: 1, width: 1, height: 1 }],
    within: [{ x: -5, y: -5, width: 10, height: 10 }],
  });
});

it.each([
  ['Dies+by+50', { kind: 'dies', by: 50 }],
  ['lasts,100', { kind: 'lasts', generation: 100 }],
  ['repeats 2 now', { kind: 'repeats', period: 2, fromStart: true }],
  ['travels', { kind: 'travels', fromStart: false }],
  ['leaves only 2 xs4_33', { kind: 'leaves', object: 'xs4_33', count: 2, only: true }],
  ['avoids -1,2,3,4 by 9', { kind: 'avoids', area: { x: -1, y: 2, width: 3, height: 4 }, by: 9 }],
  ['matches 1,2 2o$2o! at 4', { kind: 'matches', picture: { x: 1, y: 2, cells: '2o$2o!' }, anywhere: false }],
  ['matches 2o$2o! at 4', { kind: 'matches', generation: 4, anywhere: true }],
  ['grows&goal=survives 5', { kind: 'all', goals: [{ kind: 'grows' }, { kind: 'survives', generation: 5 }] }],
])('reads goal=%s, and with no limit lets any cell change', async (text, goal) => {
  expect(await taskIn(`goal=${text}`)).toMatchObject({ goal, change: 'any' });
});

it.each([
  ['births', { kind: 'next', only: 'births' }],
  ['ending', { kind: 'ending' }],
  ['lifespan within 10', { kind: 'lifespan', tolerance: 10 }],
])('reads goal=predict %s', async (text, goal) => {
  expect(await taskIn(`goal=predict ${text}`)).toEqual({ prompt: '', goal });
});

it.each([
  ['goal=explodes', '“explodes” is no goal.'],
  ['hide=past', 'only the future'],
  ['goal=dies&add=lots', '“task.add” must be'],
  ['goal=dies&lock=1,2,3', '“1,2,3” is no area.'],
  ['task=a&task=b', '“task” does not belong'],
])('refuses %s', async (keys, text) => {
  expect(await taskIn(keys)).toContain(text);
});

it('takes a task without cells to be on an empty plane', async () => {
  expect((await readLink('#task=Draw a still life&goal=repeats 1 now', {})).value.doc.task.change).toBe(
    'any',
  );
});

it('keeps the sentences of a link that is pasted', () => {
  const fragment = '#pattern=acorn&task=How long does it last?&hide=future';
  expect(findLink(`https://example.org/${fragment}`)).toBe(fragment);
});
