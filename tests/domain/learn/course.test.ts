import { describe, expect, test } from 'vitest';
import { fetchLanguage } from '../../../components/translations/languages.ts';
import { addLearnDictionaries } from '../../../components/translations/learn.ts';
import { treeBounds } from '../../../domain/cells/index.ts';
import { sameDocument } from '../../../domain/document/index.ts';
import { courseIn, fragmentOf, taskIn } from '../../../domain/learn/index.ts';
import { checkAnswer, predictionOf, treeOfPicture, withAnswer } from '../../../domain/tasks/index.ts';
import { requireAllowed } from '../../../domain/tasks/answer.ts';
import { render } from '../../../domain/text/index.ts';
import { advance } from '../../../domain/engine/index.ts';
import { population } from '../../../domain/world/index.ts';
import { ANSWERS } from './answers.ts';

addLearnDictionaries();

const tasksIn = (t) => courseIn(t).flatMap(({ tasks }) => tasks);
const TASKS = tasksIn((text) => text);
const docOf = (id) => TASKS.find((task) => task.id === id).doc;

test('the ids, which links and stored progress hold, are all there and in order', () => {
  expect(TASKS.map(({ id }) => id)).toEqual(Object.keys(ANSWERS));
});

describe.each(TASKS)('$id', ({ id, doc }) => {
  const { start, task } = doc;
  const [right, wrong] = ANSWERS[id];

  test('its solution passes, and a plausible mistake is allowed but misses', () => {
    expect(checkAnswer(start, task, right)).toMatchObject({ result: 'pass' });
    expect(() => requireAllowed(start, task, wrong)).not.toThrow();
    expect(checkAnswer(start, task, wrong)).toMatchObject({ result: 'miss' });
  });

  test('doing nothing misses', () => {
    expect(checkAnswer(start, task, predictionOf(task) ? { next: [] } : {}).result).toBe('miss');
  });

  test('it opens whole in the workbench', () => {
    expect(sameDocument(taskIn(fragmentOf(doc)), doc)).toBe(true);
  });
});

test.each(TASKS.filter(({ doc }) => doc.task.pieces && doc.task.within))(
  '$id is not solved where its piece first hovers',
  ({ doc: { start, task } }) => {
    const [{ x, y, width, height }] = task.within;
    const box = treeBounds(treeOfPicture({ x, y, cells: task.pieces[0].cells }, start.rule));
    const middle = { x: x + ((width - Number(box.width)) >> 1), y: y + ((height - Number(box.height)) >> 1) };
    expect(checkAnswer(start, task, { placed: [{ piece: 0, ...middle }] }).result).toBe('miss');
  },
);

test.each(['en', 'es', 'ru'])('in %s, no text is longer than three sentences', async (code) => {
  const language = await fetchLanguage(code);
  const texts = tasksIn((template) => render({ template }, language)).flatMap(({ doc: { task } }) => [
    task.prompt,
    task.success,
    ...task.hints,
  ]);
  expect(texts.filter((text) => text.match(/[.?!](?=\s|$)/g).length > 3)).toEqual([]);
});

// The gun and the gliders that are left have 66 cells when every crash has been clean.
test.each(['not-gate', 'and-gate'])(
  '%s passes in every corner, and only where the crashes are clean',
  (id) => {
    const { start, task } = docOf(id);
    const passing = [];
    for (let y = -3; y <= 1; y++) {
      for (let x = -2; x <= 2; x++) {
        const answer = { placed: [{ piece: 0, x, y }] };
        if (checkAnswer(start, task, answer).result !== 'pass') continue;
        passing.push(`${x},${y}`);
        expect(population(advance(withAnswer(start, task, answer), 240))).toBe(66n);
      }
    }
    expect(passing).toEqual(expect.arrayContaining(['-2,-3', '2,-3', '-2,1', '2,1']));
  },
);

test('the AND gate is given all four pairs of bits', () => {
  const bits = docOf('and-gate').marks.flatMap(({ text, velocity }) => (velocity ? [text] : []));
  expect(bits.slice(0, 4).map((a, i) => a + bits[4 + i])).toEqual(['00', '10', '01', '11']);
});

test('what the texts say of the given boards is true', () => {
  const ending = (id, answer = {}) => {
    const { start, task } = docOf(id);
    return render(checkAnswer(start, task, answer).text);
  };
  expect(ending('block')).toBe('There is no live cell on the board.');
  expect(ending('survivors', { next: [[1, 1]] })).toBe('You missed 1 cell (○).');
  expect(ending('survivors', ANSWERS.survivors[1])).toBe('2 marks are wrong (×). You missed 2 cells (○).');
  expect(ending('and-gate')).toBe(
    'At generation 196 it differs from the picture. It has 5 cells too many (×).',
  );
  expect(ending('pentadecathlon')).toMatch(/dies out/);
  expect(ending('diehard', { ending: 'dies' })).toMatch(/generation 130\b/);
  expect(ending('r-pentomino')).toMatch(/generation 9\b/);
  expect(ending('r-pentomino', ANSWERS['r-pentomino'][0])).toMatch(/generation 1,103\b/);
});
