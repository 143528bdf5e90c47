import { expect, test } from 'vitest';
import { BLANK, draftOf, GOALS, taskOf } from '../../../../../app/web/life/tasks/draft.ts';
import { render } from '../../../../../domain/text/message.ts';

const AREA = { x: -2, y: 3, width: 4, height: 5 };
const made = (fields) => taskOf({ ...BLANK, prompt: ' Go on. ', ...fields });

test('blank lines are no hints, and an empty limit is none', () => {
  expect(
    made({ kind: 'still', hints: 'One\n\n Two \n', add: '', remove: '2', locked: [AREA] }).value,
  ).toEqual({
    prompt: 'Go on.',
    hints: ['One', 'Two'],
    goal: { kind: 'repeats', period: 1 },
    add: 'any',
    remove: 2,
    locked: [AREA],
    hideFuture: true,
  });
});

test('a prediction leaves out the moves that the form still holds', () => {
  expect(made({ kind: 'ending', locked: [AREA], hideFuture: false }).value).toEqual({
    prompt: 'Go on.',
    goal: { kind: 'ending' },
  });
});

test.each([
  [{ prompt: ' ' }, /Write what/],
  [{ kind: 'reaches' }, /Drag out a box/],
  [{ add: '0' }, /Give the player a cell/],
  [{ kind: 'lasts', generation: '2.5' }, /generation/],
])('%j is refused with its cause', (fields, cause) => {
  expect(render(made(fields).error.text)).toMatch(cause);
});

test.each(Object.keys(GOALS).filter((kind) => kind !== 'matches'))(
  'a task of the kind %s can be taken up again',
  (kind) => {
    const task = made({
      kind,
      target: AREA,
      generation: '7',
      period: '3',
      only: true,
      hints: 'A\nB',
      success: 'Yes',
      within: [AREA],
    }).value;
    expect(taskOf(draftOf(task)).value).toEqual(task);
  },
);
