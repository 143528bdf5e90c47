import { describe, expect, test } from 'vitest';
import {
  aboutOf,
  documentOf,
  moved,
  readDocument,
  restarted,
  sameDocument,
  scriptNotices,
  startingAt,
  withoutDirection,
} from '../../../domain/document/index.ts';
import { advance } from '../../../domain/engine/advance.ts';
import { readPatternText, writeRle } from '../../../domain/formats/index.ts';
import { attempt, unwrap } from '../../../domain/text/problem.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { GLIDER, worldOf } from '../../support/worlds.ts';

const read = (text) => documentOf(unwrap(readPatternText(text)));
const withComments = (lines) => read(`${lines.replace(/^/gm, '#C ')}\nbo$2bo$3o!`);
const reread = (doc) => read(writeRle(doc.start, aboutOf(doc)));

const start = worldOf(GLIDER);
const velocity = { dx: 1, dy: 1, period: 4 };
const label = { kind: 'label', x: 1, y: -2, text: 'Glider' };

test.each([
  { name: 'A' },
  { author: 'A' },
  { notes: 'A' },
  { marks: [label] },
  { view: 'fit' },
  { loop: 'period' },
  { speed: 5 },
  { start: worldOf(GLIDER, 'B36/S23') },
])('documents that differ in case %# are not the same', (difference) => {
  expect(sameDocument({ start }, { start, ...difference })).toBe(false);
  expect(sameDocument({ start, ...difference }, { start: worldOf(GLIDER), ...difference })).toBe(true);
});

describe('comments', () => {
  const SCRIPT = '[[ ZOOM 8 GPS 5 LOOP 8 LABEL 1 -2 8 "Glider" ]]';

  test('become fields, and a script that nobody has changed is written as it came', () => {
    const doc = withComments(`Prose.\n${SCRIPT}`);
    expect(doc).toMatchObject({ marks: [label], loop: { to: 8 }, speed: 5, waypoints: [{ zoom: 8 }] });
    expect(aboutOf(doc).comments).toEqual(['Prose.', SCRIPT]);
  });

  test('of Petri’s own add marks to a script’s, and replace its view and loop', () => {
    const lines = [SCRIPT, 'Petri view: fit', 'Petri loop: none', 'Petri mark: box 0 0 3 3'];
    const doc = withComments(lines.join('\n'));
    expect([doc.view, doc.waypoints, doc.loop, doc.marks.length, doc.notes]).toEqual([
      'fit',
      undefined,
      undefined,
      2,
      SCRIPT,
    ]);
    expect(aboutOf(doc).comments).toEqual(lines);
  });

  test('keep a script’s labels and camera in place when a cell is drawn above and left of the pattern', () => {
    const doc = withComments(SCRIPT);
    const back = reread({ ...doc, start: setCells(doc.start, [{ x: -9, y: -7 }]) });
    expect([back.marks, back.view]).toEqual([doc.marks, doc.view]);
  });

  describe('give other viewers each label where it is now', () => {
    const doc = withComments('[[ LABEL 1 -2 8 "a" LABELSIZE 9 ARROW 0 0 3/2 3 8\nLABEL 2 2 8 "b" ]]');
    const [a, arrow, b] = doc.marks;

    test.each([
      [
        'a cell above and left',
        { start: setCells(doc.start, [{ x: -9, y: -7 }]) },
        ['[[ LABEL 10 5 8 "a" LABELSIZE 9 ARROW 9 7 10.5 10 8', 'LABEL 11 9 8 "b" ]]'],
      ],
      [
        'a move onto a board, which is written whole',
        moved(doc, worldOf(GLIDER, 'B3/S23:T40,40', 10, 20)),
        ['[[ LABEL 11 18 8 "a" LABELSIZE 9 ARROW 10 20 11.5 23 8', 'LABEL 12 22 8 "b" ]]'],
      ],
      [
        'one is deleted and one is moved',
        { marks: [arrow, { ...b, y: 5 }] },
        ['[[  LABELSIZE 9 ARROW 0 0 3/2 3 8', 'LABEL 2 5 8 "b" ]]'],
      ],
      [
        'the last is deleted',
        { marks: [a, arrow] },
        ['[[ LABEL 1 -2 8 "a" LABELSIZE 9 ARROW 0 0 3/2 3 8', ' ]]'],
      ],
    ])('after %s', (_, change, script) => {
      const changed = { ...doc, ...change };
      expect(aboutOf(changed).comments.slice(0, 2)).toEqual(script);
      expect(sameDocument(reread(changed), changed)).toBe(true);
    });
  });

  test('name what is not obeyed, and keep a wrong line among the notes', () => {
    const doc = withComments('[[ STARS ANGLE 30 STARS ]]\nPetri loop: soon');
    expect(scriptNotices(doc).map(({ message }) => message)).toEqual([
      expect.stringMatching(/: STARS, ANGLE, Petri loop\.$/),
    ]);
    expect(doc.notes).toContain('Petri loop: soon');
  });

  test('name the limit on labels', () => {
    const doc = withComments(`[[ ${'LABEL 0 0 4 "a" '.repeat(10_001)}]]`);
    expect(doc.marks).toHaveLength(10_000);
    expect(aboutOf(doc).comments).toEqual([doc.notes]);
    expect(scriptNotices(doc)[0].message).toMatch(/^Only the first 10,000 labels/);
  });

  test('lose their script, and only that, when the direction is removed', () => {
    const doc = withoutDirection(withComments('Found in 1970. [[ LABEL 0 0 4\n"a ]] b" ]]\nSee [[Glider]].'));
    expect([doc.notes, doc.marks, reread(doc).marks]).toEqual([
      'Found in 1970. See [[Glider]].',
      undefined,
      undefined,
    ]);
  });
});

