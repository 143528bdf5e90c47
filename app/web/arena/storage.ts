import * as v from 'valibot';
import { create } from 'zustand';
import { DIFFICULTIES } from '../../../domain/arena/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { bestOn, type BestScore, type Summary } from '../../../hooks/store/index.ts';
import { Count, storedValue } from '../shell/storage.ts';

const KEPT_PER_DIFFICULTY = 5;

export const SetupRecord = v.object({
  name: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  livingFood: v.boolean(),
});

export const storedSetup = storedValue({
  key: 'petri.arena.setup',
  version: 1,
  title: msg('Arena settings'),
  schema: SetupRecord,
});

const ScoreRecord = v.object({
  ...SetupRecord.entries,
  score: Count,
  bestRank: Count,
  seconds: Count,
  date: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
});

export const storedScores = storedValue<{ scores: readonly BestScore[] }>({
  key: 'petri.arena.scores',
  version: 1,
  title: msg('Best scores'),
  schema: v.object({ scores: v.array(ScoreRecord) }),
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
