import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPatternText } from '../../../domain/formats/read.ts';
import { ENTRIES } from '../../../domain/patterns/catalogue.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { isShownAt } from '../../../domain/view/direction/direction.ts';
import { readScript } from '../../../domain/view/direction/read-script.ts';
import {
  parseLoop,
  parseMarks,
  parseView,
  writeLoop,
  writeView,
} from '../../../domain/view/direction/text.ts';
import { cameraOnTrack } from '../../../domain/view/direction/track.ts';
import { rect } from '../../../domain/cells/geometry.ts';
import { check } from '../../support/worlds.ts';

const GLIDER = 'bo$2bo$3o!';
const QUARTER = { dx: 1, dy: -1, period: 4 };
const VIEWPORT = { width: 600, height: 400 };
const read = (text) => unwrap(readPatternText(text));

function scriptOf(lines, before = '') {
  const { comments, world } = read(`${before}${lines.replace(/^/gm, '#C ')}\n${GLIDER}`);
  return readScript(comments, world);
}

describe('the text form', () => {
  test.each([
    [' Follow ', 'follow'],
    ['-2, -3, 40, 20', { x: -2, y: -3, width: 40, height: 20 }],
    ['velocity 1/4 −1/4', QUARTER],
    ['velocity 1/3 1/2', { dx: 2, dy: 3, period: 6 }],
    ['0 0 9 9 velocity 1/4 -1/4', { x: 0, y: 0, width: 9, height: 9, velocity: QUARTER }],
    ['{"dx": 0.5, "dy": 0}', { dx: 0.5, dy: 0 }],
  ])('of the view %j is read and written back', (text, view) => {
    expect(unwrap(parseView(text))).toEqual(view);
    expect(unwrap(parseView(writeView(view)))).toEqual(view);
  });

  test.each([
    ['8', { to: 8 }],
    ['Period', 'period'],
    ['stop 100', { stop: 100 }],
    ['60 stop 10', { to: 60, stop: 10 }],
    ...['30 to 60', '30..60', '30-60', '30 60', 'from 30 to 60'].map((text) => [text, { from: 30, to: 60 }]),
  ])('of the loop %j is read and written back', (text, loop) => {
    expect(unwrap(parseLoop(text))).toEqual(loop);
    expect(unwrap(parseLoop(writeLoop(loop)))).toEqual(loop);
  });

  test('of marks takes any quotation marks, and either separator', () => {
    const text = `label 1 2.5 "a; b\\nc" from 3 to 9;\n Box 0 0 2 2 “Gosper’s”\narrow 0 0 4 4 'x' velocity 1/4 -1/4;`;
    expect(unwrap(parseMarks(text))).toEqual([
      { kind: 'label', x: 1, y: 2.5, text: 'a; b\nc', from: 3, to: 9 },
      { kind: 'box', x: 0, y: 0, width: 2, height: 2, text: 'Gosper’s' },
      { kind: 'arrow', x: 0, y: 0, toX: 4, toY: 4, text: 'x', velocity: QUARTER },
    ]);
  });

  test.each([
    [parseView, '', /In view: Give a rectangle/],
    [parseView, '1 2 3', /“height” must be/],
    [parseView, 'velocity 1/0 1', /A velocity is two numbers/],
    [parseLoop, '-8', /“to” must be a whole number from 1/],
    [parseLoop, 'for ever', /not “for ever”/],
    [parseMarks, 'box 0 0 1 1; label 1 2 Glider', /marks\[1\]: “Glider” was not expected/],
    [parseMarks, 'circle 0 0', /not “circle”/],
    [parseMarks, '[{', /not valid JSON/],
  ])('refuses case %# with its cause', (parse, text, cause) => {
    expect(parse(text).error.message).toMatch(cause);
  });
});