test.each([
  { marks: 'circle 0 0' },
  { speed: '-1' },
  { look: '{"palette":"plaid"}' },
  { waypoints: '[{"after":0,"x":0,"y":0,"zoom":0}]' },
])('the damaged field %j is refused', (texts) =>
  expect(attempt(() => readDocument(start, texts)).ok).toBe(false),
);

test('moving the cells moves the marks and the frame with them', () => {
  const arrow = { kind: 'arrow', x: 0, y: 0, toX: 2, toY: 2 };
  const doc = { start, marks: [arrow], view: { x: -5, y: -5, width: 13, height: 13 } };
  expect(moved(doc, worldOf(GLIDER, 'B3/S23:T40,40', 10, 20))).toMatchObject({
    marks: [{ x: 10, y: 20, toX: 12, toY: 22 }],
    view: { x: 5, y: 15, width: 13 },
  });
});

describe('restarting from a later generation', () => {
  const after = (fields, generations, first = start) =>
    restarted({ start: first, ...fields }, advance(first, BigInt(generations)));

  test('takes along what travels, to the part of a cell', () => {
    const view = { x: -5, y: -5, width: 13, height: 13, velocity };
    const doc = after({ view, marks: [label, { ...label, velocity }, { ...label, velocity, from: 2 }] }, 42);
    expect([doc.start.generation, doc.view.x, doc.marks.map(({ x }) => x)]).toEqual([0n, 5.5, [1, 11.5, 11]]);
  });

  test('goes round a torus, however long the run', () => {
    const torus = worldOf(GLIDER, 'B3/S23:T10,10');
    const doc = { start: torus, marks: [{ ...label, y: 1, velocity }] };
    expect(restarted(doc, { ...torus, generation: 40n * 10n ** 30n + 44n }).marks).toMatchObject([
      { x: 2, y: 2 },
    ]);
  });

  test('counts marks and waypoints from there, and drops the marks that are over', () => {
    const marks = [
      { ...label, to: 9 },
      { ...label, from: 5, to: 15 },
      { ...label, from: 30 },
    ];
    const doc = after({ marks, waypoints: [{ after: 25, x: 0, y: 0 }] }, 10);
    expect(doc.marks).toEqual([
      { ...label, to: 5 },
      { ...label, from: 20 },
    ]);
    expect(doc.waypoints[0].after).toBe(15);
  });

  test.each([
    [{ to: 8 }, { to: 8 }],
    [
      { from: 30, to: 60 },
      { from: 20, to: 50 },
    ],
    [{ stop: 25 }, { stop: 15 }],
    [{ stop: 10 }, undefined],
    ['period', 'period'],
  ])('turns the loop %j into %j', (loop, expected) => expect(after({ loop }, 10).loop).toEqual(expected));

  test('leaves a file its generation’s number, unless it has direction', () => {
    const later = advance(start, 12n);
    expect(startingAt({ start }, later).start.generation).toBe(12n);
    expect(startingAt({ start, loop: { to: 4 } }, later)).toMatchObject({
      start: { generation: 0n },
      loop: { to: 4 },
    });
  });
});
