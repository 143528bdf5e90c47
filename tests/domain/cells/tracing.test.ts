import { expect, test } from 'vitest';
import { gridPopulation, gridState } from '../../../domain/cells/grid.ts';
import { traced } from '../../../domain/cells/tracing.ts';

const grey = (shade, opacity = 255) => [shade, shade, shade, opacity];
const ROW = [grey(0), grey(100), grey(160), grey(255), grey(0, 0), grey(255, 0)];

test.each([
  ['dark', 0.5, '110000'],
  ['dark', 0.8, '111000'],
  ['dark', 0.2, '100000'],
  ['light', 0.5, '001100'],
])('the %s parts at weight %f, and never the transparent ones', (alive, weight, cells) => {
  const grid = traced({ width: 6, height: 1, data: ROW.flat() }, { alive, weight, dithers: false });
  expect(ROW.map((_, x) => gridState(grid, x, 0)).join('')).toBe(cells);
});

test('a shade is dithered into its share of live cells', () => {
  const data = Array(64 * 64)
    .fill(grey(191))
    .flat();
  const grid = traced({ width: 64, height: 64, data }, { alive: 'dark', weight: 0.5, dithers: true });
  expect(gridPopulation(grid) / 64 ** 2).toBeCloseTo(0.25, 1);
});
