import { expect, test } from 'vitest';
import { nextFind, rareNewcomers } from '../../../../hooks/store/search/finds.ts';
import { RateMeter } from '../../../../hooks/store/search/cores.ts';

const rows = (...codes) => codes.map((apgcode) => ({ apgcode }));
const [BLOCK, TUB, TOAD, GLIDER] = ['xs4_33', 'xs4_252', 'xp2_7e', 'xq4_153'];

test('an object is a rare find only if a thousand soups went by without it', () => {
  const after = { soups: 1500, census: rows(BLOCK, TOAD) };
  expect(rareNewcomers({ soups: 999, census: rows(BLOCK) }, after)).toEqual([]);
  expect(rareNewcomers({ soups: 1000, census: rows(BLOCK) }, after)).toEqual(rows(TOAD));
});

test.each([
  [BLOCK, [TUB], 7999, BLOCK],
  [BLOCK, [TUB], 8000, TUB],
  [BLOCK, [TUB, GLIDER, TOAD], 1, GLIDER],
  [TOAD, [TUB], 29_999, TOAD],
  [TOAD, [TUB], 30_000, TUB],
  [TOAD, [], 99_000, TOAD],
])('with %s shown, %j after %i ms shows %s', (apgcode, newcomers, at, expected) => {
  const shown = { apgcode, afterSoups: 1000, at: 0 };
  expect(nextFind(shown, rows(...newcomers), { afterSoups: 2000, at }).apgcode).toBe(expected);
});

test('the rate forgets a slow start', () => {
  const meter = new RateMeter(0);
  expect(meter.rate).toBeNull();
  meter.add(10, 2000);
  expect(meter.rate).toBe(5);
  for (let at = 3000; at <= 9000; at += 1000) meter.add(300, at);
  expect(meter.rate).toBe(300);
});
