// What the learner has done, in the course, the puzzles and any lessons. docs/learning.md states the format.
import * as v from 'valibot';
import { create } from 'zustand';
import { codeOf, MAX_NAME_LENGTH, StoredAnswer } from '../../../domain/learn/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { Count, storedValue } from '../shell/storage.ts';

const Work = v.object({
  /** The answer as it was left. */
  draft: v.optional(StoredAnswer),
  /** The last answer that passed or, in a puzzle, the best. Later tries never take it away. */
  solution: v.optional(StoredAnswer),
  /** How many checks missed before the first passed. */
  misses: v.optional(Count),
});

const Progress = v.object({
  pupil: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  tasks: v.record(v.string(), Work),
});

export type Work = v.InferOutput<typeof Work>;
type Progress = v.InferOutput<typeof Progress>;

export const courseKey = (id: string): string => `course/${id}`;
export const puzzleKey = (seed: string): string => `puzzle/${seed}`;
/** By the task alone, so that work on it carries over when the teacher changes the rest of the lesson. */
export const lessonKey = (task: string): string => `lesson/${codeOf({ tasks: [task] })}`;

export const storedProgress = storedValue({
  key: 'petri.learn.progress',
  version: 1,
  title: msg('Progress in learning'),
  schema: Progress,
});

const NONE: Progress = { pupil: '', tasks: {} };

export const useProgress = create<Progress>(() => storedProgress.read() ?? NONE);

storedProgress.onChangeElsewhere(useProgress.setState);

/** The stored record may have more than this tab has heard of, and this tab more than full storage has taken. */
function change(changed: (progress: Progress) => Partial<Progress>) {
  const own = useProgress.getState();
  const known = { ...own, tasks: { ...storedProgress.read()?.tasks, ...own.tasks } };
  useProgress.setState({ ...known, ...changed(known) });
  storedProgress.write(useProgress.getState());
}

export const recordWork = (key: string, changed: (work: Work) => Work): void =>
  change(({ tasks }) => ({ tasks: { ...tasks, [key]: { ...tasks[key], ...changed(tasks[key] ?? {}) } } }));

export const setPupil = (pupil: string): void => change(() => ({ pupil }));

export const forgetProgress = (): void => change(() => NONE);

export function useIsSolved(): (key: string) => boolean {
  const tasks = useProgress((progress) => progress.tasks);
  return (key) => tasks[key]?.solution !== undefined;
}
