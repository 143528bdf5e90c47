import { describe, expect, test } from 'vitest';
import { answered, sameDocument } from '../../../domain/document/index.ts';
import {
  codeOf,
  courseIn,
  decodeLesson,
  encodeLesson,
  fragmentOf,
  isHandIn,
  readLesson,
  tasksOf,
  withTask,
  writeLesson,
} from '../../../domain/learn/index.ts';
import { LIFE } from '../../../domain/rules/index.ts';
import { checkAnswer } from '../../../domain/tasks/index.ts';
import { emptyWorld } from '../../../domain/world/index.ts';
import { ANSWERS } from './answers.ts';
import released from './fixtures/lessons-v1.json';

const COURSE = courseIn((text) => text).flatMap(({ tasks }) => tasks);
const docOf = (id) => COURSE.find((task) => task.id === id).doc;
const lessonOf = (docs) => docs.reduce(withTask, { title: 'Жизнь <b>1</b>', tasks: [] });
const LESSON = lessonOf(['rescue', 'eater'].map(docOf));
const bytesOf = (text) => new TextEncoder().encode(text);
const fileWith = (changes) => bytesOf(JSON.stringify({ ...JSON.parse(writeLesson(LESSON)), ...changes }));

test('the whole course fits in one lesson, and comes back from its link and its file', () => {
  const lesson = lessonOf(COURSE.map(({ doc }) => doc));
  expect(decodeLesson(encodeLesson(lesson))).toEqual(lesson);
  expect(readLesson(bytesOf(writeLesson(lesson)))).toEqual(lesson);
  expect(tasksOf(lesson).filter((doc, i) => !sameDocument(doc, COURSE[i].doc))).toEqual([]);
});

test('the author’s solution is not in a lesson, and a task is not added twice', () => {
  const solved = answered(docOf('rescue'), { ...ANSWERS.rescue[0], checked: true });
  expect(lessonOf([solved])).toEqual(lessonOf([docOf('rescue')]));
  expect(withTask(LESSON, solved)).toBe(LESSON);
});

test('the code follows the tasks, and not the title', () => {
  const { task, ...board } = docOf('rescue');
  const easier = lessonOf([{ ...board, task: { ...task, add: 9 } }, docOf('eater')]);
  expect(codeOf(easier)).not.toBe(codeOf(LESSON));
  expect(codeOf({ ...LESSON, title: 'Another' })).toBe(codeOf(LESSON));
});

test('a file opens as editors save it', () => {
  const text = `\ufeff${writeLesson(LESSON).replaceAll('\n', '\r\n')}\r\n`;
  expect(readLesson(bytesOf(text))).toEqual(LESSON);
  expect(readLesson(new Uint8Array(Buffer.from(text, 'utf16le')))).toEqual(LESSON);
});

test('a link opens with a sentence’s full stop after it', () => {
  expect(decodeLesson(`${encodeLesson(LESSON)}.`)).toEqual(LESSON);
});

describe('refusals name their cause', () => {
  const link = encodeLesson(LESSON);
  const bare = { start: docOf('rescue').start };
  const vast = { ...docOf('rescue'), start: emptyWorld(LIFE, { kind: 'torus', width: 4000, height: 4000 }) };
  const forged = { pupil: 'A', answers: [{ misses: 0 }, { answer: { added: 'all' }, misses: 0 }] };
  test.each([
    [/cut off/, () => decodeLesson(link.slice(0, -9))],
    [/altered/, () => decodeLesson(link.slice(0, -9) + 'A'.repeat(9))],
    [/newer version/, () => decodeLesson(link.replace('v1', 'v2'))],
    [/newer version/, () => readLesson(fileWith({ version: 2 }))],
    [/not a Petri lesson/, () => readLesson(bytesOf('x = 3, y = 1\n3o!'))],
    [/8 MiB/, () => readLesson(new Uint8Array(9 * 2 ** 20))],
    [/not valid JSON/, () => readLesson(bytesOf(writeLesson(LESSON).slice(0, -9)))],
    [/no tasks/, () => readLesson(fileWith({ tasks: [] }))],
    [/50 tasks/, () => readLesson(fileWith({ tasks: Array(51).fill(LESSON.tasks[0]) }))],
    [/damaged at “tasks.0”/, () => readLesson(fileWith({ tasks: [7] }))],
    [/damaged at “answers”/, () => readLesson(fileWith({ pupil: '', answers: [] }))],
    [/damaged at “answers.1.answer”/, () => readLesson(fileWith(forged))],
    [/^Task 3: This board has no task/, () => tasksOf({ tasks: [...LESSON.tasks, fragmentOf(bare)] })],
    [/too large for a lesson/, () => withTask(LESSON, vast)],
  ])('%s', (cause, work) => expect(work).toThrow(cause));
});

describe('version 1', () => {
  const read = ({ link, file }) => [decodeLesson(link), readLesson(bytesOf(file))];

  test.each(read(released.lesson))('a lesson opens whole', (lesson) => {
    expect([lesson.title, codeOf(lesson), isHandIn(lesson)]).toEqual(['Урок 1', released.code, false]);
    expect(tasksOf(lesson).map(({ name }) => name)).toEqual(['To the rescue', 'The eater', 'Seven cells']);
  });

  test.each(read(released.handIn))('a hand-in opens, and its answers are judged as they were', (handIn) => {
    const results = tasksOf(handIn).map(({ start, task }, i) => {
      const { answer, misses } = handIn.answers[i];
      return [answer && checkAnswer(start, task, answer).result, misses];
    });
    expect([handIn.pupil, codeOf(handIn)]).toEqual(['Pupil 7', released.code]);
    expect(results).toEqual([
      ['pass', 2],
      ['miss', 1],
      [undefined, 0],
    ]);
  });
});
