import { expect, test } from 'vitest';
import { drawMarks } from '../../../../components/board/painting/marks.ts';
import { rect } from '../../../../domain/cells/geometry.ts';
import { centredCamera, onScreen } from '../../../../domain/view/camera.ts';
import { boxesOverlap } from '../../../../domain/view/covers.ts';
import { liveCells } from '../../../../domain/world/world.ts';
import { GLIDER, worldOf } from '../../../support/worlds.ts';

const world = worldOf(GLIDER);
const theme = { board: [255, 255, 255], ink: [0, 0, 0], edge: [9, 9, 9] };
const BUTTONS = { left: 170, top: 240, width: 182, height: 52 };
const phone = {
  camera: centredCamera(rect(0, 0, 3, 3), 6),
  viewport: { width: 360, height: 300, covers: [BUTTONS] },
};

/** The boxes of the texts that are drawn. */
function labelsOf(...marks) {
  const boxes = [];
  const known = {
    measureText: (text) => ({ width: 6 * text.length }),
    roundRect: (left, top, width, height) => boxes.push({ left, top, width, height }),
  };
  const context = new Proxy({}, { get: (_, name) => known[name] ?? (() => {}) });
  drawMarks({ ...phone, context, pixelRatio: 1 }, marks, { world, start: world }, theme, 'serif');
  return boxes;
}

test('on a phone, labels stand beside the cells that they name, and beside each other', () => {
  const cells = Array.from(liveCells(world), (cell) => ({ ...onScreen(phone, cell), width: 6, height: 6 }));
  const [first, second] = labelsOf(
    ...['A glider', 'The smallest ship'].map((text) => ({ kind: 'label', x: 1, y: 1, text })),
  );
  for (const label of [first, second]) {
    expect(cells.filter((cell) => boxesOverlap(cell, label))).toEqual([]);
    expect(Math.abs(label.top + label.height / 2 - 150)).toBeLessThan(45);
  }
  expect(boxesOverlap(first, second)).toBe(false);
});

test('a label that hides nothing stays centred on its cell', () => {
  const [{ left, top, width, height }] = labelsOf({ kind: 'label', x: 1, y: -9, text: 'Above' });
  expect(Math.hypot(left + width / 2 - 180, top + height / 2 - 90)).toBeLessThan(2);
});

test('a label keeps out from under the buttons', () => {
  const [label] = labelsOf({ kind: 'label', x: 15, y: 20, text: 'Gliders leave here' });
  expect(boxesOverlap(label, BUTTONS)).toBe(false);
});

test('on hexagons a box leans with its rows, and so holds its corner cells', () => {
  const corners = [];
  const lineTo = (left, top) => corners.push({ left, top });
  const context = new Proxy({}, { get: (_, name) => (name === 'lineTo' ? lineTo : () => {}) });
  const scene = {
    ...phone,
    viewport: { width: 360, height: 300, lattice: 'hexagonal' },
    context,
    pixelRatio: 1,
  };
  drawMarks(
    scene,
    [{ kind: 'box', x: 0, y: 0, width: 2, height: 12 }],
    { world, start: world },
    theme,
    'serif',
  );
  const [, topRight, , bottomLeft] = corners;
  expect(topRight.left - onScreen(scene, { x: 2n, y: 0n }).left).toSatisfy((gap) => gap > 0 && gap < 9);
  expect(onScreen(scene, { x: 0n, y: 12n }).left - bottomLeft.left).toSatisfy((gap) => gap > 0 && gap < 9);
});

test('an arrow from out of sight still has its text', () => {
  expect(labelsOf({ kind: 'arrow', x: 90, y: 1, toX: 4, toY: 1, text: 'Tip' })).toHaveLength(1);
});
