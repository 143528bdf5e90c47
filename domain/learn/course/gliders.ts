import { area, courseTask, GLIDER, type Chapter, type Translate } from './chapter.ts';

export const gliders = (t: Translate): Chapter => ({
  title: t('Gliders and surprises'),
  summary: t('No cell ever moves, yet some patterns fly. Others take ages to make up their minds.'),
  emblem: GLIDER,
  tasks: [
    courseTask(
      'glider',
      { name: t('It moves!'), cells: 'bo2$3o!', view: area(-4, -3, 11, 11) },
      {
        prompt: t('One more cell will make this pattern crawl across the board. Find the place for it.'),
        hints: [
          t('It goes in the empty row between the others.'),
          t('Put it just above either end of the row of three.'),
        ],
        success: t(
          'This is the glider. Every four generations it rebuilds itself, one square further along a diagonal.',
        ),
        goal: { kind: 'travels' },
        add: 1,
      },
    ),
    courseTask(
      'aim',
      { name: t('Take aim'), cells: '!', view: area(-1, -1, 20, 20), speed: 12 },
      {
        prompt: t(
          'As it is given, this glider flies down and to the right. Turn it and place it so that it reaches the target.',
        ),
        hints: [
          t('A glider flies towards the corner where its two straight sides meet.'),
          t('That corner must point up and to the right, along a diagonal through the target.'),
        ],
        success: t('A glider can carry a signal as far as you like. Remember that for later.'),
        goal: { kind: 'reaches', area: area(14, 1, 3, 3), by: 70 },
        pieces: [{ name: t('Glider'), cells: GLIDER }],
        within: [area(0, 10, 8, 8)],
      },
    ),
    courseTask(
      'spaceship',
      { name: t('A faster ship'), cells: 'o2bo$4bo$o3bo$b2obo!', view: area(-2, -4, 15, 12) },
      {
        prompt: t(
          'Any pattern that travels is called a spaceship. This one has a hole in its hull: mend it with one cell.',
        ),
        hints: [t('Its bottom edge should be one unbroken row.')],
        success: t(
          'This is the lightweight spaceship. It flies straight, and covers two squares while a glider covers one.',
        ),
        goal: { kind: 'travels', fromStart: true },
        add: 1,
      },
    ),
    courseTask(
      'diehard',
      { name: t('Seven cells'), cells: '6bo$2o$bo3b3o!', view: area(-8, -6, 26, 26), speed: 20 },
      {
        prompt: t(
          'These seven cells stay busy for over a hundred generations. How do you think they will end?',
        ),
        hints: [t('Nobody can tell by looking. This pattern is called diehard.')],
        success: t(
          'After 130 generations, not a trace is left. In general, the only way to learn a pattern’s fate is to run it.',
        ),
        goal: { kind: 'ending' },
      },
    ),
    courseTask(
      'r-pentomino',
      {
        name: t('A thousand generations'),
        cells: 'bo$2o$bo!',
        view: area(-4, -4, 11, 11),
        // Following it would zoom out after the gliders, until its own cells were specks.
        waypoints: [
          { after: 0, x: 0, y: 0 },
          { after: 40, x: 0, y: 0, zoom: 14 },
          { after: 200, x: 10, y: 0, zoom: 5 },
        ],
        speed: 100,
      },
      {
        prompt: t(
          'These four cells settle within ten generations. Add one, so that they keep changing for more than a thousand.',
        ),
        hints: [
          t('Break the symmetry: a lopsided pattern has more ways to go.'),
          t('Put it just to the right of the top cell.'),
        ],
        success: t(
          'This is the R-pentomino, which takes 1,103 generations to settle. The very first glider was spotted escaping from it.',
        ),
        goal: { kind: 'lasts', generation: 1000 },
        add: 1,
      },
    ),
  ],
});
