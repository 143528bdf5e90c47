import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeProblem, encodeProblem, readProblem, writeProblem } from '../../../domain/find/link.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { render } from '../../../domain/text/message.ts';
import { attempt } from '../../../domain/text/problem.ts';

const SHIP = { rule: LIFE, period: 3, dx: 0, dy: -1 };
const FULL = {
  rule: ruleOf('B2-a/S12'),
  period: 4,
  dx: 0,
  dy: 2,
  width: 7,
  height: 9,
  symmetry: 'glide-left-right',
  maxCells: 30,
  count: 5,
  smallest: true,
  seed: 11,
  known: [
    { x: 6, y: 0, generation: 0, alive: false },
    { x: 2, y: 8, generation: 3, alive: true },
  ],
};

const causeOf = (read) => render(attempt(read).error.text);

test('a link gives its problem back', () => {
  for (const problem of [SHIP, FULL, { ...SHIP, rule: ruleOf('B2/S34H') }])
    expect(decodeProblem(encodeProblem(problem))).toEqual(problem);
});

test('the links of version 1 open', () => {
  const links = readFileSync(new URL('fixtures/links-v1.txt', import.meta.url), 'utf8');
  expect(links.trim().split('\n').map(decodeProblem)).toEqual([SHIP, FULL]);
});

test('equal problems have one text', () => {
  expect(writeProblem({ ...SHIP, count: 1, smallest: false, known: [] })).toBe(writeProblem(SHIP));
  expect(writeProblem({ ...FULL, known: FULL.known.toReversed() })).toBe(writeProblem(FULL));
});

test('a link that is cut off, altered or newer says so', () => {
  const link = encodeProblem(FULL);
  expect(causeOf(() => decodeProblem(link.slice(0, -3)))).toContain('cut off');
  expect(causeOf(() => decodeProblem(`${link.slice(0, -3)}000`))).toContain('altered');
  expect(causeOf(() => decodeProblem(link.replace('v1', 'v2')))).toContain('newer');
});

test('a problem past the limits is refused when it is read', () => {
  expect(causeOf(() => readProblem(writeProblem({ ...SHIP, period: 1e9 })))).toContain('period must be');
  expect(causeOf(() => readProblem(writeProblem(FULL).replace('"height":9', '"height":2')))).toContain(
    'generation must be',
  );
});
