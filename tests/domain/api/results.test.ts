import { expect, test } from 'vitest';
import { describe, fateOf, identify, readPattern, toJSON, withTopology } from '../../../domain/index.ts';

const worldOf = (text) => readPattern(text).value.world;
const pentomino = worldOf('b2o$2o$bo!');
const glider = worldOf('bo$2bo$3o!');

test('names are text, whether common or from the library', () => {
  expect(fateOf(pentomino).census.rows[0].name).toBe('block');
  expect(identify(glider).name).toBe('glider');
  expect(identify(worldOf('xs15_354cgc453')).name).toBe('moose antlers');
});

test('a fate and an identity survive JSON', () => {
  const fate = toJSON(fateOf(pentomino));
  expect(JSON.parse(JSON.stringify(fate))).toStrictEqual(fate);
  expect(fate).toMatchObject({ kind: 'stable', since: '1103', population: '116', escaping: 6 });
  expect(fate.census[0]).toMatchObject({ apgcode: 'xs4_33', name: 'block', count: 8 });
  expect(toJSON(identify(glider))).toMatchObject({ name: 'glider', width: '3', volatility: null });
  expect(toJSON(identify(pentomino))).toMatchObject({ kind: 'not periodic', verdict: { since: '1103' } });
});

test('a fate is put into words, with its end on the plane', () => {
  expect(describe(fateOf(pentomino))).toMatch(/^Will settle at generation 1,103\. 116 cells, with 6 ships/);
  const walled = withTopology(glider, { kind: 'walls', width: 9, height: 9 });
  expect(describe(fateOf(walled))).toMatch(/still life.*\. On an open plane this travels for ever.*\.$/);
});

test.each([toJSON, describe])('%o refuses a world', (convert) => {
  expect(() => convert(glider)).toThrow(/must be of type Fate/);
});
