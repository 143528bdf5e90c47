import { describe, expect, it } from 'vitest';
import {
  aboutOf,
  answered,
  documentOf,
  moved,
  readDocument,
  restarted,
  sameDocument,
  unanswered,
  writeFields,
} from '../../../domain/document/index.ts';
import { advance } from '../../../domain/engine/index.ts';
import {
  decodeLink,
  encodeLink,
  readPattern,
  WRITABLE_FORMATS,
  writePattern,
} from '../../../domain/formats/index.ts';
import { checkAnswer, parseAnswer, parseTask } from '../../../domain/tasks/index.ts';
import { unwrap } from '../../../domain/text/index.ts';
import { movedWorld } from '../../../domain/world/transform.ts';

const task = {
  prompt:
    'Kill it — “gently”.\n<b>Now</b> [[ GPS 5 ]] &amp;  x = 3, y = 3 \u00a0\u200b https://example.org/#pattern=glider 🙂',
  hints: ['Рядом!', '¿Dónde?'],
  success: 'Well done',
  goal: {
    kind: 'all',
    goals: [{ kind: 'dies' }, { kind: 'avoids', area: { x: 9, y: 9, width: 2, height: 2 }, by: 9 }],
  },
  remove: 1,
  pieces: [{ name: 'Block', cells: '2o$2o!' }],
  within: [{ x: 0, y: 0, width: 1, height: 1 }],
  hideFuture: true,
};
const given = { start: unwrap(readPattern('3o!')).world, task };
const doc = answered(given, { removed: [[0, 0]], checked: true });

describe('a task and its answer', () => {
  it('come back from a link', () => {
    const { board } = unwrap(
      decodeLink(encodeLink({ initial: doc.start, generation: 0n, texts: writeFields(doc) })),
    );
    const back = readDocument(board.initial, board.texts);
    expect([back.task, back.answer]).toEqual([task, doc.answer]);
  });

  it.each(WRITABLE_FORMATS.filter(({ holds }) => holds === 'everything').map(({ format }) => format))(
    'come back from a file in %s',
    (format) => {
      const back = documentOf(
        unwrap(readPattern(unwrap(writePattern(doc.start, format, aboutOf(doc))).text)),
      );
      expect([back.task, back.answer]).toEqual([task, doc.answer]);
      expect(sameDocument(back, doc)).toBe(true);
    },
  );

  it('open from a frozen link of version 3', () => {
    const link =
      'v3.155.7aaGHsy0km0slAx187nzcoUXOUi4k5WIIqSVllqGW2UTCKqLPr8cWMN4wo7J7F0ulDMzvYAornDPQR2jnFusOgR7reuyXZJ01qkTGPqwmY6QNiVsztlIMauhJQyZAPdgz0DPM68f05llI4TdH6dK65XrGWs';
    const { board } = unwrap(decodeLink(link));
    const opened = readDocument(board.initial, board.texts);
    expect(opened.task).toEqual({ prompt: 'Kill it', goal: { kind: 'dies' }, remove: 1 });
    expect(sameDocument(unanswered(opened), { ...given, task: opened.task })).toBe(true);
  });

  it('give the author’s board again', () => {
    expect(sameDocument(doc, given)).toBe(false);
    expect(sameDocument(unanswered(doc), given)).toBe(true);
  });

  it('leave the cells as they are if they do not fit each other', () => {
    const unfit = { ...doc, answer: { placed: [{ piece: 7, x: 0, y: 0 }] } };
    expect(unanswered(unfit)).toMatchObject({ start: doc.start, answer: undefined });
  });

  it('move with their cells', () => {
    const far = moved(doc, movedWorld(doc.start, { x: 9n, y: 9n }));
    expect(checkAnswer(unanswered(far).start, far.task, far.answer).result).toBe('pass');
  });

  it('are left behind by a later start, unless the task is a bare question', () => {
    expect(restarted(doc, advance(doc.start))).toMatchObject({ task: undefined, answer: undefined });
    const question = { prompt: 'Why?', hideFuture: true };
    expect(restarted({ ...given, task: question }, advance(given.start)).task).toBe(question);
  });
});

it.each([
  ['{"prompt": ', 'This is not valid JSON'],
  [{}, 'The task lacks “task.prompt”.'],
  [{ prompt: '', hint: 'x' }, 'A task has no field “task.hint”.'],
  [{ prompt: '', goal: { kind: 'explodes' } }, '“task.goal.kind” must be'],
  [
    { prompt: '', goal: { kind: 'lasts', generation: 1e9 } },
    '“task.goal.generation” must be <=100000, not 1000000000.',
  ],
  [{ prompt: '', pieces: [{ name: '', cells: '#C no' }] }, '“task.pieces.0.cells” cannot be'],
])('refuses the task %j', (input, text) => {
  expect(parseTask(input).error.message).toContain(text);
});

it('refuses an answer with a cell that is not whole', () => {
  expect(parseAnswer({ added: [[0.5, 1]] }).ok).toBe(false);
});
