import { area, BLOCK, courseTask, EATER, GLIDER, type Chapter, type Translate } from './chapter.ts';

const ONE_GLIDER = { cells: GLIDER, view: area(-2, -2, 18, 18), speed: 10 };

export const collisions = (t: Translate): Chapter => ({
  title: t('Collisions'),
  summary: t('A well-aimed crash can destroy, build or steer.'),
  emblem: 'bo8bo$2bo6bo$3o6b3o!',
  tasks: [
    courseTask(
      'crash',
      { ...ONE_GLIDER, name: t('Roadblock') },
      {
        prompt: t(
          'This glider is flying down and to the right. Put a block in its way, so that both vanish.',
        ),
        hints: [t('Follow the diagonal from the glider, and put the block squarely on it.')],
        success: t('A clean crash. The block did its job, but it can do it only once.'),
        goal: { kind: 'dies' },
        pieces: [{ name: t('Block'), cells: BLOCK, fixed: true }],
        within: [area(6, 3, 10, 8)],
      },
    ),
    courseTask(
      'eater',
      { ...ONE_GLIDER, name: t('The eater') },
      {
        prompt: t(
          'This hook-shaped still life can swallow a glider and heal itself. Place it so that the glider is gone and the eater is unharmed.',
        ),
        hints: [
          t('The aim must be exact. If it goes wrong, move the eater one square sideways.'),
          t('Put its top left cell on the diagonal that runs through the glider’s bottom right cell.'),
        ],
        success: t('The eater is ready for the next glider. Big machines use eaters to tidy up.'),
        goal: { kind: 'leaves', object: 'xs7_178c', only: true },
        pieces: [{ name: t('Eater'), cells: EATER, fixed: true }],
        within: [area(8, 7, 7, 6)],
      },
    ),
    courseTask(
      'synthesis',
      { ...ONE_GLIDER, name: t('Build with gliders'), view: area(-2, -5, 18, 18) },
      {
        prompt: t(
          'Crashes can build things too. Place a second glider, which flies down and to the left, so that the two leave one block and nothing else.',
        ),
        hints: [
          t('One square makes all the difference. Try a few places, and see what each one leaves.'),
          t(
            'Start it three rows higher than the first glider. If you get a beehive, move it one square sideways.',
          ),
        ],
        success: t(
          'This is called a glider synthesis. With enough gliders, even large machines can be built from afar.',
        ),
        goal: { kind: 'leaves', object: 'xs4_33', only: true },
        pieces: [{ name: t('Glider'), cells: 'bo$o$3o!', fixed: true }],
        within: [area(9, -3, 5, 5)],
      },
    ),
    courseTask(
      'turn',
      { ...ONE_GLIDER, name: t('Round the corner'), view: area(-2, -4, 20, 20) },
      {
        prompt: t(
          'This little still life is a boat. Hit in just the right place, it is used up and the glider turns a corner. Send the glider up and to the right.',
        ),
        hints: [
          t('The glider must graze the boat, and not hit it head on.'),
          t('Put the boat in the bottom left corner of the free area.'),
        ],
        success: t(
          'You can now stop a signal and steer it. All that you lack is a steady supply of gliders.',
        ),
        goal: { kind: 'travels', dx: 1, dy: -1 },
        pieces: [{ name: t('Boat'), cells: 'b2o$obo$bo!', fixed: true }],
        within: [area(6, 7, 5, 4)],
      },
    ),
  ],
});
