import type { Picture, Task } from '../../tasks/task.ts';
import type { ScriptMark } from '../../view/direction/direction.ts';
import { area, BLOCK, courseTask, EATER, type Chapter, type Translate } from './chapter.ts';

const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
const GUN_WITHOUT_BLOCK =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$10bo5bo3b2o$10bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
/** It fires down and to the left. */
const MIRRORED_GUN =
  '11bo$11bobo$2o12b2o6b2o$2o12b2o4bo3bo$14b2o3bo5bo8b2o$11bobo4b2obo3bo8b2o$11bo7bo5bo$20bo3bo$22b2o!';

const FIRST_TWO_GLIDERS = { x: 23, y: 9, cells: 'o$b2o$2o6$7bobo$8b2o$8bo!' };
const STREAM_WITH_GAP = {
  x: 23,
  y: 9,
  cells: 'o$b2o$2o6$7bobo$8b2o$8bo5$15bo$16b2o$15b2o13$30bo$31b2o$30b2o6$37bobo$38b2o$38bo!',
};

/** Gliders as a gun spaces them, 30 generations apart, with the leader first. */
const SIGNAL_SLOTS: readonly Picture[] = [
  { x: 8, y: 7, cells: 'o$b2o$2o!' },
  { x: 0, y: 0, cells: 'obo$b2o$bo!' },
  { x: -7, y: -8, cells: 'o$b2o$2o!' },
  { x: -15, y: -15, cells: 'obo$b2o$bo!' },
];

/**
 * A glider for each 1 of the bits, which fill the last slots of the lane through `x`, 1. A label flies beside each glider
 * and in each gap, until it has gone `distance` cells past that place.
 */
function signal(x: number, bits: string, side: 'above' | 'below', distance: number) {
  const slots = SIGNAL_SLOTS.slice(-bits.length).map((slot) => ({ ...slot, x: slot.x + x, y: slot.y + 1 }));
  const offsetOf = (bit: string) => (bit === '0' ? 0 : side === 'above' ? 4 : -4);
  const labels = slots.map((slot, i): ScriptMark => ({
    kind: 'label',
    text: bits[i]!,
    x: slot.x + 1 + offsetOf(bits[i]!),
    y: slot.y + 1 - offsetOf(bits[i]!),
    to: 4 * (distance + 1 - slot.y),
    velocity: { dx: 1, dy: 1, period: 4 },
  }));
  const lane: ScriptMark = { kind: 'arrow', x: x + 5, y: 6, toX: x + distance, toY: distance + 1, to: 0 };
  return { cells: slots.filter((_, i) => bits[i] === '1'), marks: [...labels, lane] };
}

/** Where the gun will fire. */
const GUN_LANE: ScriptMark = { kind: 'arrow', x: 11, y: 11, toX: -7, toY: 29, to: 0 };

const gunToPlace = (t: Translate): Partial<Task> => ({
  pieces: [{ name: t('Gun'), cells: MIRRORED_GUN, fixed: true }],
  within: [area(-2, -3, 40, 13)],
});

const alignmentHints = (t: Translate) => [
  t('The streams cross wherever the gun stands, but the gliders must meet at just the right moment.'),
  t('Put the gun in any corner of the free area.'),
];

function notGate(t: Translate) {
  const input = signal(-12, '101', 'above', 14);
  return courseTask(
    'not-gate',
    {
      name: t('A NOT gate'),
      cells: input.cells,
      marks: [...input.marks, GUN_LANE, { kind: 'label', text: t('Output'), x: 0, y: 32 }],
      view: area(-30, -20, 70, 59),
      speed: 20,
    },
    {
      prompt: t(
        'A signal is coming from the top left: 1, 0, 1. Place the gun so that each glider of the signal knocks one out of its stream. Then the output gets the opposite: 0, 1, 0.',
      ),
      hints: alignmentHints(t),
      success: t('A glider came out just when none went in. You have built a NOT gate.'),
      goal: { kind: 'reaches', area: area(-15, 28, 8, 8), by: 150 },
      ...gunToPlace(t),
    },
  );
}

