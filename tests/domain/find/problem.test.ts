import { expect, test } from 'vitest';
import { isAnswer } from '../../../domain/find/answer.ts';
import { requireProblem } from '../../../domain/find/problem.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { bruteForce, distinct, spaceOf } from './oracle.ts';

const cellsOf = (picture) =>
  picture
    .split(' ')
    .flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === 'O' ? [{ x, y }] : [])));

test.each([
  ['still lifes', { period: 1, width: 3, height: 3 }, 4],
  ['the blinker', { period: 2, width: 3, height: 3 }, 1],
  ['the glider', { period: 4, dx: 1, dy: 1, width: 4, height: 4 }, 1],
  [
    'the glider by its glide',
    { period: 4, dx: 1, dy: 1, width: 4, height: 4, symmetry: 'glide-diagonal' },
    1,
  ],
  ['no blinker of period 4', { period: 4, width: 3, height: 3 }, 0],
])('brute force counts %s', (_, problem, count) => {
  const space = spaceOf(problem);
  expect(distinct(space, bruteForce(space))).toHaveLength(count);
});

test('an answer keeps to the box, the limit on cells and the known cells', () => {
  const blinker = cellsOf('... OOO ...');
  const box = { period: 2, width: 3, height: 3 };
  expect(isAnswer(spaceOf(box), blinker)).toBe(true);
  expect(isAnswer(spaceOf({ ...box, height: 2 }), blinker)).toBe(false);
  expect(isAnswer(spaceOf({ ...box, maxCells: 2 }), blinker)).toBe(false);
  expect(isAnswer(spaceOf({ ...box, symmetry: 'diagonal' }), blinker)).toBe(false);
  expect(isAnswer(spaceOf({ ...box, known: [{ x: 1, y: 0, generation: 1, alive: false }] }), blinker)).toBe(
    false,
  );
});

test.each([
  [{ rule: ruleOf('B03/S23') }, /under the rule B03\/S23/],
  [{ rule: ruleOf('B2/S/C3') }, /two-state rule/],
  [{ period: 0 }, /period must be a whole number from 1 to 64/],
  [{ height: undefined }, /both a width and a height/],
  [{ width: 200, height: 200 }, /160,000 cells/],
  [{ dy: 1, symmetry: 'half-turn' }, /Choose from left-right\./],
  [{ rule: ruleOf('B2/S34H'), symmetry: 'left-right' }, /Choose from diagonal, antidiagonal, half-turn/],
  [{ known: [{ x: 5, y: 0, generation: 0, alive: true }] }, /x must be a whole number from 0 to 4/],
])('a problem is refused with its cause: %#', (change, cause) => {
  expect(() => requireProblem({ ...spaceOf({ period: 4, width: 5, height: 5 }), ...change })).toThrow(cause);
});
