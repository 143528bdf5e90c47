import { describe, expect, test } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { COMMON_NAMES } from '../../../domain/fate/census/names.ts';
import {
  fateOf,
  identify,
  mergeHauls,
  parseRule,
  readHaul,
  readPattern,
  searchSoups,
  writeHaul,
} from '../../../domain/index.ts';
import { namesByCode } from '../../../domain/patterns/codes.ts';
import { COLLECTED, LISTINGS } from '../../../domain/patterns/collection.ts';
import { fetchEntry } from '../../../domain/patterns/fetching.ts';
import { miniatureOf, worldOfEntry } from '../../../domain/patterns/opening.ts';
import { SHELVES } from '../../../domain/patterns/shelves.ts';
import { withCells } from '../../../domain/patterns/whole.ts';
import { population } from '../../../domain/world/world.ts';
import PUBLISHED_IDS from './fixtures/collected-ids.json' with { type: 'json' };

const collected = COLLECTED.map(withCells);

test('the library has over 2,000 patterns, and twenty or more on every shelf', () => {
  expect(LISTINGS.length).toBeGreaterThan(2000);
  for (const shelf of Object.keys(SHELVES))
    expect(LISTINGS.filter((listing) => listing.shelf === shelf).length, shelf).toBeGreaterThanOrEqual(20);
  expect(COLLECTED.filter(({ shelf }) => !SHELVES[shelf])).toEqual([]);
});

test('every id can stand in a link and a prop, and none is itself a pattern', () => {
  const faulty = COLLECTED.filter(({ id }) => !/^[a-z\d][a-z\d-]{0,60}$/.test(id) || readPattern(id).ok);
  expect(faulty).toEqual([]);
});

test('it keeps every id that a link may hold', () => {
  const ids = new Set(LISTINGS.map(({ id }) => id));
  expect(PUBLISHED_IDS.filter((id) => !ids.has(id))).toEqual([]);
});

test('an entry is fetched by its id, name or alias', async () => {
  for (const name of ['p43-glider-loop', 'P43 glider loop', 'p43 Snark loop'])
    expect(await fetchEntry(name)).toEqual(collected.find(({ id }) => id === 'p43-glider-loop'));
  expect((await fetchEntry('glider')).about).toBeDefined();
  expect(await fetchEntry('constructor')).toBeUndefined();
});

test('every ship has room on its torus', () => {
  const harmed = collected
    .filter(({ claim }) => claim.kind === 'travels')
    .filter((entry) => {
      const world = miniatureOf(entry);
      return population(advance(world, 2 * entry.claim.period)) !== population(world);
    });
  expect(harmed.map(({ id }) => id)).toEqual([]);
});

describe('names', () => {
  const under = (rule, code) => readPattern(code, { rule: parseRule(rule).value }).value.world;

  test('the table agrees with the census about the common objects', () => {
    for (const [code, { template }] of Object.entries(COMMON_NAMES))
      expect(namesByCode('B3/S23')[code]).toBe(template);
  });

  test('an identity and a census have them', async () => {
    const cribbage = worldOfEntry(await fetchEntry('cribbage'));
    expect(identify(advance(cribbage, 7)).name).toBe('cribbage');
    expect(fateOf(worldOfEntry(await fetchEntry('loop'))).census.rows).toMatchObject([{ name: 'loop' }]);
  });

  test('a small sheet of objects has its name, and a census of them', async () => {
    const { name, census } = identify(worldOfEntry(await fetchEntry('beacon-on-long-hook-isomers')));
    expect([name, census.rows.length]).toEqual(['beacon on long hook isomers', 4]);
  });

  test('a haul has them, and so has one that was saved without them', () => {
    const haul = searchSoups({ seed: 'names', soups: 300, symmetry: 'D2_+1' });
    const rare = haul.census.filter(({ apgcode, name }) => name && !COMMON_NAMES[apgcode]);
    expect(rare.length).toBeGreaterThan(0);
    const census = haul.census.map((row) => (rare.includes(row) ? { ...row, name: null } : row));
    const earlier = readHaul(JSON.stringify({ ...JSON.parse(writeHaul(haul)), census })).value;
    expect(earlier).toEqual(haul);
    expect(mergeHauls([earlier, searchSoups({ seed: 'more', soups: 10, symmetry: 'D2_+1' })]).soups).toBe(
      310,
    );
  });

  test.each([
    ['B38/S23', 'xp5_3pmwmp3zx11', 'fumarole'],
    ['LifeHistory', 'xp5_3pmwmp3zx11', 'fumarole'],
    ['B3/S23H', 'xs10_69ar', undefined],
    ['B3/S234', 'xp2_rhewehr', undefined],
  ])('under %s, %s is called %s', (rule, code, name) => expect(identify(under(rule, code)).name).toBe(name));
});
