import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { point, rect } from '../../../../domain/cells/geometry.ts';
import { cellAt, occupiedBox, treeOf } from '../../../../domain/world/index.ts';
import * as actions from '../../../../hooks/store/index.ts';
import { storeWith } from '../../../support/store.ts';
import { cellsOf, GLIDER, worldOf } from '../../../support/worlds.ts';

const TURNS = ['clockwise', 'anticlockwise', 'flipHorizontal', 'flipVertical'];
const velocity = { dx: 1, dy: 1, period: 4 };
const labelAt = (x, y, text = 'Here') => ({ kind: 'label', x, y, text });
const marksIn = (store) => store.getState().doc.marks;

function opened(doc) {
  const store = storeWith(doc.start);
  actions.open(store, doc);
  return store;
}

function placed(doc, change) {
  const store = storeWith(worldOf('.', doc.start.rule.notation));
  actions.float(store, treeOf(doc.start), doc.name, doc);
  change(store);
  actions.moveFloating(store, point(10, 10));
  actions.dropFloating(store);
  return store;
}

function moveSelection(store, x, y) {
  actions.liftSelection(store);
  actions.moveFloating(store, point(x, y));
  actions.dropFloating(store);
}

test.each(['/2/4', 'B2/S34/C4H', 'B4/S345/C4L'])(
  'under %s, marks stay on their cells through any turns, when placed or selected',
  (rule) => {
    const turns = fc.array(fc.constantFrom(...TURNS), { maxLength: 8 });
    const near = fc.integer({ min: -9, max: 9 });
    const staysOn = fc.property(turns, near, near, (chosen, x, y) => {
      const marks = [labelAt(x, y), { kind: 'arrow', x: x + 4, y, toX: x + 1, toY: y + 2 }];
      const doc = { start: worldOf('O...2/...../.3', rule, x, y), marks };
      const turnAll = (store) => chosen.forEach((turn) => actions.turnSelection(store, turn));
      const selected = opened(doc);
      actions.select(selected, rect(x - 3, y - 2, 11, 6));
      turnAll(selected);
      actions.shrinkSelection(selected);
      moveSelection(selected, 20, 21);
      for (const store of [placed(doc, turnAll), selected]) {
        const [label, arrow] = marksIn(store);
        const stateAt = (...at) => cellAt(store.getState().world, ...at.map(BigInt)).state;
        expect([stateAt(label.x, label.y), stateAt(arrow.x, arrow.y), stateAt(arrow.toX, arrow.toY)]).toEqual(
          [1, 2, 3],
        );
      }
    });
    fc.assert(staysOn, { seed: 2026 });
  },
);

describe('a box that travels with a ship', () => {
  const box = { kind: 'box', x: 0, y: 0, width: 3, height: 3, velocity };
  const doc = { start: worldOf(GLIDER), marks: [box] };

  test('takes its new direction', () => {
    const store = placed(doc, (inHand) => actions.turnSelection(inHand, 'clockwise'));
    expect(marksIn(store)).toEqual([{ ...box, x: 10, y: 10, velocity: { dx: -1, dy: 1, period: 4 } }]);
  });

  test.each([
    ['forward', 2],
    ['back', -2],
  ])('goes along when it is stepped %s', (direction, cells) => {
    const store = opened({ ...doc, marks: [box, labelAt(1, -2)] });
    actions.selectAll(store);
    for (let i = 0; i < 8; i++) actions.stepShape(store, direction);
    expect(occupiedBox(store.getState().world)).toEqual(rect(cells, cells, 3, 3));
    expect(marksIn(store)).toEqual([{ ...box, x: cells, y: cells }, labelAt(1, -2)]);
  });
});

test('a box round hexagons is as it was after six turns', () => {
  const marks = [{ kind: 'box', x: 0, y: 0, width: 3, height: 2 }];
  const store = placed({ start: worldOf('OOO/O', 'B2/S34H'), marks }, (inHand) => {
    for (let i = 0; i < 6; i++) actions.turnSelection(inHand, 'clockwise');
  });
  expect(marksIn(store)).toEqual([{ ...marks[0], x: 10, y: 10 }]);
});

describe('a selection', () => {
  const marks = [labelAt(0, -1, 'Near'), labelAt(9, 0, 'Other'), labelAt(0, -9, 'Far')];
  const doc = { start: worldOf('OO.......O'), marks };
  const places = (store) => Object.fromEntries(marksIn(store).map(({ text, x, y }) => [text, [x, y]]));

  test('takes the marks that touch it and none that it passes over, in one step of undo', () => {
    const store = opened(doc);
    actions.select(store, rect(0, 0, 2, 1));
    moveSelection(store, 8, 0);
    moveSelection(store, 0, 5);
    expect(places(store)).toEqual({ Near: [0, 4], Other: [9, 0], Far: [0, -9] });
    actions.undo(store);
    actions.undo(store);
    expect([marksIn(store), cellsOf(store.getState().world)]).toEqual([marks, cellsOf(doc.start)]);
  });

  test('of all the cells takes all the marks', () => {
    const store = opened(doc);
    actions.selectAll(store);
    moveSelection(store, 1, 5);
    expect(places(store)).toEqual({ Near: [1, 4], Other: [10, 5], Far: [1, -4] });
  });

  test('keeps a change of the marks that is made between two moves', () => {
    const store = opened(doc);
    actions.selectAll(store);
    moveSelection(store, 0, 5);
    actions.revise(store, { ...store.getState().doc, marks: [labelAt(0, 5, 'New')] });
    moveSelection(store, 0, 7);
    expect(places(store)).toEqual({ New: [0, 7] });
  });
});
