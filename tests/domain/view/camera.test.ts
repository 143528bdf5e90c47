import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, encloses, point, rect } from '../../../domain/cells/geometry.ts';
import {
  cellUnder,
  clearView,
  fitted,
  following,
  isCovered,
  onScreen,
  panned,
  revealing,
  visibleArea,
  zoomed,
} from '../../../domain/view/camera.ts';

const viewport = { width: 800, height: 600 };
const viewOf = (area) => ({ camera: fitted(area, viewport), viewport });
const FAR = 2n ** 80n;

test.each([rect(0, 0, 40, 40), rect(-3, 9, 1, 1), rect(0, 0, 16384, 3), rect(-FAR, FAR, FAR * 5n, FAR)])(
  'a fitted area is all in sight (%#)',
  (area) => {
    expect(encloses(visibleArea(viewOf(area)), area)).toBe(true);
  },
);

test('single cells can be told apart far beyond 2^53', () => {
  const view = viewOf(rect(FAR, -FAR, 10, 10));
  const cell = point(FAR + 3n, 7n - FAR);
  const { left, top } = onScreen(view, cell);
  expect(cellUnder(view, { left: left + 1, top: top + 1 })).toEqual(cell);
  expect(cellUnder(view, { left: left - 1, top: top - 1 })).toEqual(point(cell.x - 1n, cell.y - 1n));
});

test('zooming keeps the cell under the pointer, and panning carries it along', () => {
  const view = viewOf(rect(0, 0, 40, 40));
  const at = { left: 207, top: 131 };
  expect(cellUnder({ viewport, camera: zoomed(view, 3, at) }, at)).toEqual(cellUnder(view, at));
  expect(cellUnder({ viewport, camera: panned(view.camera, 100, -50) }, { left: 307, top: 81 })).toEqual(
    cellUnder(view, at),
  );
});

test('following keeps a pattern in sight, and holds still while it is', () => {
  const view = viewOf(rect(0, 0, 40, 40));
  expect(following(view, rect(18, 18, 3, 3))).toEqual(view.camera);
  for (const bounds of [rect(FAR, FAR, 3, 3), rect(-500, 0, 9000, 20)]) {
    expect(encloses(visibleArea({ viewport, camera: following(view, bounds) }), bounds)).toBe(true);
  }
});

test('a cell out of sight is revealed', () => {
  const camera = revealing(viewOf(rect(0, 0, 40, 40)), point(500, -9));
  expect(contains(visibleArea({ viewport, camera }), point(500, -9))).toBe(true);
});

const VIEW_BUTTONS = { left: 650, top: 550, width: 142, height: 42 };

test('controls that hide nothing leave a fitted area in the middle, and others move it before they shrink it', () => {
  const covered = { ...viewport, covers: [VIEW_BUTTONS] };
  expect(fitted(rect(0, 0, 20, 40), covered)).toEqual(fitted(rect(0, 0, 20, 40), viewport));
  const square = rect(0, 0, 40, 40);
  expect(isCovered({ camera: fitted(square, viewport), viewport: covered }, square)).toBe(true);
  expect(fitted(square, covered)).toMatchObject({ y: fitted(square, viewport).y, scale: 14 });
});

test('the clear part of a view ends at a bar', () => {
  const covers = [{ left: 200, top: 500, width: 400, height: 90 }];
  const view = { camera: { x: 0n, y: 0n, scale: 10 }, viewport: { ...viewport, covers } };
  expect(visibleArea(clearView(view))).toEqual(rect(-40, -30, 80, 50));
});

test('controls that leave no room are ignored', () => {
  const covers = [{ left: 0, top: 40, width: 800, height: 560 }];
  expect(fitted(rect(0, 0, 40, 40), { ...viewport, covers })).toEqual(fitted(rect(0, 0, 40, 40), viewport));
});

test('an area that is fitted or followed is all in sight, and under no control', () => {
  const between = (min, max) => fc.integer({ min, max });
  const cover = fc.record({
    left: between(0, 700),
    top: fc.oneof(between(0, 50), between(450, 550)),
    width: between(30, 500),
    height: between(30, 100),
  });
  const sides = fc.tuple(between(1, 3000), between(1, 3000));
  const lattices = fc.constantFrom('square', 'hexagonal', 'triangular');
  const holds = (covers, [width, height], lattice) => {
    const covered = { ...viewport, covers, lattice };
    const area = rect(FAR, -7, width, height);
    const followed = following({ camera: { x: 0n, y: 0n, scale: 20 }, viewport: covered }, area);
    for (const camera of [fitted(area, covered), followed]) {
      const view = { camera, viewport: covered };
      expect(isCovered(view, area)).toBe(false);
      expect(encloses(visibleArea(view), area)).toBe(true);
      for (const { left, top, width: across, height: down } of lattice === 'square' ? covers : []) {
        for (const corner of [
          { left, top },
          { left: left + across, top: top + down },
        ])
          expect(contains(area, cellUnder(view, corner))).toBe(false);
      }
    }
  };
  fc.assert(fc.property(fc.array(cover, { maxLength: 4 }), sides, lattices, holds));
});
