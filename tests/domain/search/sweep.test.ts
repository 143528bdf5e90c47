import { describe, expect, test } from 'vitest';
import { fateOf, parseRule, randomWorld, sweep } from '../../../domain/index.ts';
import { rulesBetween } from '../../../domain/rules/block/between.ts';
import { densitySoupWorld, PortraitSweep } from '../../../domain/search/portrait.ts';
import { csvLineOf, fieldsOfCsvLine } from '../../../domain/search/sweep/csv.ts';
import { endingOf } from '../../../domain/search/sweep/row.ts';

const ruleOf = (text) => parseRule(text).value;
const range = (min, max) => ({ min: ruleOf(min), max: ruleOf(max) });
const numberOrNull = (value) => (value === undefined ? null : Number(value));

function figuresByFate({ rule, width, height, edges, density, seed }) {
  const world = randomWorld(ruleOf(rule), { kind: edges, width, height }, { seed, density, width, height });
  const { verdict, census } = fateOf(world, { onPlane: false });
  const ships = census?.rows.filter(({ kind }) => kind === 'spaceship') ?? [];
  return {
    kind: verdict.kind,
    since: numberOrNull(verdict.since),
    period: numberOrNull(verdict.period),
    population: verdict.kind === 'extinct' ? 0 : numberOrNull(verdict.population),
    ships: verdict.kind === 'stable' ? ships.reduce((sum, { count }) => sum + count, 0) : null,
    apgcodes: ships
      .map(({ apgcode }) => apgcode)
      .sort((a, b) => (a < b ? -1 : 1))
      .join(' '),
  };
}

test.each([
  ['B3/S23', 'torus', 14, 12, 60],
  ['B3/S23', 'walls', 20, 9, 10],
  ['B3/S23', 'plane', 5, 4, 120],
  ['B3/S23', 'plane', 32, 19, 8],
  ['B3/S23', 'plane', 40, 3, 4],
  ['B368/S245', 'plane', 16, 16, 20],
  ['B2/S34H', 'plane', 8, 8, 10],
  ['B2/S/3', 'plane', 2, 2, 20],
  ['B2/S/3', 'torus', 12, 12, 20],
  ['B2/S', 'plane', 8, 8, 1],
  ['B3/S012345678', 'plane', 16, 16, 1],
])('under %s, the rows of a %s of %i×%i are their fates', (rule, edges, width, height, seeds) => {
  const rows = [...sweep({ rule: ruleOf(rule), edges, width, height, seeds })];
  const followed = rows.filter((row) => endingOf(row) !== 'exploded');
  expect(followed.length).toBeGreaterThan(seeds / 2);
  for (const row of followed) expect(row).toMatchObject(figuresByFate(row));
});

test('every combination is run once, with the seed changing fastest', () => {
  const rule = [ruleOf('B3/S23'), range('B3/S2', 'B3/S23')];
  const rows = sweep({ rule, width: [4, 5, 4], density: [0, 1], from: 7, seeds: 2 });
  const runs = Array.from(rows, (row) => `${row.rule} ${row.width}×${row.height} ${row.density} ${row.seed}`);
  expect(runs.slice(0, 5)).toEqual([
    'B3/S23 4×4 0 7',
    'B3/S23 4×4 0 8',
    'B3/S23 4×4 1 7',
    'B3/S23 4×4 1 8',
    'B3/S23 5×5 0 7',
  ]);
  expect([runs.length, new Set(runs).size]).toEqual([16, 16]);
});

test('chaos is given up, and its row says how far it was followed', () => {
  const [board] = sweep({ rule: ruleOf('B2/S'), width: 20, seeds: 1 });
  expect(board).toMatchObject({ kind: 'unknown', since: null });
  expect(board.searched).toBeGreaterThan(100_000);
  expect(board.searched).toBeLessThan(130_000);
  const [plane] = sweep({ rule: ruleOf('B37/S23'), edges: 'plane', width: 16, from: 1, seeds: 1 });
  expect(plane.kind).toBe('unknown');
  expect(plane.population).toBeGreaterThan(2 ** 14);
});

test.each([
  [/density/, { density: [0.5, 2] }],
  [/width/, { width: [8, 0] }],
  [/width/, { width: '8' }],
  [/seed/, { from: 2 ** 32 - 1, seeds: 2 }],
  [/seeds/, { seeds: undefined }],
  [/edges/, { edges: 'sphere' }],
  [/effort/, { effort: 0 }],
  [/parseRule/, { rule: 'B3/S23' }],
])('a bad plan is refused before any run, with %s', (message, change) => {
  expect(() => sweep({ width: 8, seeds: 1, ...change })).toThrow(message);
});

describe('a range of rules', () => {
  const listed = (min, max) => {
    const { count, at } = rulesBetween(range(min, max));
    return Array.from({ length: count }, (_, index) => at(index).notation);
  };

  test('goes by counts, in any neighbourhood and with any number of states', () => {
    expect(listed('B3/S23', 'B36/S238')).toEqual(['B3/S23', 'B36/S23', 'B3/S238', 'B36/S238']);
    expect(listed('B2/S3H', 'B2/S34H')).toEqual(['B2/S3H', 'B2/S34H']);
    expect(listed('B2/S/3', 'B2/S1/3')).toEqual(['B2/S/3', 'B2/S1/3'].map((text) => ruleOf(text).notation));
    expect(rulesBetween(range('B/S', 'B012345678/S012345678')).count).toBe(2 ** 18);
  });

  test('goes by letters if either end has them', () => {
    expect(listed('B3/S2-ci3', 'B3/S23')).toEqual(['B3/S2-ci3', 'B3/S2-i3', 'B3/S2-c3', 'B3/S23']);
  });

  test.each([
    ['B36/S23', 'B3/S23', /must have every birth/],
    ['B3/S23', 'B3/S23/3', /no range/],
    ['B2/S', 'WireWorld', /no range/],
    ['B3a/S', 'B345/S23', /2\^4\d rules/],
  ])('from %s to %s is refused', (min, max, message) => {
    expect(() => rulesBetween(range(min, max))).toThrow(message);
  });
});

test('a row comes back from CSV, even if its rule has commas', () => {
  const [row] = sweep({ rule: ruleOf('R2,C0,S3-7,B4-5'), width: 8, seeds: 1, effort: 0.001 });
  expect(fieldsOfCsvLine(csvLineOf(row))).toEqual(row);
});

describe('a portrait', () => {
  function portraitOf(text, seeds) {
    const making = new PortraitSweep(ruleOf(text));
    for (let seed = 0; seed < seeds; seed++) Array.from(making.addSeed(seed));
    return { ...making.portrait, rows: making.rows };
  }

  test('counts its rows by density, and its samples leave their objects', () => {
    const { samples, census, rows } = portraitOf('B3/S23', 10);
    expect(rows).toHaveLength(90);
    expect(samples[0].extinct).toBe(
      rows.filter((row) => row.density === 0.1 && row.kind === 'extinct').length,
    );
    expect(samples[0].extinct).toBeGreaterThan(0);
    expect(samples[3]).toMatchObject({ density: 0.4, soups: 10, growing: 0 });
    const { apgcode, samples: ids } = census.at(-1);
    const left = fateOf(densitySoupWorld(ruleOf('B3/S23'), ids[0])).census.rows;
    expect(left.map((row) => row.apgcode)).toContain(apgcode);
  });

  test('counts a soup that explodes as growing', () => {
    expect(portraitOf('B2/S/3', 1).samples[2]).toMatchObject({ soups: 1, growing: 1 });
  });
});
