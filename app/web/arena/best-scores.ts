import { create } from 'zustand';
import { DIFFICULTIES } from '../../../domain/arena/bots.ts';
import { msg } from '../../../domain/text/message.ts';
import { bestOn, type BestScore, type Summary } from '../../../hooks/store/arena/summary.ts';
import { storedValue } from '../shell/stored.ts';
import { parseSetup } from './setup.ts';

const KEPT_PER_DIFFICULTY = 5;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function parseScore(record: Readonly<Record<string, unknown>>): BestScore | undefined {
  const { score, bestRank, seconds, date } = record;
  const setup = parseSetup(record);
  const dated = typeof date === 'string' && !Number.isNaN(Date.parse(date));
  return setup && dated && isCount(score) && isCount(bestRank) && isCount(seconds)
    ? { ...setup, score, bestRank, seconds, date }
    : undefined;
}

export const storedScores = storedValue<{ scores: readonly BestScore[] }>({
  key: 'petri.arena.scores',
  version: 1,
  title: msg('Best scores'),
  parse(record) {
    const scores = Array.isArray(record.scores) ? record.scores.map(parseScore) : undefined;
    return scores?.every((score) => score !== undefined) ? { scores } : undefined;
  },
});

export const useBestScores = create(() => storedScores.read() ?? { scores: [] });

export function recordScore({ name, difficulty, livingFood, score, bestRank, seconds }: Summary): void {
  const latest = { name, difficulty, livingFood, score, bestRank, seconds, date: new Date().toISOString() };
  // Storage may hold another tab's scores, and memory may hold some that storage refused.
  const known = [...useBestScores.getState().scores, ...(storedScores.read()?.scores ?? []), latest];
  const all = [...new Map(known.map((entry) => [`${entry.date} ${entry.score}`, entry])).values()];
  const scores = DIFFICULTIES.flatMap((level) => bestOn(all, level).slice(0, KEPT_PER_DIFFICULTY));
  useBestScores.setState({ scores });
  storedScores.write({ scores });
}
