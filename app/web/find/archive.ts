// Each problem keeps a checkpoint of its own, so asking something else loses nothing. docs/storage.md states the form.
import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import {
  progressOf,
  readCheckpoint,
  readProblem,
  writeCheckpoint,
  writeProblem,
  type FindProblem,
  type FindState,
} from '../../../domain/find/index.ts';
import { attempt } from '../../../domain/text/index.ts';

const Summary = v.object({
  version: v.literal(1),
  savedAt: v.number(),
  work: v.number(),
  answers: v.number(),
  finished: v.boolean(),
});

export type KeptSearch = v.InferOutput<typeof Summary> & { readonly problem: FindProblem };

const database = createStore('petri.find', 'searches');

const keysOf = (problem: FindProblem) => ({
  summary: [writeProblem(problem), 'summary'],
  checkpoint: [writeProblem(problem), 'checkpoint'],
});

/** Rejects with a refusal if the checkpoint is damaged, or is of a newer version. */
export async function keptState(problem: FindProblem): Promise<FindState | undefined> {
  const text = await get<string>(keysOf(problem).checkpoint, database);
  return text === undefined ? undefined : readCheckpoint(text);
}

/** A second tab may have gone further with the same problem, and then its checkpoint stays. */
export async function keepState(state: FindState): Promise<void> {
  const { summary, checkpoint } = keysOf(state.problem);
  const { finished } = progressOf(state);
  const kept = v.safeParse(Summary, await get(summary, database));
  if (kept.success && !finished && (kept.output.finished || kept.output.work > state.work)) return;
  const now = { version: 1, savedAt: Date.now(), work: state.work, answers: state.answers.length, finished };
  await setMany(
    [
      [summary, now],
      [checkpoint, writeCheckpoint(state)],
    ],
    database,
  );
}

export const forgetSearch = (problem: FindProblem): Promise<void> =>
  delMany(Object.values(keysOf(problem)), database);

/** The latest comes first. What a newer Petri has kept is passed over. */
export async function keptSearches(): Promise<KeptSearch[]> {
  const found = (await keys<string[]>(database)).filter(([, part]) => part === 'summary');
  const summaries = await getMany<unknown>(found, database);
  return found
    .flatMap(([text], i) => {
      const [problem, summary] = [attempt(() => readProblem(text!)), v.safeParse(Summary, summaries[i])];
      return problem.ok && summary.success ? [{ ...summary.output, problem: problem.value }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}
