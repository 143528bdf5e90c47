import { area, BLOCK, courseTask, type Chapter, type Translate } from './chapter.ts';

const STILL = { kind: 'repeats', period: 1, fromStart: true } as const;

export const stillLifes = (t: Translate): Chapter => ({
  title: t('Still lifes'),
  summary: t('Shapes in perfect balance, where nothing dies and nothing is born.'),
  emblem: 'b2o$o2bo$bobo$2bo!',
  tasks: [
    courseTask(
      'block',
      { name: t('Hold still'), cells: '!', view: area(-3, -3, 8, 8) },
      {
        prompt: t('A pattern that never changes is called a still life. Draw one with four cells.'),
        hints: [
          t('Each cell needs two or three neighbours, and no empty square may have three.'),
          t('Try a square, two cells by two.'),
        ],
        success: t(
          'There are just two still lifes of four cells: the square block and the diamond-shaped tub.',
        ),
        goal: STILL,
        add: 4,
      },
    ),
    courseTask(
      'beehive',
      { name: t('Mend the beehive'), cells: 'b2o$o2bo$bo!', view: area(-2, -2, 8, 7) },
      {
        prompt: t('This still life has lost a cell. Put it back.'),
        hints: [t('Two cells have only one neighbour each. One new cell can help them both.')],
        success: t('This is the beehive. Among still lifes, only the block turns up more often.'),
        goal: STILL,
        add: 1,
      },
    ),
    courseTask(
      'loaf',
      { name: t('One too many'), cells: 'b2o$o2bo$bobo$2b2o!', view: area(-2, -2, 8, 8) },
      {
        prompt: t('Every cell here survives, yet the pattern changes. Remove one cell to make it still.'),
        hints: [
          t('Find the empty square that has exactly three neighbours.'),
          t('Three cells in a straight line cause a birth beside them. Look at the bottom right corner.'),
        ],
        success: t('This is the loaf. A still life must prevent births as well as deaths.'),
        goal: STILL,
        remove: 1,
      },
    ),
    courseTask(
      'fragile',
      { name: t('Still, but fragile'), cells: BLOCK, view: area(-4, -4, 10, 10) },
      {
        prompt: t(
          'A block would last for ever if nothing touched it. Add one cell, so that everything dies out.',
        ),
        hints: [
          t('A cell too far away just dies by itself.'),
          t('Put it right against one side of the block.'),
        ],
        success: t('One extra cell, and nothing is left. In Life, more can be less.'),
        goal: { kind: 'dies' },
        add: 1,
      },
    ),
  ],
});
