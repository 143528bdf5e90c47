import { LIFE } from '../../domain/rules/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { emptyWorld, setCells, type World } from '../../domain/world/index.ts';

/** A lesson's board is this many cells a side, and the cell to watch is in its middle. */
export const SIDE = 5;
export const MIDDLE = 2;

export interface Lesson {
  readonly title: Message;
  readonly text: Message;
  readonly world: World;
}

/** From a picture of the middle cell and its neighbours. */
const board = (...rows: string[]): World =>
  setCells(
    emptyWorld(LIFE, { kind: 'walls', width: SIDE, height: SIDE }),
    rows.flatMap((row, y) =>
      row.split('').flatMap((mark, x) => (mark === 'O' ? { x: x + 1, y: y + 1 } : [])),
    ),
  );

export const LESSONS: readonly Lesson[] = [
  {
    title: msg('Loneliness'),
    text: msg('A live cell with fewer than two live neighbours dies.'),
    world: board('..O', '.O.', '...'),
  },
  {
    title: msg('Survival'),
    text: msg('A live cell with two or three live neighbours lives on.'),
    world: board('..O', '.O.', 'O..'),
  },
  {
    title: msg('Overcrowding'),
    text: msg('A live cell with more than three live neighbours dies.'),
    world: board('O.O', '.O.', 'O.O'),
  },
  {
    title: msg('Birth'),
    text: msg('A dead cell with exactly three live neighbours comes alive.'),
    world: board('O.O', '...', '.O.'),
  },
];

export const ENDINGS = [
  { title: msg('It dies out'), text: msg('Sooner or later no cell is left.'), example: 'diehard' },
  {
    title: msg('It settles'),
    text: msg('All that is left stays still, repeats or flies away.'),
    example: 'r-pentomino',
  },
  {
    title: msg('It grows for ever'),
    text: msg('On an open plane, the cells can multiply without limit.'),
    example: 'gosper-glider-gun',
  },
] as const;
