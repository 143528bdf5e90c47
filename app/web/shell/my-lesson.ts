// The lesson that the user is putting together. The Play page adds tasks to it, and /learn arranges and shares it.
import { create } from 'zustand';
import type { BoardDocument } from '../../../domain/document/index.ts';
import { LessonSchema, withTask, type Lesson } from '../../../domain/learn/index.ts';
import { attempt, msg, type Result } from '../../../domain/text/index.ts';
import { storedValue } from './storage.ts';

export const MY_LESSON_ADDRESS = '/learn#/teach';

export const NO_LESSON: Lesson = { title: '', tasks: [] };

export const storedLesson = storedValue({
  key: 'petri.learn.lesson',
  version: 1,
  title: msg('My lesson'),
  schema: LessonSchema,
});

export const useMyLesson = create<Lesson>(() => storedLesson.read() ?? NO_LESSON);

storedLesson.onChangeElsewhere(useMyLesson.setState);

export function setMyLesson({ title, tasks }: Lesson): void {
  useMyLesson.setState({ title, tasks });
  storedLesson.write({ title, tasks });
}

/** Puts a task at the end, without its answer, unless it is there already. Gives the number of tasks. */
export const addToLesson = (doc: BoardDocument): Result<number> =>
  attempt(() => {
    setMyLesson(withTask(useMyLesson.getState(), doc));
    return useMyLesson.getState().tasks.length;
  });
