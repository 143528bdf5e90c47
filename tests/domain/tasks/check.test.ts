import { describe, expect, it } from 'vitest';
import { readPatternText } from '../../../domain/formats/read.ts';
import {
  answerBetween,
  checkAnswer,
  pictureOf,
  withAnswer,
  withoutAnswer,
} from '../../../domain/tasks/index.ts';
import { render, unwrap } from '../../../domain/text/index.ts';
import { sameWorld } from '../../../domain/world/index.ts';

const worldOf = (cells, rule = 'B3/S23') =>
  unwrap(readPatternText(`x = 0, y = 0, rule = ${rule}\n${cells}`)).world;
const check = (cells, task, answer = {}, { rule, effort } = {}) => {
  const found = checkAnswer(worldOf(cells, rule), { prompt: '', ...task }, answer, effort);
  return { ...found, text: render(found.text) };
};

const BLOCK = '2o$2o!';
const BLINKER = '3o!';
const GLIDER = 'bo$2bo$3o!';
const R_PENTOMINO = 'b2o$2o$bo!';
const DIEHARD = '6bo$2o$bo3b3o!';
const PRE_BLOCK = '2o$o!';
const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
const area = { x: 10, y: 10, width: 3, height: 3 };

describe('a goal', () => {
  it.each([
    [{ kind: 'dies' }, DIEHARD, 'pass', 'It dies out at generation 130.', 130],
    [{ kind: 'dies' }, PRE_BLOCK, 'miss', 'It changes until generation 1, and then stands still.', 2],
    [{ kind: 'dies', by: 130 }, DIEHARD, 'pass', 'It dies out at generation 130.', 130],
    [{ kind: 'dies', by: 129 }, DIEHARD, 'miss', 'At generation 129, 2 cells are alive.', 129],
    [{ kind: 'survives', generation: 500 }, DIEHARD, 'miss', 'It dies out at generation 130.', 130],
    [{ kind: 'survives', generation: 500 }, BLOCK, 'pass', 'At generation 500, 4 cells are alive.', 500],
    [
      { kind: 'lasts', generation: 1103 },
      R_PENTOMINO,
      'pass',
      'It settles at generation 1,103, and 6 ships fly off.',
    ],
    [{ kind: 'lasts', generation: 1104 }, R_PENTOMINO, 'miss'],
    [{ kind: 'lasts', generation: 1 }, BLOCK, 'miss', 'It never changes.'],
    [{ kind: 'lasts', generation: 9000 }, GUN, 'pass'],
    [{ kind: 'repeats' }, BLINKER, 'pass', 'It repeats with period 2.'],
    [{ kind: 'repeats' }, BLOCK, 'miss'],
    [{ kind: 'repeats', period: 4 }, BLINKER, 'miss'],
    [{ kind: 'repeats', period: 4 }, GLIDER, 'miss'],
    [{ kind: 'repeats', period: 2 }, R_PENTOMINO, 'miss'],
    [{ kind: 'repeats', period: 1 }, '!', 'miss'],
    [{ kind: 'repeats', period: 1 }, PRE_BLOCK, 'pass'],
    [{ kind: 'repeats', period: 1, fromStart: true }, PRE_BLOCK, 'miss'],
    [
      { kind: 'travels', dx: 5, dy: 5 },
      GLIDER,
      'pass',
      'It travels down and to the right, by 1 cell in 4 generations.',
    ],
    [{ kind: 'travels' }, 'bo2bo$o$o3bo$4o!', 'pass', 'It travels to the left, by 2 cells in 4 generations.'],
    [{ kind: 'travels', dx: -1 }, GLIDER, 'miss'],
    [{ kind: 'travels' }, R_PENTOMINO, 'miss'],
    [{ kind: 'grows' }, GUN, 'pass', 'It grows for ever.'],
    [{ kind: 'grows' }, R_PENTOMINO, 'miss'],
    [{ kind: 'leaves', object: 'xs4_33', only: true }, PRE_BLOCK, 'pass', 'It leaves: 1 × block.'],
    [{ kind: 'leaves', object: 'xq4_153', count: 6 }, R_PENTOMINO, 'pass'],
    [{ kind: 'leaves', object: 'xq4_153', count: 7 }, R_PENTOMINO, 'miss'],
    [{ kind: 'leaves', object: 'xq4_153', count: 6, only: true }, R_PENTOMINO, 'miss'],
    [{ kind: 'leaves', object: 'xq4_153' }, GUN, 'miss', 'It grows for ever.'],
    [{ kind: 'reaches', area, by: 32 }, GLIDER, 'pass', 'A cell enters the target at generation 32.', 32],
    [{ kind: 'reaches', area, by: 31 }, GLIDER, 'miss', 'No cell enters the target by generation 31.', 31],
    [{ kind: 'reaches', area, from: 80, by: 200 }, GLIDER, 'miss'],
    [{ kind: 'avoids', area, by: 100 }, GLIDER, 'miss', undefined, 32],
    [{ kind: 'avoids', area, by: 100 }, BLOCK, 'pass', undefined, 100],
    [{ kind: 'matches', picture: { x: 1, y: 1, cells: GLIDER }, generation: 4 }, GLIDER, 'pass'],
    [{ kind: 'matches', picture: { x: 0, y: 0, cells: GLIDER }, generation: 4 }, GLIDER, 'miss'],
    [
      { kind: 'matches', picture: { x: 0, y: 0, cells: GLIDER }, generation: 40, anywhere: true },
      GLIDER,
      'pass',
    ],
    [{ kind: 'matches', picture: { x: 0, y: 0, cells: '!' }, generation: 4, area }, GLIDER, 'pass'],
    [{ kind: 'population', generation: 0, least: 4, most: 4 }, BLOCK, 'pass'],
    [{ kind: 'population', generation: 0, least: 5 }, BLOCK, 'miss'],
    [
      { kind: 'all', goals: [{ kind: 'travels' }, { kind: 'reaches', area, by: 50 }] },
      GLIDER,
      'pass',
      undefined,
      32,
    ],
    [{ kind: 'all', goals: [{ kind: 'travels' }, { kind: 'dies' }] }, GLIDER, 'miss'],
  ])('%j on %s is a %s', (goal, cells, result, text?, generation?) => {
    expect(check(cells, { goal })).toMatchObject({
      result,
      ...(text && { text }),
      ...(generation && { generation }),
    });
  });

  it('takes a glider on a torus to travel, and not to repeat', () => {
    const options = { rule: 'B3/S23:T10,10' };
    expect(check(GLIDER, { goal: { kind: 'travels', dx: 1 } }, {}, options).result).toBe('pass');
    expect(check(GLIDER, { goal: { kind: 'repeats' } }, {}, options).result).toBe('miss');
  });

  it('names the cells that differ from a picture', () => {
    const goal = { kind: 'matches', picture: { x: 0, y: 0, cells: '2o$obo!' }, generation: 1 };
    expect(check(PRE_BLOCK, { goal })).toMatchObject({ wrong: [[1, 1]], missing: [[2, 1]] });
  });

  it.each([
    { kind: 'dies' },
    { kind: 'lasts', generation: 1 },
    { kind: 'repeats' },
    { kind: 'travels' },
    { kind: 'grows' },
    { kind: 'leaves', object: 'xs4_33' },
    { kind: 'ending' },
    { kind: 'lifespan' },
    { kind: 'all', goals: [{ kind: 'survives', generation: 1 }, { kind: 'grows' }] },
  ])('%j is undecided while the verdict is unknown', (goal) => {
    expect(check(R_PENTOMINO, { goal }, { ending: 'dies' }, { effort: 1e-5 }).result).toBe('undecided');
  });
});

