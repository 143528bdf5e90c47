import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRule } from '../../../../domain/api/rules.ts';
import { decodeLink, encodeLink } from '../../../../domain/formats/link.ts';
import { readPattern } from '../../../../domain/formats/read.ts';
import { writePattern } from '../../../../domain/formats/write.ts';
import { treeOfMarked } from '../../../../domain/rules/marked/diagram.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { nextState } from '../../../../domain/rules/rule.ts';
import { withRule } from '../../../../domain/world/edit.ts';
import { boundingBox, cellAt, liveCells, population, sameCells } from '../../../../domain/world/world.ts';

const read = (rule, body, options) => readPattern(`x = 0, y = 0, rule = ${rule}\n${body}!`, options).value;
const row = (world, length) => Array.from({ length }, (_, x) => cellAt(world, x, 0).state);
const next = (rule, state, ...near) =>
  nextState(ruleOf(rule), state, [...near, 0, 0, 0, 0, 0, 0, 0, 0].slice(0, 8));

test.each([
  ['b3s23history', 'LifeHistory', 7],
  ['HighLifeSuper', 'B36/S23Super', 26],
  ['23/3 Investigator', 'LifeInvestigator', 21],
  ['B2/S34HHistory', 'B2/S34HHistory', 7],
])('%s is %s, with %i states', (text, notation, states) => {
  expect(ruleOf(text)).toMatchObject({ notation, states });
});

test('a rule with dying states cannot be marked', () => {
  expect(parseRule('345/2/4History').error.message).toMatch(/needs a rule of two states/);
});

// Each row is what Golly 5 does with that block.
test.each([
  ['LifeHistory', 1, [], 2],
  ['LifeHistory', 5, [1, 3], 5],
  ['LifeHistory', 5, [], 4],
  ['LifeHistory', 4, [1, 3, 5], 3],
  ['LifeHistory', 1, [1, 1, 6], 2],
  ['LifeHistory', 0, [1, 1, 1, 6], 1],
  ['LifeHistory', 6, [1, 1, 1], 6],
  ['B2/S2VHistory', 1, [1, 6, 1], 1],
  ['LifeSuper', 0, [9, 9, 7], 9],
  ['LifeSuper', 0, [9, 9, 3], 1],
  ['LifeSuper', 0, [7, 7, 7], 13],
  ['LifeSuper', 0, [3, 3, 17], 17],
  ['LifeSuper', 0, [15, 15, 17], 13],
  ['LifeSuper', 0, [3, 15, 17], 1],
  ['LifeSuper', 8, [9, 9, 9], 7],
  ['LifeSuper', 8, [9, 9, 9, 6], 0],
  ['LifeSuper', 11, [], 12],
  ['LifeSuper', 16, [14], 14],
  ['LifeSuper', 18, [22], 22],
  ['LifeSuper', 24, [25], 18],
  ['LifeInvestigator', 0, [9], 1],
  ['LifeInvestigator', 1, [1, 1, 3], 0],
  ['LifeInvestigator', 0, [15, 4, 4], 0],
  ['LifeInvestigator', 0, [15, 1, 4], 1],
  ['LifeInvestigator', 0, [17, 17, 17], 1],
  ['LifeInvestigator', 1, [17, 17, 17], 0],
  ['LifeInvestigator', 19, [], 20],
])('under %s, state %i beside %j becomes %i', (rule, state, near, expected) => {
  expect(next(rule, state, ...near)).toBe(expected);
});

test.each([
  'LifeHistory',
  'LifeSuper',
  'B2-a3ik5/S12e3qSuper',
  'B1234/S34HSuper',
  'B13/S02VInvestigator',
  'LifeInvestigator',
])('the diagram of %s agrees with the rule', (notation) => {
  const rule = ruleOf(notation);
  const tree = treeOfMarked(rule);
  const state = fc.oneof(fc.constant(0), fc.nat(rule.states - 1));
  const agrees = (centre, near) => nextState(tree, centre, near) === nextState(rule, centre, near);
  fc.assert(fc.property(state, fc.array(state, { minLength: 8, maxLength: 8 }), agrees), {
    numRuns: 2000,
    seed: 1,
  });
});

describe('a marked pattern', () => {
  const { world } = read('LifeSuper', 'BACDEFGHIJpAR');

  test('counts only its odd states as live', () => {
    expect(population(world)).toBe(6n);
    expect(boundingBox(world)).toMatchObject({ x: 1n, width: 10n });
    expect([...liveCells(world)].map(({ state }) => state)).toEqual([1, 3, 5, 7, 9, 25]);
  });

  test.each(['rle', 'macrocell'])('keeps every state in %s', (format) => {
    const { text, warnings } = writePattern(world, format).value;
    expect(sameCells(readPattern(text).value.world, world)).toBe(true);
    expect(warnings).toEqual([]);
  });

  test('keeps every state in a link', () => {
    expect(
      sameCells(decodeLink(encodeLink({ initial: world, generation: 0n })).value.board.initial, world),
    ).toBe(true);
  });

  test('is flattened by a plain rule, and simplified by History', () => {
    expect(row(withRule(world, ruleOf('Life')), 12)).toEqual([0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
    expect(row(withRule(world, ruleOf('LifeHistory')), 12)).toEqual([2, 1, 3, 4, 5, 6, 3, 4, 1, 2, 1, 0]);
  });

  test('is flattened with notices when it is read under a plain rule', () => {
    const { world: flat, notices } = read('LifeHistory', 'ABCDEF', { rule: ruleOf('Life') });
    expect(row(flat, 6)).toEqual([1, 0, 1, 0, 1, 0]);
    expect(notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/history/),
      expect.stringMatching(/state 6.*run differently/),
    ]);
  });

  test('has the apgcode of its live cells', () => {
    expect(writePattern(read('LifeHistory', 'ACB$EAD').world, 'apgcode').value.text).toBe('xs4_33\n');
  });
});

test('dying cells do not come back to life as markings', () => {
  expect(row(withRule(read('345/2/4', 'ABC').world, ruleOf('LifeHistory')), 3)).toEqual([1, 0, 0]);
});
