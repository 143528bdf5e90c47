import { expect, test } from 'vitest';
import { contains, encloses, point, rect } from '../../../domain/cells/geometry.ts';
import {
  cellUnder,
  fitted,
  following,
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
