import { download } from '../../../components/ui/index.ts';
import {
  encodeLesson,
  isHandIn,
  readLesson,
  tasksOf,
  writeLesson,
  type Lesson,
} from '../../../domain/learn/index.ts';
import { requireInputSize } from '../../../domain/formats/index.ts';
import { excerpt, msg, Refusal, refuse } from '../../../domain/text/index.ts';
import { createAlertSlot } from './alerts.ts';
import { pickFile } from './files.ts';

/** Its fragment on /learn. */
export const lessonAddress = (lesson: Lesson): string =>
  `#/${isHandIn(lesson) ? 'hand-in' : 'lesson'}/${encodeLesson(lesson)}`;

export function downloadLesson(lesson: Lesson): void {
  const whose = isHandIn(lesson) ? `${lesson.pupil} answers` : 'lesson';
  download(`${lesson.title} ${whose}`, 'json', writeLesson(lesson));
}

const setFileAlert = createAlertSlot();

/** A lesson or a hand-in opens just as its link would. */
export async function openLessonFile(file: File): Promise<void> {
  setFileAlert();
  try {
    requireInputSize(file.size);
    const bytes = await file.arrayBuffer().catch(() => refuse(msg('The browser could not read this file.')));
    const lesson = readLesson(new Uint8Array(bytes));
    tasksOf(lesson);
    location.assign(`/learn${lessonAddress(lesson)}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const text = msg('{file}: {cause}', { file: excerpt(file.name), cause: error.problem.text });
    setFileAlert({ tone: 'error', text });
  }
}

export const pickLessonFile = (): void => pickFile((file) => void openLessonFile(file));
