import { expect, test } from 'vitest';
import { explainBlock } from '../../../../domain/rules/block/explain.ts';
import { lineCells, rectangleCells } from '../../../../domain/cells/lines.ts';
import { point } from '../../../../domain/cells/geometry.ts';
import {
  togglesOf,
  holdsAt,
  notationOfToggles,
  toggledAt,
  withNeighbourhood,
} from '../../../../domain/rules/block/toggles.ts';
import { NAMED_RULES } from '../../../../domain/rules/named.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { strobes } from '../../../../domain/rules/rule.ts';
import { setCells } from '../../../../domain/world/edit.ts';
import { render } from '../../../../domain/text/message.ts';
import { pictureOf, worldOf } from '../../../support/worlds.ts';

test.each([
  ['Life', 1, '10000000', /will die\. It has 1 live neighbour, which is too few\. Survival needs 2 or 3/],
  ['Life', 1, '11110000', /will die.*4 live neighbours, which is too many/],
  ['Life', 1, '11000000', /will survive/],
  ['Life', 0, '10101000', /will be born.*3 live neighbours\. A birth needs 3/],
  ['B2/S1V', 0, '11010101', /stays dead.*1 live neighbour\./],
  ['B2-a/S', 0, '11000000', /stays dead.*arrangement “2a”/],
  ['Seeds', 1, '11000000', /no cell ever survives/],
  ['Star Wars', 2, '11000000', /dying.*2 more generations/],
])('under %s, state %i among %s is explained', (rule, state, neighbours, words) => {
  const { outcome, reason } = explainBlock(ruleOf(rule), state, Array.from(neighbours, Number));
  expect(`${render(outcome)} ${render(reason)}`).toMatch(words);
});

test('the rule editor’s toggles change one count, and keep the rest', () => {
  const form = togglesOf(ruleOf('B2-a3/S12'));
  const after = (changed) => ruleOf(notationOfToggles(changed)).notation;
  expect([1, 2, 3].map((count) => holdsAt(form.birth, count))).toEqual([false, 'mixed', true]);
  expect([1, 2, 3].map((count) => after({ ...form, birth: toggledAt(form.birth, count) }))).toEqual([
    'B12-a3/S12',
    'B23/S12',
    'B2-a/S12',
  ]);
  expect(after(withNeighbourhood(togglesOf(ruleOf('B2-a36/S18')), 'V'))).toBe('B23/S1V');
  expect(after({ ...form, states: 5 })).toBe('12/2-a3/5');
});

test('rules that flash are told from those that do not', () => {
  expect(['B0/S', 'B01/S2', 'B0123/S01'].filter((rule) => !strobes(ruleOf(rule)))).toEqual([]);
  expect(
    [...NAMED_RULES.map(({ name }) => name), 'B0123478/S01234678'].filter((rule) => strobes(ruleOf(rule))),
  ).toEqual([]);
});

test('lines have no gaps, and rectangles are hollow', () => {
  const drawn = (cells) => pictureOf(setCells(worldOf(''), cells));
  expect(drawn(lineCells(point(5, 0), point(0, 2)))).toBe('....OO/..OO../OO....');
  expect(drawn(lineCells(point(1, 1), point(1, 1)))).toBe('O');
  expect(drawn(rectangleCells(point(3, 2), point(0, 0)))).toBe('OOOO/O..O/OOOO');
  expect(() => lineCells(point(0, 0), point(2n ** 60n, 0))).toThrow(/limit/);
});
