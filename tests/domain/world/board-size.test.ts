import { expect, test } from 'vitest';
import { decodeLink } from '../../../domain/formats/link.ts';
import {
  emptyWorld,
  LIFE,
  parseRule,
  population,
  randomWorld,
  readPattern,
  withRule,
  withTopology,
} from '../../../domain/index.ts';
import { withRuleAndTopology } from '../../../domain/world/edit.ts';
import { documentFromProps } from '../../../hooks/store/props/document.ts';
import stored from './fixtures/link-heavy-v1.json' with { type: 'json' };

const torus = (side) => ({ kind: 'torus', width: side, height: side });
const manyStates = parseRule('345/2/200').value;
const LIMIT = /16384×16384 with 200 states takes 256 MiB, and the limit is 64 MiB/;

test('a board is budgeted by its bytes, however it is asked for', () => {
  const soup = { seed: 1, density: 0.5, width: 8, height: 8 };
  expect(() => emptyWorld(manyStates, torus(16_384))).toThrow(LIMIT);
  expect(() => randomWorld(manyStates, torus(16_384), soup)).toThrow(LIMIT);
  expect(() => withRule(emptyWorld(LIFE, torus(16_384)), manyStates)).toThrow(LIMIT);
  expect(() => withTopology(emptyWorld(manyStates, torus(8)), torus(16_384))).toThrow(LIMIT);
  expect(() => withTopology(emptyWorld(manyStates, { kind: 'plane' }), torus(16_384))).toThrow(LIMIT);
  expect(() => documentFromProps({ rule: '345/2/200:T16384,16384' })).toThrow(LIMIT);
  expect(readPattern('x = 1, y = 1, rule = 345/2/200:T16384,16384\nA!').error.message).toMatch(LIMIT);
  expect(decodeLink('#rle=A!&rule=345/2/200:T16384,16384').error.message).toMatch(LIMIT);
});

test('the largest board holds four states, and 256 states fit on 8192×8192', () => {
  expect(emptyWorld(parseRule('345/2/4').value, torus(16_384)).topology).toEqual(torus(16_384));
  expect(emptyWorld(parseRule('345/2/256').value, torus(8192)).topology).toEqual(torus(8192));
});

test('a change of rule and size together is judged by where it ends', () => {
  const small = emptyWorld(manyStates, torus(8));
  expect(withRuleAndTopology(small, LIFE, torus(16_384)).topology).toEqual(torus(16_384));
});

test('a board past the limit that an earlier release stored still opens', () => {
  const { initial } = decodeLink(stored.link).value.board;
  expect([initial.topology, initial.rule.states, population(initial)]).toEqual([torus(16_384), 5, 5n]);
});
