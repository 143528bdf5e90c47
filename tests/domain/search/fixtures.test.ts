import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  identify,
  mergeHauls,
  parseRule,
  readHaul,
  readPattern,
  searchSoups,
  soupOf,
  fateOf,
  writeHaul,
} from '../../../domain/index.ts';
import { fromReleasedNotation } from '../../../domain/rules/block/notation.ts';

const textOf = (name) => readFileSync(new URL(`fixtures/haul-${name}.json`, import.meta.url), 'utf8');
const objectsIn = ({ census }) => census.reduce((sum, { count }) => sum + count, 0);

describe.each([
  ['v1', ''],
  ['c2-v1', ''],
  ['generations-v1', ''],
  ['hexagons-v1', 'mirror:'],
  ['hexagons-c4-v1', 'mirror:'],
  ['hexagons-generations-v1', 'mirror:'],
  ['map-v1', 'mirror:'],
  ['hexagonal-map-v1', 'mirror:'],
])('the haul %s', (name, prefix) => {
  const stored = JSON.parse(textOf(name));
  const haul = readHaul(textOf(name)).value;
  const options = { rule: parseRule(haul.rule).value, symmetry: haul.symmetry };

  it('opens whole, and is the same once it has been saved again', () => {
    const { format: _format, version: _version, census: _census, rule, ...rest } = stored;
    expect(options.rule).toEqual(parseRule(fromReleasedNotation(rule)).value);
    expect(JSON.parse(JSON.stringify(haul).replaceAll(`"${prefix}`, '"'))).toMatchObject(rest);
    expect(haul.ranges[0].seed).toBe(prefix + stored.ranges[0].seed);
    // A few pairs on hexagons were counted as one object.
    expect(objectsIn(haul) - objectsIn(stored)).toSatisfy(
      (more) => more >= 0 && more < objectsIn(stored) / 50,
    );
    expect(readHaul(writeHaul(haul)).value).toEqual(haul);
    expect(mergeHauls([stored])).toEqual(haul);
  });

  it('has codes that open as their objects, and samples that leave them', () => {
    const leftBy = new Map();
    for (const { apgcode, samples } of haul.census) {
      expect(identify(readPattern(apgcode, { rule: options.rule }).value.world).apgcode).toBe(apgcode);
      expect(samples).not.toEqual([]);
      for (const id of samples) {
        if (!leftBy.has(id))
          leftBy.set(
            id,
            fateOf(soupOf(id, options)).census.rows.map((row) => row.apgcode),
          );
        expect(leftBy.get(id)).toContain(apgcode);
      }
    }
    const [{ soup, since }] = haul.longestLived;
    expect(fateOf(soupOf(soup, options)).verdict.since).toBe(BigInt(since));
  });

  it.skipIf(name === 'hexagons-c4-v1')('has the census that its soups give today, and can go on', () => {
    const again = mergeHauls(haul.ranges.map((range) => searchSoups({ ...options, ...range })));
    // A row of this one mixed two objects, and only its five samples tell how it divides.
    const slack = name === 'hexagonal-map-v1' ? 1 : 0;
    expect(haul.census).toHaveLength(again.census.length);
    for (const { count, estimated, soups, samples, ...row } of haul.census) {
      const fresh = again.census.find(({ apgcode }) => apgcode === row.apgcode);
      expect(fresh).toMatchObject(row);
      expect(samples).toEqual(slack ? fresh.samples.slice(0, samples.length) : fresh.samples);
      expect(Math.abs(count - fresh.count)).toBeLessThanOrEqual(estimated ? slack : 0);
      expect([undefined, fresh.soups]).toContain(soups);
    }
    const more = searchSoups({ ...options, seed: haul.ranges[0].seed, from: 5000, soups: 10 });
    expect(mergeHauls([haul, more]).soups).toBe(haul.soups + 10);
  });
});

it('a count that is only an estimate says so, in a file and after a merge', () => {
  const estimatesIn = ({ census }) =>
    census
      .filter((row) => row.estimated)
      .map((row) => row.apgcode)
      .sort();
  const haul = readHaul(textOf('hexagonal-map-v1')).value;
  const more = searchSoups({ rule: parseRule(haul.rule).value, seed: 'more', soups: 200 });
  expect(estimatesIn(haul)).not.toEqual([]);
  expect(estimatesIn(readHaul(writeHaul(mergeHauls([more, haul]))).value)).toEqual(estimatesIn(haul));
  for (const exact of ['v1', 'generations-v1', 'map-v1'])
    expect(estimatesIn(readHaul(textOf(exact)).value)).toEqual([]);
});

it('a stored seed that begins with `mirror:` still names its soups', () => {
  const haul = readHaul(textOf('v1').replace(/"seed":"/g, '"seed":"mirror:')).value;
  expect(haul.ranges[0].seed).toMatch(/^mirror:mirror:/);
});

it('a stored code that is no object is kept as it is', () => {
  const stored = JSON.parse(textOf('hexagons-v1'));
  const census = ['ov_p5', 'xp7_1', 'xp99999999_3'].map((apgcode) => ({ ...stored.census[0], apgcode }));
  const haul = readHaul(JSON.stringify({ ...stored, census })).value;
  expect(haul.census.map(({ apgcode, count }) => [apgcode, count])).toEqual(
    census.map(({ apgcode, count }) => [apgcode, count]),
  );
});

it('the public functions name a wrong argument', () => {
  expect(() => searchSoups({ soups: 1 })).toThrow(/seed must be of type string/);
  expect(() => searchSoups({ seed: 'a', soups: -1 })).toThrow(/-1 is out of range/);
  expect(() => soupOf('a', { symmetry: 'C3' })).toThrow(/“C3”/);
  expect(() => mergeHauls([{ rule: 'B3/S23' }])).toThrow(/“symmetry”/);
  expect(readHaul(5).ok).toBe(false);
});