describe('a prediction', () => {
  const next = (only, marks) => check(BLINKER, { goal: { kind: 'next', only } }, { next: marks });

  it('of the next generation needs exactly its cells', () => {
    expect(
      next(undefined, [
        [1, -1],
        [1, 0],
        [1, 1],
      ]).result,
    ).toBe('pass');
    expect(next('survivors', [[1, 0]]).result).toBe('pass');
    expect(
      next('births', [
        [1, -1],
        [1, 1],
      ]).result,
    ).toBe('pass');
    expect(
      next('births', [
        [1, -1],
        [1, 0],
      ]),
    ).toMatchObject({ result: 'miss', generation: 1, wrong: [[1, 0]], missing: [[1, 1]] });
  });

  it('does not count a dying cell as alive', () => {
    const marks = [
      [0, -1],
      [1, -1],
      [0, 1],
      [1, 1],
    ];
    expect(check('2A!', { goal: { kind: 'next' } }, { next: marks }, { rule: '/2/3' }).result).toBe('pass');
  });

  it.each([
    ['dies', DIEHARD],
    ['still', PRE_BLOCK],
    ['oscillates', R_PENTOMINO],
    ['travels', GLIDER],
    ['travels', '3o$o$bo5$11bo$12bo$10b3o!'],
    ['grows', GUN],
  ])('knows that one %s', (ending, cells) => {
    expect(check(cells, { goal: { kind: 'ending' } }, { ending }).result).toBe('pass');
    expect(check(cells, { goal: { kind: 'ending' } }, {}).result).toBe('miss');
  });

  it('of a lifespan may be out by its tolerance', () => {
    const results = [119, 120, 140, 141].map(
      (lifespan) => check(DIEHARD, { goal: { kind: 'lifespan', tolerance: 10 } }, { lifespan }).result,
    );
    expect(results).toEqual(['miss', 'pass', 'pass', 'miss']);
  });
});

