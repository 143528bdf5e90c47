import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlainRle, readPlainRle } from '../../../domain/formats/plain-rle.ts';
import { readPatternText } from '../../../domain/formats/read-text.ts';

const joined = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((all) => all.join(''));
const RULES = [
  'B36/S23',
  'HighLife',
  '23/3:T9,9',
  'B2/S/C3',
  'LifeHistory',
  'B3/S23Super',
  'WireWorld',
  'W30',
];

const texts = fc
  .tuple(
    joined('#N Name\n', '#C B36/S23\r\n', '#CXRLE Pos=-1,2\n', '#C #Life 1.05\n', '#P 0 0\n', '\n', ' '),
    fc.constantFrom('', 'x = 3, y = 3\n', ...RULES.map((rule) => `x = 3, y = 3, rule = ${rule}\n`)),
    joined('o', 'b', '2o', '1', '0', '$', '\n', ' ', '.'),
    fc.constantFrom('!', '!\n', ''),
  )
  .map((parts) => parts.join(''));

test('whatever the plain reader reads, the reader of every format reads alike', () => {
  let compared = 0;
  const readsAlike = (text) => {
    const plain = isPlainRle(text) && readPlainRle(text);
    if (!plain.ok) return;
    compared++;
    expect(plain).toEqual(readPatternText(text));
  };
  fc.assert(fc.property(texts, readsAlike), { numRuns: 4000, seed: 1 });
  expect(compared).toBeGreaterThan(200);
});

test.each([
  '3o!',
  'bo$2bo$3o!',
  '#N Glider\r\n#C A ship.\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$\r\n3o!\r\n',
])('%j needs no other reader', (text) => expect(isPlainRle(text) && readPlainRle(text).ok).toBe(true));
