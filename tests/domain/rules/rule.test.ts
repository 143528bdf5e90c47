import { describe, expect, test } from 'vitest';
import { parseRule, ruleFromFunction } from '../../../domain/api/rules.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { nextState } from '../../../domain/rules/rule.ts';
import { RULE_ALIASES } from '../../../domain/rules/aliases.ts';
import { NAMED_RULES } from '../../../domain/rules/named.ts';
import { ruleAndTopologyOf } from '../../../domain/world/topology.ts';

const alive = (positions) => Array.from({ length: 8 }, (_, i) => Number(positions.includes(i)));
const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const countsThatLive = (rule, state) =>
  counts.filter((count) => nextState(rule, state, alive(counts.slice(0, count))) === 1);

describe('what a cell becomes', () => {
  test.each([
    ['Life', [3], [2, 3]],
    ['Modified Life', [2], [3, 4, 5]],
    ['B08/S', [0, 8], []],
  ])('%s', (name, born, survives) => {
    expect(countsThatLive(ruleOf(name), 0)).toEqual(born);
    expect(countsThatLive(ruleOf(name), 1)).toEqual(survives);
  });

  test('under Generations, a failing cell fades, cannot be reborn and is no neighbour', () => {
    const starWars = ruleOf('345/2/4');
    expect([0, 1, 2, 3].map((state) => nextState(starWars, state, alive([0, 1])))).toEqual([1, 2, 3, 0]);
    expect(nextState(starWars, 0, [1, 2, 3, 0, 0, 0, 0, 0])).toBe(0);
  });

  test.each([
    ['B1/SV', [0, 2, 4, 6]],
    ['B1/SH', [0, 2, 3, 4, 6, 7]],
    ['B1c/S', [1, 3, 5, 7]],
  ])('%s hears only some neighbours', (notation, heard) => {
    expect(counts.slice(0, 8).filter((i) => nextState(ruleOf(notation), 0, alive([i])))).toEqual(heard);
  });

  test('a Hensel letter covers rotations and reflections, and the complement above four', () => {
    expect(nextState(ruleOf('B2k/S'), 0, alive([2, 7]))).toBe(1);
    expect(nextState(ruleOf('B2-k/S'), 0, alive([2, 7]))).toBe(0);
    expect(nextState(ruleOf('B6k/S'), 0, alive([0, 1, 3, 4, 5, 6]))).toBe(1);
  });
});

