import { afterEach, expect, test, vi } from 'vitest';
import { recordScore, storedScores, storedSetup, useBestScores } from '../../../../app/web/arena/storage.ts';
import scores1 from './fixtures/scores-v1.json?raw';
import setup1 from './fixtures/setup-v1.json?raw';

const KEY = 'petri.arena.scores';
const life = (score) => ({
  name: 'Bo',
  difficulty: 'easy',
  livingFood: false,
  score,
  bestRank: 3,
  seconds: 9,
});
const pointsIn = ({ scores }) => scores.map(({ score }) => score);

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  useBestScores.setState({ scores: [] });
});

test('version 1 of the setup and of the scores opens whole', () => {
  localStorage.setItem('petri.arena.setup', setup1);
  localStorage.setItem(KEY, scores1);
  expect(storedSetup.read()).toEqual({ name: 'Ада <b>', difficulty: 'hard', livingFood: true });
  expect(storedScores.read().scores).toEqual(JSON.parse(scores1).scores);
});

test('the five best of each difficulty are kept, with those of another tab', () => {
  recordScore(life(30));
  localStorage.setItem(KEY, scores1);
  for (const score of [10, 50, 20, 40]) recordScore(life(score));
  expect(pointsIn(storedScores.read())).toEqual([1520, 50, 40, 30, 20, 88]);
});

test.each(['{"version":1,"scores":[null]}', scores1.replace('2026-12', 'never')])(
  'damaged scores are kept aside',
  (text) => {
    localStorage.setItem(KEY, text);
    recordScore(life(30));
    expect(pointsIn(storedScores.read())).toEqual([30]);
    expect(Object.values(localStorage)).toContain(text);
  },
);

test('without storage, scores last for the visit', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  recordScore(life(30));
  recordScore(life(40));
  expect(pointsIn(useBestScores.getState())).toEqual([40, 30]);
});