describe('a viewer script', () => {
  test('sets the camera, the speed, the loop and the look', () => {
    const script = scriptOf(
      'Prose [[ zoom -4 X 3 Y -2.5 GPS 20 STEP 3 ]] STOP 1\n[[ LOOP 30 STOP 12 AUTOSTART\nGRID GRIDMAJOR 5 THEME Fire COLOR ALIVE 255 0 0 COLOUR BACKGROUND Navy ]]',
    );
    expect(script).toMatchObject({
      tour: { waypoints: [{ after: 0, x: 3, y: -2.5, zoom: 0.25 }] },
      speed: 180,
      loop: { to: 30, stop: 12 },
      autoStart: true,
      look: {
        gridLines: true,
        gridMajor: 5,
        palette: 'ember',
        colours: { cell: 'rgb(255 0 0)', board: 'navy' },
      },
      ignored: [],
    });
  });

  test('tracks, loops and fits', () => {
    expect(scriptOf('[[ TRACKLOOP 4 1/4 -1/4 ]]')).toMatchObject({
      tour: { velocity: QUARTER },
      loop: { to: 4 },
    });
    expect(scriptOf('[[ AUTOFIT ]]')).toMatchObject({ view: 'follow', tour: undefined });
  });

  test('places labels from the pattern’s corner and its first generation, in the style before them', () => {
    const { marks } = scriptOf(
      '[[ COLOR LABEL Red LABELT 5 9 2 LABELTRACK 1/4 -1/4 LABEL 1 2 8 FIXED "a ]] \\"b\\"" ]]',
      '#CXRLE Pos=-40,7 Gen=100\n',
    );
    expect(marks).toEqual([
      {
        kind: 'label',
        x: -39,
        y: 9,
        text: 'a ]] "b"',
        zoom: 8,
        colour: 'red',
        from: 105,
        to: 109,
        velocity: QUARTER,
      },
    ]);
  });

  test('takes quotation marks inside a label as they are', () => {
    const script = scriptOf('[[ LABEL 0 0 4 "By\\n"zdr", 5 Mar" LABEL 1 1 4 "" ]]');
    expect([script.marks.map(({ text }) => text), script.ignored]).toEqual([['By\n"zdr", 5 Mar'], []]);
  });

  test('keeps at each waypoint what it does not change, and shows its message on the way', () => {
    const { tour, marks } = scriptOf('[[ Z 2 X 5 T 100 Y 7 "Look" T 200 Z 4 STEP 2 ]]');
    expect(tour.waypoints).toEqual([
      { after: 0, x: 5, y: 0, zoom: 2, speed: 60 },
      { after: 100, x: 5, y: 7, zoom: 2, speed: 60 },
      { after: 200, x: 5, y: 7, zoom: 4, speed: 120 },
    ]);
    expect(marks).toMatchObject([{ text: 'Look', from: 1, to: 100, isCaption: true }]);
  });

  test.each([
    ['GPS 10', [10]],
    ['STEP 4', [240]],
    ['GPS 10 STEP 4', [240]],
    ['STEP 1 GPS 9', [9]],
    ['GPS 10 T 100 STEP 4 T 200 GPS 5 T 300 T 400 STEP 1 T 500 GPS 7 STEP 3', [10, 240, 5, 5, 60, 180]],
  ])('plays %s at the speeds that LifeViewer does', (commands, speeds) => {
    const { tour, speed } = scriptOf(`[[ ${commands} ]]`);
    expect(tour?.waypoints.map((waypoint) => waypoint.speed) ?? [speed]).toEqual(speeds);
  });

  test('makes a waypoint of each PAUSE, with a camera and a message of its own', () => {
    const { tour, marks, loop, ignored } = scriptOf(
      '[[ Z 4 "a" PAUSE 2 X 10 "b" T 100 X 20 "c" PAUSE 1 "d" PAUSE 0 X 0 PAUSE 0.5 X 8 "e" LOOP 100 ]]',
    );
    const track = { frame: rect(-1, -1, 2, 2), since: 0n, ...tour };
    const unit = cameraOnTrack(
      { ...track, waypoints: [{ after: 0, x: 1, y: 0 }] },
      read(GLIDER).world,
      VIEWPORT,
    ).x;
    const shown = (generation, pausedFor) => [
      Number(cameraOnTrack(track, { ...read(GLIDER).world, generation }, VIEWPORT, { pausedFor }).x / unit),
      ...marks.filter((mark) => isShownAt(mark, generation, pausedFor)).map(({ text }) => text),
    ];
    expect([shown(0n, 0), shown(0n, 1), shown(0n, 2), shown(50n, 0)]).toEqual([
      [0, 'a'],
      [5, 'b'],
      [10, 'b'],
      [15, 'c'],
    ]);
    expect([0, 0.5, 1.25, 1.5].map((seconds) => shown(100n, seconds))).toEqual([
      [20, 'c'],
      [20, 'd'],
      [4, 'e'],
      [8, 'e'],
    ]);
    expect([loop, ignored]).toEqual([{ to: 101 }, []]);
  });

  test('leaves to a point of interest what follows it, up to the next waypoint', () => {
    const point = 'POI X 50 Z 9 GPS 5 STEP 3 LOOP 30 STOP 4 THEME 3 GRID AUTOFIT "Here" LABEL 0 0 4 "x"';
    const { ignored, marks, ...alone } = scriptOf(`[[ GPS 7 ${point} ]]`);
    expect([alone, ignored, marks.length]).toEqual([
      { speed: 7, autoStart: false, hasTooManyMarks: false },
      ['POI'],
      1,
    ]);
    expect(scriptOf(`[[ ${point} T 100 X 2 LOOP 200 ]]`)).toMatchObject({
      loop: { to: 200 },
      tour: { waypoints: [{ x: 0 }, { x: 2 }] },
    });
  });

  test('opens at the point that is marked INITIAL', () => {
    expect(scriptOf('[[ Z 3 LOOP 5 POI INITIAL X 4 Z 9 GPS 5 LOOP INITIAL POI X 9 Z 2 ]]')).toMatchObject({
      tour: { waypoints: [{ x: 4, zoom: 9 }] },
      speed: 5,
      loop: { to: 5 },
    });
  });

  test('names once what is unknown or wrong, and obeys the rest', () => {
    const script = scriptOf(
      '[[ GPS 5 STARS ZOOM 0 ANGLE 9 STARS THEME Plaid COLOR DEADRAMP Red POI X 50 Z 9 "Here" ]]',
    );
    expect(script.ignored).toEqual(['STARS', 'ZOOM', 'ANGLE', 'THEME', 'COLOR DEADRAMP', 'POI']);
    expect([script.speed, script.tour, script.marks]).toEqual([5, undefined, []]);
  });

  test('of any words gives a camera that can be used', () => {
    const names =
      'T PAUSE POI INITIAL X Y Z GPS STEP LOOP STOP TRACK TRACKLOOP LABEL LABELT ARROW COLOR THEME [[ ]] " "a"'.split(
        ' ',
      );
    const word = fc.constantFrom(...names, '0', '-1', '7', '1/3', '1e999', '1e-320', '1e12', '0.5');
    const { world } = read(GLIDER);
    check(
      fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
        const { tour } = readScript([`[[ ${words.join(' ')} ]]`], world);
        const track = { frame: rect(0, 0, 9, 9), since: 0n, ...tour };
        const { scale } = cameraOnTrack(track, { ...world, generation: 5n }, VIEWPORT);
        expect(scale > 0 && scale <= 128).toBe(true);
      }),
    );
  });
});

test('only one library id is also a pattern, which hides it from the `pattern` prop', () => {
  expect(ENTRIES.map(({ id }) => id).filter((id) => readPatternText(id).ok)).toEqual(['101']);
});

test('a script’s zoom is about the middle of the pattern, whatever controls lie over the canvas', () => {
  const track = { frame: rect(0, 0, 3000, 2000), since: 0n, waypoints: [{ after: 0, x: 0, y: 0, zoom: 16 }] };
  const viewport = { width: 600, height: 400 };
  const covered = { ...viewport, covers: [{ left: 0, top: 0, width: 50, height: 400 }] };
  const { world } = read(GLIDER);
  expect(cameraOnTrack(track, world, covered)).toEqual(cameraOnTrack(track, world, viewport));
});