describe('an answer', () => {
  const goal = { kind: 'survives', generation: 0 };
  const pieces = [
    { name: 'Glider', cells: GLIDER },
    { name: 'Bar', cells: BLINKER, fixed: true },
  ];

  it.each([
    [
      { add: 1 },
      {
        added: [
          [5, 5],
          [6, 5],
        ],
      },
      'You can add only 1 cell.',
    ],
    [{ add: 1 }, { removed: [[0, 0]] }, 'remove none'],
    [{ remove: 1 }, { added: [[5, 5]] }, 'add no cells'],
    [{ remove: 1 }, { removed: [[5, 5]] }, 'does not belong'],
    [{ change: 1 }, { added: [[5, 5]], removed: [[0, 0]] }, 'You can change only 1 cell.'],
    [{ add: 1 }, { added: [[0, 0]] }, 'empty cells'],
    [{ add: 1, locked: [area] }, { added: [[12, 12]] }, 'locked'],
    [{ add: 1, within: [area] }, { added: [[13, 12]] }, 'locked'],
    [{ pieces, within: [area] }, { placed: [{ piece: 0, x: 11, y: 10 }] }, 'locked'],
    [
      { pieces },
      {
        placed: [
          { piece: 0, x: 5, y: 5 },
          { piece: 0, x: 9, y: 9 },
        ],
      },
      'No “Glider” is left.',
    ],
    [{ pieces }, { placed: [{ piece: 1, x: 5, y: 5, turns: 1 }] }, 'cannot be turned'],
    [{ pieces }, { placed: [{ piece: 1, x: 0, y: 0 }] }, 'empty cells'],
    [{ pieces }, { placed: [{ piece: 2, x: 5, y: 5 }] }, 'does not belong'],
    [{}, { choice: 1 }, 'does not belong'],
  ])('that breaks %j is a miss: %j', (limits, answer, text) => {
    expect(check(BLOCK, { goal, ...limits }, answer)).toMatchObject({
      result: 'miss',
      text: expect.stringContaining(text),
    });
  });

  it('flips and turns a piece', () => {
    const task = { goal: { kind: 'travels', dx: -1, dy: -1 }, pieces };
    expect(check('!', task, { placed: [{ piece: 0, x: 4, y: 4, flip: true, turns: 1 }] }).result).toBe(
      'pass',
    );
    expect(check('!', task, { placed: [{ piece: 0, x: 4, y: 4 }] }).result).toBe('miss');
  });

  it('chooses a rule or edges', () => {
    const choices = [
      { name: 'Torus', edges: 'torus' },
      { name: 'Walls', edges: 'walls' },
    ];
    const task = { goal: { kind: 'repeats', period: 1 }, choices };
    const results = [0, 1].map((choice) => check(GLIDER, task, { choice }, { rule: 'B3/S23:T9,9' }).result);
    expect(results).toEqual(['miss', 'pass']);
    const rules = [
      { name: 'Life', rule: 'B3/S23' },
      { name: 'Seeds', rule: 'B2/S' },
    ];
    expect(
      check('2o!', { goal: { kind: 'survives', generation: 3 }, choices: rules }, { choice: 1 }).result,
    ).toBe('pass');
  });

  it.each(['B3/S23', '345/2/4', '345/2/4:T12,12'])('is made and taken back exactly under %s', (rule) => {
    const [given, solved] = (rule.startsWith('B') ? ['3o$o!', 'b3o$o!'] : ['ABC$A!', '.CCB$A!']).map(
      (cells) => worldOf(cells, rule),
    );
    const answer = answerBetween(given, solved);
    const task = { prompt: '', change: 'any', goal };
    expect(sameWorld(withAnswer(given, task, answer), solved)).toBe(true);
    expect(sameWorld(withoutAnswer(solved, task, answer), given)).toBe(true);
    expect(checkAnswer(given, task, answer).result).toBe('pass');
  });
});

it('writes a picture of a world', () => {
  expect(pictureOf(worldOf('2$3bo$4bo$2b3o!'))).toEqual({ x: 2, y: 2, cells: GLIDER });
  expect(pictureOf(worldOf('!'))).toEqual({ x: 0, y: 0, cells: '!' });
});

it('does not say “for ever” of growth that has no proof', () => {
  const found = check('2o$obo!', { goal: { kind: 'grows' } }, {}, { rule: 'B2/S' });
  expect(found).toMatchObject({ result: 'pass', text: expect.stringMatching(/^It is still growing after/) });
});
