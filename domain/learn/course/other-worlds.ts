import { ruleOf } from '../../rules/notation.ts';
import { area, courseTask, GLIDER, type Chapter, type Translate } from './chapter.ts';

const REPLICATOR = '2b3o$bo2bo$o3bo$o2bo$3o!';
const TWO_REPLICATORS = '2b3o$bo2bo$o3bo$o2bo$3o3b3o$5bo2bo$4bo3bo$4bo2bo$4b3o!';

export const otherWorlds = (t: Translate): Chapter => ({
  title: t('Other edges, other rules'),
  summary: t('Conway’s world is one of many. See what happens when you change it.'),
  emblem: REPLICATOR,
  tasks: [
    courseTask(
      'walls',
      {
        name: t('Up against the wall'),
        cells: [{ x: 1, y: 1, cells: GLIDER }],
        topology: { kind: 'walls', width: 10, height: 10 },
        speed: 8,
      },
      {
        prompt: t(
          'So far the board has had no end. This one has walls, and nothing can be born beyond them. How will the glider end?',
        ),
        hints: [
          t('A glider moves by growing new cells in front. Here it cannot, but what is left may be stable.'),
        ],
        success: t('The glider crumples into a block. The edges are part of the rules.'),
        goal: { kind: 'ending' },
      },
    ),
    courseTask(
      'torus',
      {
        name: t('The long way round'),
        cells: '!',
        topology: { kind: 'torus', width: 16, height: 16 },
        speed: 12,
      },
      {
        prompt: t(
          'Here the edges are joined: what leaves at the bottom comes back at the top. This glider can only fly down and to the right. Make it reach the target.',
        ),
        hints: [
          t('Trace the diagonal backwards from the target, up and to the left, and on through the top edge.'),
          t('Start it near the left edge, about two thirds of the way down.'),
        ],
        success: t('A board that is joined both ways is called a torus. It is the surface of a doughnut.'),
        goal: { kind: 'reaches', area: area(10, 2, 2, 2), by: 64 },
        pieces: [{ name: t('Glider'), cells: GLIDER, fixed: true }],
        within: [area(0, 7, 14, 8)],
      },
    ),
    courseTask(
      'highlife',
      {
        name: t('One more way to be born'),
        cells: '3o2$3o!',
        rule: ruleOf('B36/S23'),
        view: area(-2, -2, 7, 7),
      },
      {
        prompt: t(
          'Life’s rule is written B3/S23: born with 3, survives with 2 or 3. This board has the rule B36/S23, so six neighbours also give a birth. Where will cells be born?',
        ),
        hints: [t('Two births are the same as in Life. For the third, count round the very middle.')],
        success: t('This rule is called HighLife. It looks much like Life, but it has a trick of its own.'),
        goal: { kind: 'next', only: 'births' },
      },
    ),
    courseTask(
      'replicator',
      { name: t('A pattern that copies itself'), cells: REPLICATOR, view: area(-5, -5, 15, 15) },
      {
        prompt: t(
          'Under one of these rules, this pattern becomes two copies of itself in 12 generations. Choose that rule.',
        ),
        hints: [t('Choose a rule and play the board, to see what it does.')],
        success: t('This is HighLife’s replicator. Play on, and its copies make copies.'),
        goal: { kind: 'matches', picture: { x: -2, y: -2, cells: TWO_REPLICATORS }, generation: 12 },
        choices: ['B3/S23', 'B3/S12345', 'B36/S23', 'B2/S'].map((rule) => ({ name: rule, rule })),
      },
    ),
    courseTask(
      'seeds',
      { name: t('Nobody survives'), cells: 'o$bo$bo!', rule: ruleOf('B2/S'), view: area(-3, -4, 15, 12) },
      {
        prompt: t(
          'Under B2/S, two neighbours give a birth and no cell ever survives. Even so, there are spaceships. Add one cell to make one.',
        ),
        hints: [t('Make the bottom half a mirror image of the top half.')],
        success: t(
          'It flies a square in every generation, which is as fast as anything can. There are 262,144 rules like these, and most are still unexplored.',
        ),
        // Most misses explode, which no verdict describes. Counting their cells settles it at once.
        goal: { kind: 'all', goals: [{ kind: 'population', generation: 12, most: 4 }, { kind: 'travels' }] },
        add: 1,
      },
    ),
  ],
});
