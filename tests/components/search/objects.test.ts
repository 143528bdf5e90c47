import { expect, test } from 'vitest';
import { frequencyOf, titleOf } from '../../../components/search/objects.tsx';
import { directionTo } from '../../../components/search/soup-direction.ts';
import { advance, liveCells } from '../../../domain/index.ts';
import { LIFE } from '../../../domain/rules/notation.ts';
import { searchRange } from '../../../domain/search/search.ts';
import { sightingIn } from '../../../domain/search/ending.ts';
import { soupWorld } from '../../../domain/search/soup.ts';
import { render } from '../../../domain/text/index.ts';

test.each([
  [6612, 990, 1000, '6.6 per soup'],
  [860, 600, 1000, '0.86 per soup'],
  [54, 54, 1000, '1 in 19 soups'],
  [8, 1, 39_827, '1 in 40,000 soups'],
  [8, undefined, 39_827, '200 per million soups'],
])('%i objects from %s of %i soups are %s', (count, leavingIt, soups, text) => {
  expect(render(frequencyOf({ count, soups: leavingIt }, soups))).toBe(text);
});

test('an estimate is given as one', () => {
  expect(render(frequencyOf({ count: 860, estimated: true }, 1000))).toBe('About 0.86 per soup');
});

test.each([
  ['xs14_69bqic', 'Still life of 14 cells'],
  ['ov_s420', 'Still life of 420 cells'],
  ['xp8_6f7_213114115', 'Oscillator, period 8'],
  ['xq7_3nw17862z6952', 'Spaceship, period 7'],
])('without a name, %s is called “%s”', (apgcode, title) => {
  expect(render(titleOf({ apgcode, name: null }))).toBe(title);
});

test.each([
  ['xs6_696', 6],
  ['xq4_153', 5],
])('when a sample of %s stops, its labelled box holds the object’s %i cells', (code, cells) => {
  const { census } = searchRange(LIFE, 'C1', { seed: 'page', from: 0, soups: 10 });
  const soup = soupWorld(LIFE, 'C1', census.find(({ apgcode }) => apgcode === code).samples[0]);
  const { marks, loop } = directionTo(sightingIn(soup, code), soup, 'Here');
  const box = marks.find(({ text }) => text === 'Here');
  const inside = [...liveCells(advance(soup, loop.stop))].filter(
    ({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
  );
  expect(inside).toHaveLength(cells);
});
