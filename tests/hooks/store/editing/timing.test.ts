import { describe, expect, it, onTestFinished } from 'vitest';
import { rect } from '../../../../domain/cells/geometry.ts';
import { advance } from '../../../../domain/engine/advance.ts';
import { treeOf } from '../../../../domain/world/world.ts';
import { watchOutcome } from '../../../../hooks/store/analysis/outcome.ts';
import { dropFloating, float, moveFloating } from '../../../../hooks/store/editing/floating.ts';
import { undo } from '../../../../hooks/store/editing/history.ts';
import { clearOutside, select, shrinkSelection } from '../../../../hooks/store/editing/selection.ts';
import { nudgeShip, stepShape } from '../../../../hooks/store/editing/timing.ts';
import { storeWith } from '../../../support/store.ts';
import { cellsOf, GLIDER, pictureOf, worldOf } from '../../../support/worlds.ts';

const R_PENTOMINO = '.OO/OO/.O';
const cells = (store) => cellsOf(store.getState().world);

function hovering(picture, board = worldOf('.'), at = { x: 0n, y: 0n }) {
  const store = storeWith(board);
  float(store, treeOf(worldOf(picture)));
  moveFloating(store, at);
  return store;
}

describe('stepping by itself', () => {
  it('moves a selection on and leaves the rest, as one step of undo', () => {
    const store = storeWith(worldOf('OOO.......OOO', 'B3/S23', 0, 1));
    select(store, rect(0, 0, 4, 3));
    stepShape(store, 'forward');
    expect(pictureOf(store.getState().world)).toBe('O.........../O........OOO/O...........');
    undo(store);
    expect(pictureOf(store.getState().world)).toBe('OOO.......OOO');
  });

  it.each(['B3/S23', 'LifeHistory'])('takes a hovering glider back before its start under %s', (rule) => {
    const store = hovering(GLIDER, worldOf('.', rule));
    for (let i = 0; i < 5; i++) stepShape(store, 'back');
    dropFloating(store);
    expect(cellsOf(advance(store.getState().world, 5))).toEqual(cellsOf(worldOf(GLIDER)));
  });

  it('takes anything back as far as it went forward, and no further', () => {
    const store = hovering(R_PENTOMINO);
    for (const direction of ['forward', 'forward', 'back', 'back', 'back']) stepShape(store, direction);
    expect(store.getState().notice.problem.message).toContain('Its past is not known');
    dropFloating(store);
    expect(cells(store)).toEqual(cellsOf(worldOf(R_PENTOMINO)));
  });
});

describe('nudging', () => {
  it.each([
    ['ahead', 1, 1],
    ['back', -1, -1],
    ['left', 1, 0],
    ['right', -1, 0],
  ])('moves a selected glider %s', (nudge, x, y) => {
    const store = storeWith(worldOf(GLIDER));
    select(store, rect(0, 0, 3, 3));
    nudgeShip(store, nudge);
    expect(cells(store)).toEqual(cellsOf(worldOf(GLIDER, 'B3/S23', x, y)));
  });

  it('is only for ships', () => {
    const store = hovering('OOO');
    nudgeShip(store, 'ahead');
    expect(store.getState().notice.problem.message).toBe('Only a spaceship has a lane.');
  });
});

describe.each(['B3/S23', 'B3/S23:T8,8'])('under %s', (rule) => {
  it.each([
    ['or', 'OOOOO'],
    ['copy', 'OO.OO'],
    ['xor', 'O.OOO'],
    ['and', 'OO..O'],
  ])('the paste mode %s gives %s', (pasteMode, result) => {
    const store = hovering('O.O', worldOf('OOO.O', rule), { x: 1n, y: 0n });
    store.setState({ pasteMode });
    dropFloating(store);
    expect(cells(store)).toEqual(cellsOf(worldOf(result)));
  });

  it('a selection shrinks to its cells, and everything outside it can be cleared', () => {
    const store = storeWith(worldOf('O/./..OO/..O/././......O', rule));
    select(store, rect(1, 1, 5, 5));
    shrinkSelection(store);
    expect(store.getState().selection).toEqual(rect(2, 2, 2, 2));
    clearOutside(store);
    expect(cells(store)).toEqual(['2,2:1', '2,3:1', '3,2:1']);
  });
});

it('withdraws an outcome at once when the shape moves, and then gives the new one', async () => {
  const store = hovering('O', worldOf('OO'), { x: 2n, y: 0n });
  let shown;
  onTestFinished(watchOutcome(store, (outcome) => (shown = outcome?.value.verdict)));
  await expect.poll(() => shown, { timeout: 20_000 }).toMatchObject({ kind: 'stable', period: 2 });
  moveFloating(store, { x: 9n, y: 0n });
  expect(shown).toBeUndefined();
  await expect.poll(() => shown, { timeout: 20_000 }).toMatchObject({ kind: 'extinct' });
});
