import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeWechsler, encodeWechsler, leastWechsler } from '../../../domain/formats/wechsler.ts';
import { referenceStep } from '../../../domain/life/reference.ts';
import { liveCells } from '../../../domain/life/world.ts';
import { check, GLIDER, listed, worldOf } from '../../support/worlds.ts';

function phasesOf(picture, period) {
  const worlds = [worldOf(picture)];
  while (worlds.length < period) worlds.push(referenceStep(worlds.at(-1)));
  return worlds.map((world) => Array.from(liveCells(world), ({ x, y }) => ({ x: Number(x), y: Number(y) })));
}

test.each([
  ['block', 'OO/OO', 1, '33'],
  ['beehive', '.OO./O..O/.OO.', 1, '696'],
  ['blinker', 'OOO', 2, '7'],
  ['glider', GLIDER, 4, '153'],
  ['lightweight spaceship', '.O..O/O..../O...O/OOOO.', 4, '6frc'],
  ['pentadecathlon', '..O....O../OO.OOOO.OO/..O....O..', 15, '4r4z4r4'],
  ['nothing', '', 1, '0'],
])('the canonical code of %s', (_, picture, period, code) => {
  expect(leastWechsler(phasesOf(picture, period))).toBe(code);
});

test.each([
  [1, '101'],
  [2, '1w1'],
  [3, '1x1'],
  [4, '1y01'],
  [39, '1yz1'],
  [40, '1yz01'],
  [82, '1yzyzy01'],
])('a gap of %i columns is written %s', (gap, code) => {
  expect(encodeWechsler([0, gap + 1].map((x) => ({ x, y: 0 })))).toBe(code);
});

test('decoding undoes encoding', () => {
  const position = fc.record({ x: fc.integer({ min: 1, max: 120 }), y: fc.integer({ min: 1, max: 30 }) });
  check(
    fc.property(fc.uniqueArray(position, { selector: JSON.stringify }), (others) => {
      const cells = [{ x: 0, y: 0 }, ...others];
      expect(listed(decodeWechsler(encodeWechsler(cells)))).toEqual(listed(cells));
    }),
  );
});