function andGate(t: Translate) {
  const [a, b] = [signal(-12, '0101', 'above', 14), signal(-28, '0011', 'below', 31)];
  return courseTask(
    'and-gate',
    {
      name: t('An AND gate'),
      cells: [...a.cells, ...b.cells],
      marks: [
        ...a.marks,
        ...b.marks,
        GUN_LANE,
        { kind: 'label', text: 'A', x: -31, y: -18, to: 0 },
        { kind: 'label', text: 'B', x: -47, y: -18, to: 0 },
        { kind: 'label', text: t('Output'), x: 27, y: 38 },
      ],
      view: area(-51, -21, 91, 71),
      speed: 20,
    },
    {
      prompt: t(
        'Now there are two signals. Place the gun so that its stream shoots down the gliders of B, unless a glider of A has made a gap first. Only the last pair, 1 and 1, should get a glider to the output.',
      ),
      hints: alignmentHints(t),
      success: t(
        'A glider gets through only when A and B are both 1. From NOT and AND you can build any computer, and people have built whole computers in Life.',
      ),
      goal: {
        kind: 'matches',
        picture: { ...SIGNAL_SLOTS[1]!, x: 6, y: 35 },
        generation: 196,
        area: area(4, 33, 15, 15),
      },
      ...gunToPlace(t),
    },
  );
}

export const guns = (t: Translate): Chapter => ({
  title: t('Guns and logic'),
  summary: t('Make an endless stream of gliders, and teach it to compute.'),
  emblem: GUN,
  tasks: [
    courseTask(
      'queen-bee',
      {
        name: t('The queen bee'),
        cells: '9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo$9bo!',
        view: area(-2, -4, 28, 15),
        speed: 12,
      },
      {
        prompt: t(
          'The queen bee flies to and fro, and at each turn she leaves a beehive that would later wreck her. The block on the left clears one away. Place a block for the other, so that she repeats with period 30.',
        ),
        hints: [
          t('Play the board first, and watch where the beehive appears on the right.'),
          t('Put it level with the first block, with eighteen empty columns between them.'),
        ],
        success: t(
          'This is the queen bee shuttle. In 1970, Bill Gosper’s team tried letting two of them meet.',
        ),
        goal: { kind: 'repeats', period: 30 },
        pieces: [{ name: t('Block'), cells: BLOCK, fixed: true }],
        within: [area(18, 2, 5, 3)],
      },
    ),
    courseTask(
      'gun',
      { name: t('The fifty-dollar gun'), cells: GUN_WITHOUT_BLOCK, view: area(-4, -3, 43, 26), speed: 30 },
      {
        prompt: t(
          'Conway offered fifty dollars for a pattern that grows for ever, and these two queen bees won it. They lack the block on the left. Put it back.',
        ),
        hints: [
          t('It goes two rows lower than the block on the right.'),
          t('Leave eight empty columns between it and the nearest bee.'),
        ],
        success: t(
          'This is Gosper’s glider gun. Every 30 generations the bees meet, and a new glider flies out.',
        ),
        goal: { kind: 'grows' },
        pieces: [{ name: t('Block'), cells: BLOCK, fixed: true }],
        within: [area(-1, 3, 6, 4)],
      },
    ),
    courseTask(
      'stream',
      { name: t('Stop the stream'), cells: GUN, view: area(-2, -2, 44, 30), speed: 30 },
      {
        prompt: t('A block would stop only one glider. Place an eater so that it swallows them all.'),
        hints: [
          t('Play the board first, to see where the gliders pass.'),
          t('Put the eater against the left edge of the free area, one row below its top.'),
        ],
        success: t(
          'Gun and eater together are an oscillator of period 30. The stream between them is like a wire.',
        ),
        goal: { kind: 'repeats', period: 30 },
        pieces: [{ name: t('Eater'), cells: EATER, fixed: true }],
        within: [area(34, 19, 7, 6)],
      },
    ),
    courseTask(
      'gap',
      {
        name: t('Ones and zeros'),
        cells: [{ x: 0, y: 0, cells: GUN }, FIRST_TWO_GLIDERS],
        view: area(-2, -2, 67, 54),
        speed: 20,
      },
      {
        prompt: t(
          'Read the stream as a message: a glider is a 1, and a gap is a 0. Write a 0 into it, by placing a glider that destroys just one of the stream’s and vanishes with it.',
        ),
        hints: [
          t('The two must meet cleanly. If they leave a mess, move yours by one square.'),
          t('Put it in the bottom left corner of the free area.'),
        ],
        success: t(
          'Two gliders can cancel each other and leave nothing. That is all that a logic gate needs.',
        ),
        goal: { kind: 'matches', picture: STREAM_WITH_GAP, generation: 120, area: area(22, 9, 42, 42) },
        pieces: [{ name: t('Glider'), cells: 'bo$o$3o!', fixed: true }],
        within: [area(45, 2, 5, 5)],
      },
    ),
    notGate(t),
    andGate(t),
  ],
});
