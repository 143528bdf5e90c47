import { expect, test } from 'vitest';
import { explainCell, explainPast } from '../../../domain/rules/explain.ts';
import { RULE_GROUPS, searchRules } from '../../../domain/rules/menu.ts';
import { NAMED_RULES } from '../../../domain/rules/named.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { behaviourOf } from '../../../domain/rules/rule.ts';
import { render } from '../../../domain/text/message.ts';

function explained(notation, state, near) {
  const rule = ruleOf(notation);
  const neighbours = behaviourOf(rule)
    .neighbours(false)
    .map((_, i) => near[i] ?? 0);
  const { outcome, reason } = explainCell(rule, state, neighbours);
  return `${render(outcome)} ${render(reason)}`;
}

test.each([
  ['LifeHistory', 4, [1, 3, 5, 2], /from “Marked, dead” to “Marked, alive”. It has 3 live neighbours/],
  ['LifeHistory', 1, [1, 1, 6], /to “Trail”. It touches a wall/],
  ['LifeInvestigator', 0, [9], /will be born. It touches a cell that brings its neighbours to life/],
  ['LifeInvestigator', 0, [15, 4, 4], /stays dead. Beside a catalyst/],
  ['WireWorld', 3, [1, 1, 1], /stays “Wire”. It touches 3 electron heads/],
  ['WireWorld', 1, [3], /to “Electron tail”. Its neighbours make no difference/],
  ['Langtons-Ant', 0, [3, 1, 1], /facing south”.* neighbours: 1 × Marked square; 1 × Ant/],
  ['Bosco', 1, Array(33).fill(1), /survive. It has 33 live neighbours. Survival needs 33–57/],
  ['Bosco', 0, Array(33).fill(1), /stays dead. It has 33 live neighbours. A birth needs 34–45/],
  ['R1,C0,S2,B4,NW121202121', 0, [1, 1], /weights add up to 3. A birth needs 4/],
])('under %s, state %i beside %j is explained', (notation, state, near, expected) => {
  expect(explained(notation, state, near)).toMatch(expected);
});

test('every named rule is in one group of the menu', () => {
  expect(RULE_GROUPS.flatMap(({ rules }) => rules)).toHaveLength(NAMED_RULES.length);
});

test.each([
  ['wire', 'WireWorld'],
  ["langton's", 'Langton’s ant'],
  ['coral', 'Coral'],
  ['b36/s23', 'HighLife'],
  ['larger', 'Bosco'],
  ['zzz', undefined],
])('a search for “%s” puts %s first', (query, name) => {
  expect(searchRules(query, RULE_GROUPS, render)[0]?.name).toBe(name);
});

test.each([
  ['B3/S23', 1, [1], 'This cell died because it had 1 live neighbour.'],
  ['B3/S23', 0, [1, 1, 1], 'This cell was born because it had 3 live neighbours.'],
  ['B3/S23', 1, [1, 1], undefined],
  ['B2a/S', 0, [1, 1], 'This cell has just been born.'],
  ['LifeHistory', 1, [1, 1, 6], 'A generation ago it was “Alive”.'],
])('under %s, looking back from state %i beside %j', (notation, state, near, text) => {
  const past = explainPast(
    ruleOf(notation),
    state,
    Array.from({ length: 8 }, (_, i) => near[i] ?? 0),
  );
  expect(past && render(past)).toBe(text);
});
