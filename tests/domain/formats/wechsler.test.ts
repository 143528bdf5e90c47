import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastSpelling } from '../../../domain/formats/apgcode.ts';
import { decodeWechsler } from '../../../domain/formats/wechsler.ts';
import { LIFE } from '../../../domain/rules/notation.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { liveCells } from '../../../domain/world/world.ts';
import { check, GLIDER, listed, worldOf } from '../../support/worlds.ts';

const leastWechsler = (phases) =>
  leastSpelling(
    phases.map((cells) => cells.map((cell) => ({ ...cell, state: 1 }))),
    LIFE,
  );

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
  [1, 'v0v'],
  [2, 'vwv'],
  [3, 'vxv'],
  [4, 'vy0v'],
  [39, 'vyzv'],
  [40, 'vyz0v'],
  [82, 'vyzyzy0v'],
])('a gap of %i columns is written %s', (gap, code) => {
  const bars = [0, gap + 1].flatMap((x) => [0, 1, 2, 3, 4].map((y) => ({ x, y })));
  expect(leastWechsler([bars])).toBe(code);
});

test('decoding undoes encoding, but for the orientation', () => {
  const position = fc.record({ x: fc.integer({ min: 1, max: 120 }), y: fc.integer({ min: 1, max: 30 }) });
  check(
    fc.property(fc.uniqueArray(position, { selector: JSON.stringify }), (others) => {
      const cells = [{ x: 0, y: 0 }, { x: 121, y: 31 }, ...others];
      const orientations = [cells, cells.map(({ x, y }) => ({ x: 121 - x, y }))]
        .flatMap((each) => [each, each.map(({ x, y }) => ({ x, y: 31 - y }))])
        .flatMap((each) => [each, each.map(({ x, y }) => ({ x: y, y: x }))]);
      expect(orientations.map(listed)).toContainEqual(listed(decodeWechsler(leastWechsler([cells]))));
    }),
  );
});
