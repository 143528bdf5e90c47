// A lesson, and a pupil's answers to one, as a file and as a link. docs/learning.md states both forms.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { readDocument } from '../document/comments.ts';
import { unanswered, type BoardDocument } from '../document/document.ts';
import { writeFields } from '../document/fields.ts';
import { encodeLink, linkIn } from '../formats/link.ts';
import { ByteReader } from '../formats/link/bytes.ts';
import { checked, withChecksum } from '../formats/link/checksum.ts';
import { compressed, decompressed } from '../formats/link/compression.ts';
import { textOfFile } from '../formats/unpack.ts';
import { parseAnswer } from '../tasks/schema.ts';
import type { Answer, Task } from '../tasks/task.ts';
import { msg } from '../text/message.ts';
import { attempt, refuse } from '../text/problem.ts';
import { sizeInBytes } from '../world/world.ts';

export interface Lesson {
  readonly title: string;
  /** The fragment of each task's link. They stay as they were written, so that the lesson's code never changes. */
  readonly tasks: readonly string[];
}

/** A pupil's last word on a task. Only the answer can be checked. */
export interface HandedAnswer {
  readonly answer?: Answer;
  readonly misses: number;
}

export interface HandIn extends Lesson {
  readonly pupil: string;
  /** One for each task. */
  readonly answers: readonly HandedAnswer[];
}

export type TaskDocument = BoardDocument & { readonly task: Task };

const FORMAT = 'petri-lesson';
const VERSION = 1;
const MAX_TASKS = 50;
export const MAX_NAME_LENGTH = 100;
/** A lesson's boards are all read at once, on the page's own thread. */
const MAX_BOARD_KIB = 256;
/** Browsers refuse addresses of about twice this size. */
const MAX_LESSON_KIB = 512;
/** Leaves room for the answers. */
const MAX_TEXT_MIB = 8;

const Name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const StoredAnswer = v.custom<Answer>((input) => typeof input === 'object' && parseAnswer(input).ok);

export const LessonSchema = v.object({ title: Name, tasks: v.pipe(v.array(v.string()), v.readonly()) });

const HandInSchema = v.pipe(
  v.object({
    ...LessonSchema.entries,
    pupil: Name,
    answers: v.array(
      v.object({
        answer: v.optional(StoredAnswer),
        misses: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
      }),
    ),
  }),
  v.forward(
    v.check(({ tasks, answers }) => tasks.length === answers.length),
    ['answers'],
  ),
);

const Header = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);

export const isHandIn = (lesson: Lesson): lesson is HandIn => 'answers' in lesson;

function asTask(doc: BoardDocument): TaskDocument {
  const { start, task } = doc;
  if (!task)
    refuse(msg('This board has no task. Open it on the Play page, and choose “Make a task” from the menu.'));
  if (sizeInBytes(start) > MAX_BOARD_KIB * 1024)
    refuse(msg('This board is too large for a lesson: the limit is {limit} KiB.', { limit: MAX_BOARD_KIB }));
  return { ...unanswered(doc), task };
}

/** The fragment that opens a document on the Play page. */
export const fragmentOf = (doc: BoardDocument): string =>
  encodeLink({
    initial: doc.start,
    soup: doc.soup,
    generation: doc.start.generation,
    texts: writeFields(doc),
  });

export function refuseLink(): never {
  refuse(msg('This is not the link of a task. Copy one from Share on the Play page.'));
}

/** The task that the fragment of a shared link holds, without any answer. Throws its refusal. */
export function taskIn(fragment: string): TaskDocument {
  const link = linkIn(fragment);
  if (link.kind !== 'board') refuseLink();
  const { initial, soup, texts = {} } = link.board;
  return asTask({ ...readDocument(initial, texts), soup });
}

function requireWithinLimits({ tasks }: Lesson): void {
  if (tasks.length > MAX_TASKS || tasks.join('').length > MAX_LESSON_KIB * 1024) {
    refuse(
      msg('A lesson can hold {count} tasks, of {limit} KiB in all. Split it in two.', {
        count: MAX_TASKS,
        limit: MAX_LESSON_KIB,
      }),
    );
  }
}

/** Puts a task at the end, without its answer. Throws its refusal. */
export function withTask(lesson: Lesson, doc: BoardDocument): Lesson {
  const fragment = fragmentOf(asTask(doc));
  if (lesson.tasks.includes(fragment)) return lesson;
  const longer = { ...lesson, tasks: [...lesson.tasks, fragment] };
  requireWithinLimits(longer);
  return longer;
}

/** Throws a refusal that names the task. */
export const tasksOf = ({ tasks }: Lesson): TaskDocument[] =>
  tasks.map((fragment, index) => {
    const doc = attempt(() => taskIn(fragment));
    return doc.ok
      ? doc.value
      : refuse(msg('Task {number}: {cause}', { number: index + 1, cause: doc.error.text }));
  });

/** It changes with any change to the tasks, so a teacher can see that answers are to the lesson that was set. */
export function codeOf({ tasks }: Pick<Lesson, 'tasks'>): string {
  const digest = bytesToHex(sha256(utf8ToBytes(tasks.join(' '))));
  return digest.toUpperCase().match(/.{4}/g)!.slice(0, 3).join('-');
}

export const writeLesson = (lesson: Lesson | HandIn, indent = 2): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...lesson }, null, indent);

function refuseDamaged(issue: v.BaseIssue<unknown>): never {
  if (issue.type === 'parse_json') refuse(msg('This is not valid JSON: {cause}', { cause: issue.received }));
  refuse(msg('This lesson is damaged at “{part}”.', { part: v.getDotPath(issue) ?? 'format' }));
}

/** Throws its refusal. The tasks are not read yet. */
export function readLesson(file: Uint8Array): Lesson | HandIn {
  if (file.length > MAX_TEXT_MIB * 2 ** 20)
    refuse(msg('A lesson can be opened up to {limit} MiB.', { limit: MAX_TEXT_MIB }));
  const text = textOfFile(file);
  if (!text.includes(FORMAT)) refuse(msg('This is not a Petri lesson. Patterns open on the Play page.'));
  const header = v.safeParse(Header, text);
  if (!header.success) refuseDamaged(header.issues[0]);
  if (header.output.version > VERSION)
    refuse(
      msg('This lesson was made by a newer version of Petri. Reload the page to update, then open it again.'),
    );
  const read = v.safeParse('answers' in header.output ? HandInSchema : LessonSchema, header.output);
  if (!read.success) refuseDamaged(read.issues[0]);
  if (read.output.tasks.length === 0) refuse(msg('This lesson has no tasks.'));
  requireWithinLimits(read.output);
  return read.output;
}

export const encodeLesson = (lesson: Lesson | HandIn): string =>
  withChecksum(VERSION, compressed(0, utf8ToBytes(writeLesson(lesson, 0))));

/** Throws its refusal. The tasks are not read yet. */
export function decodeLesson(text: string): Lesson | HandIn {
  const [, json] = decompressed(new ByteReader(checked(text, VERSION).payload));
  return readLesson(json.bytes());
}
