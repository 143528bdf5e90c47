import { describe, expect, test } from 'vitest';
import { point } from '../../../domain/cells/geometry.ts';
import { cycleBetween } from '../../../domain/fate/cycle.ts';
import {
  advance,
  fateOf,
  identify,
  population,
  readPattern,
  withRule,
  writePattern,
} from '../../../domain/index.ts';
import { behaviourOf, plainRuleOf, symmetriesOf } from '../../../domain/rules/rule.ts';
import { FAMILIES, planeOf, reoriented } from '../../support/families.ts';
import { randomWords } from '../../support/random.ts';
import { BLOCK, GLIDER, scene } from './patterns.ts';

const opened = (code, rule) => readPattern(code, { rule }).value.world;
/** What small soups leave, where that repeats as a whole. They lie anywhere, and stop at odd generations too. */
function objectsUnder(rule) {
  const next = randomWords(7);
  const states = behaviourOf(rule).hasDyingStates || plainRuleOf(rule) !== rule ? 1 : rule.states - 1;
  const objects = new Map();
  for (let tried = 0; tried < 400 && objects.size < 12; tried++) {
    const [left, top, side] = [(next() % 9) - 4, (next() % 9) - 4, 2 + (next() % 7)];
    const cells = Array.from({ length: side * side }, () => ({
      ...point(left + (next() % side), top + (next() % side)),
      state: 1 + (next() % states),
    }));
    const world = advance(planeOf(rule, cells), 30 + (next() % 4));
    if (population(world) === 0n || population(world) > 80n) continue;
    const plain = withRule(world, plainRuleOf(rule));
    if (![12, 20, 32].some((later) => cycleBetween(plain, advance(plain, later)))) continue;
    const identity = identify(world);
    objects.set(identity.apgcode, { world, plain, identity });
  }
  return [...objects.values()];
}

/** Whether one is the other at some later generation, moved and in an orientation that the rule treats alike. */
const isSameObject = (original, other, period) =>
  symmetriesOf(original.rule).some((orientation) =>
    Array.from({ length: period }, (_, phase) => advance(reoriented(original, orientation), phase)).some(
      (image) => cycleBetween({ ...other, generation: 0n }, image),
    ),
  );

describe.each(FAMILIES)('under %s', (_, rule) => {
  const objects = objectsUnder(rule);

  test('a code opens as the object that it was printed for', () => {
    expect(objects.length).toBeGreaterThan(1);
    for (const { world, plain, identity } of objects) {
      const { apgcode, kind, period, mod, heat } = identity;
      const again = opened(apgcode, rule);
      expect(isSameObject(plain, withRule(again, plain.rule), period), apgcode).toBe(true);
      expect(identify(again)).toMatchObject({ apgcode, kind, period, mod, heat });
      expect(writePattern(world, 'apgcode').value.text).toBe(`${apgcode}\n`);
      for (const row of fateOf(world).census?.rows ?? [])
        expect(identify(opened(row.apgcode, rule))).toMatchObject({
          apgcode: row.apgcode,
          period: row.period,
        });
    }
  });

  test('an object has one code and one census, in every phase and symmetric image', () => {
    const censusOf = (world) =>
      fateOf(world).census?.rows.map(({ apgcode, name, count }) => [apgcode, name, count]);
    for (const { world, identity } of objects.slice(0, 6)) {
      for (const [phase, orientation] of symmetriesOf(rule).entries()) {
        const image = advance(reoriented(world, orientation), phase);
        expect(identify(image).apgcode).toBe(identity.apgcode);
        expect(censusOf(image)).toEqual(censusOf(world));
      }
    }
  });
});

// Each code is the one that lifelib gives.
test.each([
  ['/2/3', 'AB2.AB$AB.AB$.AB.A4.B$2.AB4.A.B$4.AB2.B!', 'xq4_3482h8a_03482lx8'],
  [
    '23/3/11',
    '4.B$2.2AEC$.2A3ED$ABCHJHE$.2AB.2HF$2.AJ2.G$7.J!',
    'xp32_ss2gzw11_wsfm76cg_x86668_wke2024_ws6i1_x1',
  ],
  ['B01237/S1346', '2o$2o$2o!', 'xp2_77'],
])('under %s, %s is %s', (rule, cells, code) => expect(identify(scene(rule, cells)).apgcode).toBe(code));

test('a layered code takes its rule from a Catagolue address', () => {
  const { world } = readPattern('https://catagolue.hatsya.com/object/xq1_3_03/g3b2s').value;
  expect(identify(world)).toMatchObject({ apgcode: 'xq1_03_3', dx: -1 });
});

test.each([
  ['xq1_03_3', 'B3/S23 lacks'],
  ['xp6_136_11111/g3b34s12', '12/34/3 lacks'],
  ['xq1_03_/g3b2s', 'cut off'],
  ['xq1_03_0/g3b2s', 'cut off'],
  [`xp2_1${'_1'.repeat(40)}/g3b2s`, 'lacks'],
])('%s is refused with “%s”', (text, cause) => expect(readPattern(text).error.message).toContain(cause));

test.each([
  ['reaches round a tube', scene('B/S2:T4,0', ['4o!', -2, 0])],
  ['needs a wall of History', scene('LifeHistory', '2A$A$2.F!')],
])('an object that %s has no code', (_, world) => {
  const { period, apgcode } = identify(world);
  expect([period, apgcode]).toEqual([expect.any(Number), undefined]);
});

test.each([
  ['on a tube', scene('B3/S23:T12,0', GLIDER), 'xq4_153'],
  ['beside a wall that it never meets', scene('LifeHistory', BLOCK, ['F!', 9, 9]), 'xs4_33'],
])('an object %s has its own code', (_, world, code) => expect(identify(world).apgcode).toBe(code));

test('a code is read under the rule that is given for codes, unless it names another', () => {
  const ruleOfCodes = scene('/2/3', '!').rule;
  const ruleOf = (text) => readPattern(text, { ruleOfCodes }).value.world.rule.notation;
  expect(['xq1_03_3', 'xq4_153/b3s23', '3o!'].map(ruleOf)).toEqual(['/2/3', 'B3/S23', 'B3/S23']);
});

test.each([0, 1])('two oscillators that nearly touch are two from phase %i too', (phase) => {
  const { census } = fateOf(advance(scene('B2o/S2m34H', 'bo$obo$obo$bo!'), phase));
  expect(census.rows).toMatchObject([{ apgcode: 'xp2_16', count: 2 }]);
});
