export type { Chapter } from './course/chapter.ts';
export { courseIn } from './course/course.ts';
export {
  codeOf,
  decodeLesson,
  encodeLesson,
  fragmentOf,
  isHandIn,
  LessonSchema,
  MAX_NAME_LENGTH,
  readLesson,
  refuseLink,
  StoredAnswer,
  taskIn,
  tasksOf,
  withTask,
  writeLesson,
  type HandIn,
  type Lesson,
  type TaskDocument,
} from './lesson.ts';
export { puzzleOf } from './make-puzzle.ts';
export { describeScore, puzzleTask, scoreOf, type Puzzle } from './puzzle.ts';