describe('rule strings', () => {
  test.each([
    ...['B3/S23', 'b3s23', 'S23/B3', '23/3', 'B3 / S32', 'B3_S23', 'life', "Conway's Life", '23/3/2'].map(
      (text) => [text, 'B3/S23'],
    ),
    ...['345/2/4', 'B2/S345/4', 'B2/S345/C4', 'g4b2s345', 'star wars'].map((text) => [text, '345/2/4']),
    ['B2/S', 'B2/S'],
    ['/2', 'B2/S'],
    ['b2ceikn/s12', 'B2-a/S12'],
    ['B2cekain/S', 'B2/S'],
    ['b13/s012v', 'B13/S012V'],
    ['34/2H', 'B2/S34H'],
    ['12/2/256h', '12/2/256H'],
  ])('%s is %s', (text, notation) => expect(ruleOf(text).notation).toBe(notation));

  // Each right-hand side is what Golly 5 makes of the left.
  test.each([
    ...['S23/3', '23/B3', '3/S23', '23B3', '3S23', 'B3/23', 'B3-S23', 'B3/S2-3'].map((text) => [
      text,
      'B3/S23',
    ]),
    ...['S23', 'S23/', '/S23'].map((text) => [text, 'B/S23']),
    ...['B3/23/4', '23/B3/4', 'S23/3/4', '3/S23/4'].map((text) => [text, '23/3/4']),
    ['B3/2a34', 'B3/S2a34'],
    ['B2-3/S', 'B23/S'],
    ['B2-aceikn3/S', 'B3/S'],
    ['/B3', 'B3/S'],
    ['B3H', 'B3/SH'],
    ['B3//4', '/3/4'],
    ['B2a2c/S', 'B2ac/S'],
    ['B22a/S', 'B2a/S'],
    ['B2-a2-c/S', 'B2-ac/S'],
  ])('%s is %s, as in Golly', (text, notation) => expect(ruleOf(text).notation).toBe(notation));

  test.each([
    ['LeapLife', 'B2n3/S23-q'],
    ['pedestrian life', 'B38/S23'],
    ['34 Life', 'B34/S34'],
    ['JustFriends', 'B2-a/S12'],
    ['Bloomerang', '234/34678/24'],
  ])('%s is a name for %s, though not in the menu', (name, notation) => {
    expect(ruleOf(name).notation).toBe(notation);
    expect(NAMED_RULES.map((rule) => rule.notation)).not.toContain(notation);
  });

  test.each([
    ['MAPAAD//w', [0]],
    ['mapAP8A/w==', [6]],
    ['MAPVVVVVQ', [4]],
    ['MAPVVVVVVVVVVVVVVVVVVVVVQ', [0]],
    ['MAPAAAAAAAAAAD//////////w', [4]],
  ])('the short MAP rule %s copies one neighbour', (notation, heard) => {
    expect(counts.slice(0, 8).filter((i) => nextState(ruleOf(notation), 0, alive([i])))).toEqual(heard);
  });

  test('every alias gives its own rule, in canonical form', () => {
    expect(Object.keys(RULE_ALIASES).map((name) => ruleOf(name).notation)).toEqual(
      Object.values(RULE_ALIASES),
    );
  });

  test('the menu is written in canonical form', () => {
    expect(NAMED_RULES.map(({ name }) => ruleOf(name).notation)).toEqual(
      NAMED_RULES.map(({ notation }) => notation),
    );
  });

  test.each([
    ['', /empty/],
    ['B39/S23', /B39\/S23.*9 neighbours/],
    ['B5/S2V', /only 4/],
    ['B2z/S', /“2z”/],
    ['23', /not a rule/],
    ['B3/B3', /not a rule/],
    ['constructor', /not a rule/],
    ['23/3/257', /2 to 256 states/],
    ['23/03/4', /B0/],
    ['W111', /Wolfram.*even/],
    ['Codd', /supply the rule file Codd.rule/],
    ['banana', /“banana” is not a rule/],
  ])('“%s” is refused', (text, cause) => expect(parseRule(text).error.message).toMatch(cause));

  test.each([
    ['T40,30', { kind: 'torus', width: 40, height: 30 }],
    ['p10', { kind: 'walls', width: 10, height: 10 }],
    ['T0,0', { kind: 'plane' }],
    ['', { kind: 'plane' }],
    ['T', { kind: 'plane' }],
    ['T10,', { kind: 'torus', width: 10, height: 10 }],
  ])('the suffix :%s', (suffix, topology) =>
    expect(ruleAndTopologyOf(`B3/S23:${suffix}`).topology).toEqual(topology),
  );

  test.each([
    ['T16385,8', /width 16385.*limit is 16,384/],
    ['P8,-1', /height must be at least 1/],
    ['Q', /not a bounded grid/],
  ])('the suffix :%s is refused', (suffix, cause) =>
    expect(() => ruleAndTopologyOf(`B3/S23:${suffix}`)).toThrow(cause),
  );
});

describe('a rule from a function', () => {
  test('gets the usual string when it has one', () => {
    const rule = ruleFromFunction((state, neighbours) => {
      const count = neighbours.filter(Boolean).length;
      return Number(count === 3 || (state === 1 && count === 2));
    });
    expect(rule).toEqual(LIFE);
  });

  test('is written as MAP when it depends on direction, and reads back', () => {
    const rule = ruleFromFunction((_, [north]) => north);
    expect(rule.notation).toMatch(/^MAP.{86}$/);
    expect(ruleOf(rule.notation)).toEqual(rule);
  });

  test('must answer 0 or 1', () => expect(() => ruleFromFunction(() => 2)).toThrow(/returned 2 for state 0/));
});
