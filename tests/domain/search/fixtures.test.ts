import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  mergeHauls,
  parseRule,
  readHaul,
  searchSoups,
  soupOf,
  fateOf,
  writeHaul,
} from '../../../domain/index.ts';

const FIXTURES = ['haul-v1.json', 'haul-generations-v1.json'];
const textOf = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const counts = ({ census }) => census.map(({ apgcode, count, samples }) => [apgcode, count, samples]);

it.each(FIXTURES)('%s opens whole', (name) => {
  expect(JSON.parse(writeHaul(readHaul(textOf(name)).value))).toEqual(JSON.parse(textOf(name)));
});

it.each(FIXTURES)(
  'the soups of %s still give its census, so that it can be merged with new searches',
  (name) => {
    const haul = readHaul(textOf(name)).value;
    const options = { rule: parseRule(haul.rule).value, symmetry: haul.symmetry };
    const again = mergeHauls(haul.ranges.map((range) => searchSoups({ ...options, ...range })));
    expect(counts(again)).toEqual(counts(haul));
    const [{ soup, since }] = haul.longestLived;
    expect(fateOf(soupOf(soup, options)).verdict.since).toBe(BigInt(since));
  },
);

it('the public functions name a wrong argument', () => {
  expect(() => searchSoups({ soups: 1 })).toThrow(/seed must be of type string/);
  expect(() => searchSoups({ seed: 'a', soups: -1 })).toThrow(/-1 is out of range/);
  expect(() => soupOf('a', { symmetry: 'C3' })).toThrow(/“C3”/);
  expect(() => mergeHauls([{ rule: 'B3/S23' }])).toThrow(/“symmetry”/);
  expect(readHaul(5).ok).toBe(false);
});
