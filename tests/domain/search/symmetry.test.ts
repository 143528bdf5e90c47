import { expect, it } from 'vitest';
import {
  advance,
  crop,
  fateOf,
  identify,
  mergeHauls,
  parseRule,
  searchSoups,
  soupOf,
} from '../../../domain/index.ts';
import { sightingIn } from '../../../domain/search/ending.ts';

const ruleOf = (text) => parseRule(text).value;
const PULSAR = 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401';

it('finds on hexagons what apgsearch does', () => {
  const { census } = searchSoups({ rule: ruleOf('B2/S34H'), seed: 'benchseed', soups: 5000 });
  const counts = Object.fromEntries(census.map(({ apgcode, count }) => [apgcode, count]));
  // apgsearch 5.43's counts for the same soups. It splits a few close pairs otherwise.
  const published = { xp2_3: 17466, xp2_142: 2136, xp4_29: 1937, xp2_13: 745, xp3_356: 331, xp12_387: 53 };
  for (const [apgcode, count] of Object.entries(published))
    expect(Math.abs(counts[apgcode] / count - 1)).toBeLessThan(0.05);
});

it.each([
  ['B2/S34H', 'C4_1', 'C1, C2_1, C2_2, C2_4, D2_x, D4_x1, D4_x4.'],
  ['B2/S34H', 'D2_+1', 'C1, C2_1'],
  ['W90', 'D2_+2', 'from C1.'],
])('under %s, refuses %s and names the others', (notation, symmetry, others) => {
  const options = { rule: ruleOf(notation), symmetry };
  expect(() => searchSoups({ ...options, seed: 'a', soups: 1 })).toThrow(others);
  expect(() => soupOf('a0', options)).toThrow(`lacks the symmetry ${symmetry}`);
});

it('counts the soups that leave an object apart from its copies', () => {
  const options = { symmetry: 'D8_1', seed: 'sets_' };
  const haul = mergeHauls([
    searchSoups({ ...options, soups: 25 }),
    searchSoups({ ...options, from: 25, soups: 15 }),
  ]);
  const left = Array.from(
    { length: 40 },
    (_, i) => fateOf(soupOf(`sets_${i}`, options)).census?.rows ?? [],
  ).flat();
  for (const { apgcode, soups } of haul.census)
    expect(soups).toBe(left.filter((row) => row.apgcode === apgcode).length);
});

it('shows a sample at the generation when its object is there', () => {
  const soup = soupOf('qa_981');
  const { verdict, census } = fateOf(soup);
  expect([verdict.since, verdict.objectsSince, census.generation]).toEqual([980n, 981n, 981n]);
  const { generation, places } = sightingIn(soup, PULSAR);
  expect(identify(crop(advance(soup, generation), places[0])).apgcode).toBe(PULSAR);
});
