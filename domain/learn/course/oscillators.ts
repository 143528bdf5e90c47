import { area, BLOCK, courseTask, type Chapter, type Translate } from './chapter.ts';

const BROKEN_PULSAR =
  '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bo6bo$o4bobo4bo2$2b3o3b3o!';

export const oscillators = (t: Translate): Chapter => ({
  title: t('Oscillators'),
  summary: t('Patterns that come back to where they began, again and again.'),
  emblem: '2bo4bo$2ob4ob2o$2bo4bo!',
  tasks: [
    courseTask(
      'blinker',
      { name: t('There and back'), cells: '!', view: area(-3, -3, 7, 7) },
      {
        prompt: t(
          'An oscillator returns to its first shape, and the number of generations that this takes is its period. Draw one of period 2 with three cells.',
        ),
        hints: [t('You met it in the first chapter: a row that becomes a column.')],
        success: t('This is the blinker, the smallest oscillator and by far the commonest.'),
        goal: { kind: 'repeats', period: 2, fromStart: true },
        add: 3,
      },
    ),
    courseTask(
      'beacon',
      { name: t('Two blocks'), cells: BLOCK, view: area(-4, -4, 10, 10) },
      {
        prompt: t(
          'One block stands still, but two can flash. Place a second block so that the pair has period 2.',
        ),
        hints: [t('Let the blocks touch, but only just.'), t('Put them corner to corner.')],
        success: t('This is the beacon. Its two inner cells die of overcrowding, and are then born again.'),
        goal: { kind: 'repeats', period: 2, fromStart: true },
        pieces: [{ name: t('Block'), cells: BLOCK, fixed: true }],
      },
    ),
    courseTask(
      'traffic-light',
      { name: t('Make a guess'), cells: 'bo$3o!', view: area(-5, -5, 13, 13) },
      {
        prompt: t(
          'Most patterns change for a while before they settle. How do you think these four cells will end?',
        ),
        hints: [t('A guess is fine. The title of this chapter may help.')],
        success: t(
          'Four blinkers, known together as the traffic light. You will see it on many a random board.',
        ),
        goal: { kind: 'ending' },
      },
    ),
    courseTask(
      'pulsar',
      { name: t('Mend the pulsar'), cells: BROKEN_PULSAR, view: area(-2, -2, 17, 17) },
      {
        prompt: t(
          'This oscillator of period 3 has lost one cell, and will fall apart without it. Put it back.',
        ),
        hints: [
          t('The four quarters should be mirror images of each other.'),
          t('Look at the bottom right quarter.'),
        ],
        success: t(
          'The rules treat every direction alike, so a symmetrical pattern stays symmetrical for ever.',
        ),
        goal: { kind: 'repeats', period: 3, fromStart: true },
        add: 1,
      },
    ),
    courseTask(
      'pentadecathlon',
      { name: t('How long a row?'), cells: '6o!', view: area(-4, -7, 19, 15), speed: 8 },
      {
        prompt: t(
          'A row of six cells dies out, but each length has its own fate. Lengthen the row until it ends as an oscillator of period 15.',
        ),
        hints: [t('Add a cell, and check. Then add another.'), t('The row needs ten cells in all.')],
        success: t(
          'This is the pentadecathlon. Conway’s group found it just as you did, by trying one row after another.',
        ),
        goal: { kind: 'repeats', period: 15 },
        add: 6,
        within: [area(6, 0, 6, 1)],
      },
    ),
  ],
});
