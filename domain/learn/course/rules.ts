import { area, courseTask, type Chapter, type Translate } from './chapter.ts';

export const rules = (t: Translate): Chapter => ({
  title: t('The rules'),
  summary: t('Cells live and die by counting their neighbours. That is the whole game.'),
  emblem: '3o!',
  tasks: [
    courseTask(
      'survivors',
      { name: t('Which cells survive?'), cells: 'o$bo$2bo$3bo!', view: area(-2, -2, 8, 8) },
      {
        prompt: t(
          'The coloured squares are live cells, and each square touches eight neighbours. A live cell survives only if two or three of its neighbours are alive. Which of these four will?',
        ),
        hints: [
          t('Squares that touch at a corner are neighbours too.'),
          t('Each end of the line has only one live neighbour.'),
        ],
        success: t(
          'The two ends were too lonely, and died. One such tick of the clock is called a generation.',
        ),
        goal: { kind: 'next', only: 'survivors' },
      },
    ),
    courseTask(
      'crowding',
      { name: t('Too crowded'), cells: '2bo$3o$o!', view: area(-2, -2, 7, 7) },
      {
        prompt: t(
          'A cell with four or more live neighbours dies too, of overcrowding. Which of these five will survive?',
        ),
        hints: [
          t('Start with the cell in the middle.'),
          t('Four of the five cells have two neighbours each.'),
        ],
        success: t(
          'The middle cell had four neighbours. Two or three is just right, and any other number is fatal.',
        ),
        goal: { kind: 'next', only: 'survivors' },
      },
    ),
    courseTask(
      'birth',
      { name: t('A cell is born'), cells: '2o$o!', view: area(-2, -2, 6, 6) },
      {
        prompt: t(
          'An empty square with exactly three live neighbours comes alive. Where will that happen here?',
        ),
        hints: [t('Only one empty square touches all three cells.')],
        success: t('Now you know every rule: survive with two or three, be born with three.'),
        goal: { kind: 'next', only: 'births' },
      },
    ),
    courseTask(
      'all-at-once',
      { name: t('All at once'), cells: '3o!', view: area(-2, -3, 7, 7) },
      {
        prompt: t(
          'All the cells count first, and then all change together. Which will be alive next? Remember both the survivors and the newborn.',
        ),
        hints: [
          t('A cell that is about to die still counts as a neighbour.'),
          t('Look at the squares just above and below the middle cell.'),
        ],
        success: t(
          'The row has become a column. Guess what the column will do, then play the board and see.',
        ),
        goal: { kind: 'next' },
      },
    ),
    courseTask(
      'rescue',
      { name: t('To the rescue'), cells: '2o!', view: area(-3, -3, 8, 7) },
      {
        prompt: t('Left alone, these two cells die at once. Add one cell, so that life goes on.'),
        hints: [t('Try a square that touches both cells, or make a row of three.')],
        success: t('This is how Life is played: you set up the start, and the rules do the rest.'),
        goal: { kind: 'survives', generation: 10 },
        add: 1,
      },
    ),
  ],
});
