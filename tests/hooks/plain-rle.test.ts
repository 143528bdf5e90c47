import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPattern } from '../../domain/formats/read.ts';
import { attempt } from '../../domain/text/problem.ts';
import { plainRleReader } from '../../hooks/plain-rle.ts';

function expectAgreement(text) {
  const quick = attempt(() => plainRleReader(text)({}));
  const full = readPattern(text);
  expect(quick, text).toEqual(
    full.ok ? { ok: true, value: { ...full.value, format: undefined, declaresRule: undefined } } : full,
  );
}

test.each([
  'bo$2bo$3o!',
  '\n  x = 3, y = 3\n  bo$2bo$\n  3o!\n',
  '#N Glider\r\n#O Richard K. Guy\r\n#CXRLE Pos=-1,4 Gen=7\r\nx = 3, y = 3, rule = B3/S23:T20,20\r\nbo$2bo$3o!',
  'x = 2, y = 1, rule = /2/3\nAB!',
])('%j needs no other reader', expectAgreement);

test('whatever it takes on, it reads as readPattern does', () => {
  const some = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(''));
  const text = fc.tuple(
    some(
      '\n',
      ' ',
      '#N a\n',
      '#C x = 1, y = 2\n',
      '#C xq4_153\n',
      '#r 23/36\n',
      '#C "a" <br>\n',
      '#Life 1.05\n',
    ),
    fc.constantFrom('', 'x = 3, y = 3\n', 'x=0,y=0, rule = B2/S:P9,9\n', 'x = 1, y = 1, rule = nonsense\n'),
    some('b', 'o', '$', '2', '10', '0', 'o', '.', 'A', '\n'),
    fc.constantFrom('!', '!\n'),
  );
  const taken = fc
    .sample(text, { seed: 1, numRuns: 600 })
    .map((parts) => parts.join(''))
    .filter(plainRleReader);
  expect(taken.length).toBeGreaterThan(100);
  taken.forEach(expectAgreement);
});
