import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  diagramOfFunction,
  diagramOfSummary,
  MOORE_INPUTS,
  treeRule,
  VON_NEUMANN_INPUTS,
} from '../../../../domain/rules/tree/diagram.ts';
import { behaviourOf, nextState, sameRule } from '../../../../domain/rules/rule.ts';
import { CENTRE } from '../../../../domain/rules/tree/tree.ts';
import { render } from '../../../../domain/text/message.ts';

const sumOfOdd = (state, neighbours) => (state + neighbours.filter((other) => other % 2).length) % 3;
const byFunction = diagramOfFunction({ states: 3, inputs: MOORE_INPUTS, next: sumOfOdd });

test('a diagram answers as its function does', () => {
  const rule = treeRule(byFunction, { notation: 'Sum' });
  const block = fc.array(fc.nat(2), { minLength: 9, maxLength: 9 });
  fc.assert(fc.property(block, ([state, ...rest]) => nextState(rule, state, rest) === sumOfOdd(state, rest)));
});

test('a function, the same with alike neighbours, and a summary give one diagram', () => {
  const looksLike = (state) => state % 2;
  expect(diagramOfFunction({ states: 3, inputs: MOORE_INPUTS, next: sumOfOdd, looksLike })).toEqual(
    byFunction,
  );
  const add = (sum, state, place) => sum + (place === CENTRE ? state : state % 2);
  expect(
    diagramOfSummary({ states: 3, inputs: MOORE_INPUTS, start: 0, add, next: (sum) => sum % 3 }),
  ).toEqual(byFunction);
});

test('rules of one name are the same only if they act and look alike', () => {
  const rule = treeRule(byFunction, { notation: 'Sum' });
  const smaller = diagramOfFunction({ states: 3, inputs: VON_NEUMANN_INPUTS, next: sumOfOdd });
  expect(sameRule(rule, structuredClone(rule))).toBe(true);
  expect(sameRule(rule, treeRule(smaller, { notation: 'Sum' }))).toBe(false);
  expect(sameRule(rule, treeRule(byFunction, { notation: 'Sum', colours: [0, 255] }))).toBe(false);
});

test('a state’s name stays the user’s text, and a state without one is numbered', () => {
  const { stateName } = behaviourOf(treeRule(byFunction, { notation: 'Sum', names: ['{state} zero'] }));
  expect([0, 2].map((state) => render(stateName(state)))).toEqual(['{state} zero', 'State 2']);
});
