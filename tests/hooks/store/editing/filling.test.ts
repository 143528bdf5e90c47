import { describe, expect, test } from 'vitest';
import { rect } from '../../../../domain/cells/geometry.ts';
import { population } from '../../../../domain/world/world.ts';
import { undo } from '../../../../hooks/store/editing/history.ts';
import { invertSelection, select, tileSelection } from '../../../../hooks/store/editing/selection.ts';
import { storeWith } from '../../../support/store.ts';
import { GLIDER, pictureOf, worldOf } from '../../../support/worlds.ts';

const shown = (store) => pictureOf(store.getState().world);

function after(action, world, area) {
  const store = storeWith(world);
  select(store, area);
  action(store);
  return store;
}

describe('Invert', () => {
  test('swaps live and dead cells in the selection alone, as one step of undo', () => {
    const store = after(invertSelection, worldOf('O..O./.O..O', 'Life:T5,2'), rect(0, 0, 3, 2));
    expect(shown(store)).toBe('.OOO./O.O.O');
    undo(store);
    expect(shown(store)).toBe('O..O./.O..O');
  });

  test('kills cells in every state', () => {
    expect(shown(after(invertSelection, worldOf('.O2.', '/2/3'), rect(0, 0, 4, 1)))).toBe('O..O');
  });

  test('takes the largest selection, and done twice changes nothing', () => {
    const store = after(invertSelection, worldOf(GLIDER), rect(-77, -5, 16_384, 16_383));
    expect(population(store.getState().world)).toBe(16_384n * 16_383n - 5n);
    invertSelection(store);
    expect(shown(store)).toBe(GLIDER);
  });
});

describe('Tile', () => {
  test('has no seam for a pattern in a corner, and makes only whole copies', () => {
    const store = after(tileSelection, worldOf('OO/O.'), rect(0, 0, 7, 4));
    expect(shown(store)).toBe('OOOOOO/O.O.O./OOOOOO/O.O.O.');
  });

  test('leaves the margin between copies, up to two cells, on all sides of the pattern', () => {
    expect(shown(after(tileSelection, worldOf('OO'), rect(-1, 0, 9, 1)))).toBe('OO.OO.OO');
    expect(shown(after(tileSelection, worldOf('OO'), rect(-5, 0, 12, 1)))).toBe('OO..OO..OO');
  });

  test('keeps triangles pointing as they did', () => {
    expect(shown(after(tileSelection, worldOf('O', 'B4/S34L'), rect(0, 0, 5, 1)))).toBe('O.O.O');
  });
});

test.each([
  ['no cells to repeat', tileSelection, rect(9, 9, 5, 5)],
  ['no room for another copy', tileSelection, rect(0, 0, 4, 4)],
  ['too large', tileSelection, rect(0, 0, 16_385, 4)],
  ['too large', invertSelection, rect(0, 0, 4, 16_385)],
])('the board is unchanged, with the reason: %s', (reason, action, area) => {
  const store = after(action, worldOf(GLIDER), area);
  expect([shown(store), store.getState().past]).toEqual([GLIDER, []]);
  expect(JSON.stringify(store.getState().notice.text.template)).toContain(reason);
});
