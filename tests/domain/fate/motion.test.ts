import { describe, expect, it } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { laneSteps } from '../../../domain/fate/collisions/lanes.ts';
import { LIFE } from '../../../domain/rules/notation.ts';
import { outcomeOf } from '../../../domain/fate/collisions/outcome.ts';
import { predecessorOf } from '../../../domain/fate/motion.ts';
import { population } from '../../../domain/world/world.ts';
import { cellsOf, GLIDER, worldOf } from '../../support/worlds.ts';

describe('the generation before', () => {
  it.each([
    ['a glider', GLIDER],
    ['a lightweight spaceship, with its loose cells', '.O..O/O/O...O/OOOO'],
    ['a glider on its way to a block', '.O/..O/OOO/././././.......OO/.......OO'],
    ['two gliders that will collide', '.O...........O/..O.........O/OOO.........OOO'],
  ])('is found for %s', (_, picture) => {
    const world = worldOf(picture);
    for (const generation of [1, 2, 3, 4]) {
      const tree = predecessorOf(advance(world, generation));
      expect(cellsOf({ ...world, tree })).toEqual(cellsOf(advance(world, generation - 1)));
    }
  });

  it('is not made up for a pattern that never repeats', () => {
    expect(predecessorOf(worldOf('.OO/OO/.O'))).toBeNull();
  });
});

it.each([
  [
    { dx: 1, dy: 1 },
    { x: 1, y: 1 },
    { x: -1, y: 0 },
  ],
  [
    { dx: -2, dy: 0 },
    { x: -1, y: 0 },
    { x: 0, y: -1 },
  ],
  [
    { dx: 2, dy: 1 },
    { x: 2, y: 1 },
    { x: -1, y: 0 },
  ],
])('a ship that moves by %o has its lane, and one to the right', (cycle, along, across) => {
  expect(laneSteps(cycle, LIFE)).toEqual({ along, across });
});

it('an outcome parts the ash from the escaping ships', () => {
  const world = worldOf('.OO/OO/.O');
  const work = outcomeOf(world, 1);
  let step = work.next();
  while (!step.done) step = work.next();
  const count = (tree) => population({ ...world, tree });
  expect([count(step.value.ash), count(step.value.ships)]).toEqual([86n, 30n]);
});
