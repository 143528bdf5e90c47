import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPattern } from '../../../domain/formats/read.ts';
import { writeRle } from '../../../domain/formats/writers/rle.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { PLANE } from '../../../domain/world/topology.ts';
import { attempt } from '../../../domain/text/problem.ts';
import { sameWorld } from '../../../hooks/store/board-source.ts';
import { plainRleReader } from '../../../hooks/store/plain-rle.ts';

function expectAgreement(text, options = {}) {
  const quick = attempt(() => plainRleReader(text)(options));
  const full = readPattern(text, options);
  const label = JSON.stringify([text, options.topology, options.rule?.notation]);
  expect(quick.ok, label).toBe(full.ok);
  if (!full.ok) return;
  const { world, name, author, comments, notices } = full.value;
  expect({ ...quick.value, world: undefined }, label).toEqual({ name, author, comments, notices });
  expect(sameWorld(quick.value.world, world), label).toBe(true);
}

test.each([
  'bo$2bo$3o!',
  '\n  x = 3, y = 3\n  bo$2bo$\n 3o!\n',
  '#CXRLE Pos=-1,4\r\n#N Glider \r\n#O Richard K. Guy\r\n#C Small.\r\n#C www.example.org\r\nx = 3, y = 3, rule = B36/S23\r\nbo$2bo$\r\n3o!',
  'x = 3, y = 3\n\tbo$\n        2bo$\n        3o!',
])('%j needs no other reader', (text) => expectAgreement(text));

test.each([PLANE, { kind: 'torus', width: 40, height: 30 }, { kind: 'walls', width: 7, height: 9 }])(
  'nor does a small board that Petri wrote, on %j',
  (topology) => {
    const world = randomWorld(LIFE, topology, { seed: 1, density: 0.3, width: 7, height: 9 });
    expectAgreement(writeRle(world, { name: 'A soup', author: 'Nobody' }));
  },
);

test('too many cells are left to the other reader', () => {
  expect(plainRleReader('999999o!')).toBeNull();
});

test('whatever it takes on, it reads as readPattern does', () => {
  const some = (maxLength, ...pieces) =>
    fc.array(fc.constantFrom(...pieces), { maxLength }).map((all) => all.join(''));
  const text = fc.tuple(
    some(
      2,
      '\n',
      ' ',
      '#N a\n',
      '#N \n',
      '#O b \n',
      '#N 3o!',
      '#C Name: c\n',
      '#C a #C b\n',
      '#C a\u200bb\tc\u2028d\n',
      '#C a\u00a0b\tc\n',
      '#C \n',
      '#C x = 1, y = 2\n',
      '#C xq4_153\n',
      '#C B36/S23\n',
      '#C rule: 23/3:T9,9\n',
      '#r 23/36\n',
      '#C "a" <br>\n',
      '#CXRLE Pos=-2,3\n',
      '#CXRLE Pos=0,0\n',
      '#CXRLE Gen=3\n',
      '#Life 1.05\n',
    ),
    fc.constantFrom(
      '',
      'x = 9, y = 9\n',
      'x = 3, y = 3\n',
      'x=0,y=0, rule = B2/S:P9,9\n',
      'x = 9, y = 9, rule = B0/S8:T9,9\n',
      'x = 9, y = 9, rule = B0/S8\n',
      'x = 9, y = 9, rule = /2/3\n',
      'x = 9, y = 9, rule = LifeHistory\n',
      'x = 1, y = 1, rule = nonsense\n',
    ),
    some(7, 'b', 'o', '$', '2', '3o', '10b', '0', 'o', '2$', 'A', '\n', '\n\n'),
    fc.constantFrom('!', '!\n'),
  );
  const options = fc.record({
    rule: fc.constantFrom(undefined, ruleOf('345/2/4'), ruleOf('B0/S8')),
    topology: fc.constantFrom(
      undefined,
      PLANE,
      { kind: 'torus', width: 9, height: 9 },
      { kind: 'walls', width: 4, height: 3 },
    ),
  });
  const taken = fc
    .sample(fc.tuple(text, options), { seed: 1, numRuns: 5000 })
    .map(([parts, chosen]) => [parts.join(''), chosen])
    .filter(([joined]) => plainRleReader(joined));
  expect(taken.length).toBeGreaterThan(200);
  for (const [joined, chosen] of taken) expectAgreement(joined, chosen);
});
