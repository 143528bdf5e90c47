import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rect } from '../../../domain/cells/geometry.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { LIFE } from '../../../domain/rules/notation.ts';
import { PLANE, ruleAndTopologyOf, topologySuffix } from '../../../domain/world/topology.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { cellsOf, liveCells } from '../../../domain/world/world.ts';
import { TreeBuilder } from '../../../domain/cells/tree/tree-builder.ts';
import { aged, OLDEST, TRAIL_LENGTH } from '../../../domain/view/ages.ts';
import { fitted } from '../../../domain/view/camera.ts';
import { rasterOf, opacitiesOf, rasterise } from '../../../domain/view/raster.ts';
import { check, worldOf } from '../../support/worlds.ts';

test.each([
  ['B3/S23', 0.12],
  ['B3/S23:T70,50', 0.12],
  ['B/S012345678', 1],
  ['B/S012345678:T70,50', 1],
  ['345/2/4', 0.12],
  ['345/2/4:P70,50', 0.12],
])('dots show the cells that they cover under %s', (notation, density) => {
  const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
  const world = referenceStep(randomWorld(rule, topology, { seed: 3, density, width: 70, height: 50 }));
  const rasters = fc.record({
    x: fc.bigInt(-20n, 40n),
    y: fc.bigInt(-20n, 40n),
    columns: fc.integer({ min: 1, max: 80 }),
    rows: fc.integer({ min: 1, max: 60 }),
    shrink: fc.constantFrom(0, 0, 1, 2, 3, 4, 5, 6, 9, 70),
  });
  check(
    fc.property(rasters, (raster) => {
      const expected = Array(raster.columns * raster.rows).fill(0);
      for (const { x, y, state } of liveCells(world)) {
        const [column, row] = [
          Number((x >> BigInt(raster.shrink)) - raster.x),
          Number((y >> BigInt(raster.shrink)) - raster.y),
        ];
        if (column >= 0 && column < raster.columns && row >= 0 && row < raster.rows) {
          expected[row * raster.columns + column] += raster.shrink ? 256 / 4 ** raster.shrink : state;
        }
      }
      expect(rasterise(cellsOf(world), raster).join()).toBe(
        Uint8ClampedArray.from(expected, Math.ceil).join(),
      );
    }),
    200,
  );
});

test('cells far beyond 2^53 are drawn in place', () => {
  const far = 2n ** 70n;
  expect([
    ...rasterise(worldOf('O.O', 'Life', far, -far).tree, {
      x: far - 1n,
      y: -far,
      columns: 4,
      rows: 1,
      shrink: 0,
    }),
  ]).toEqual([0, 1, 0, 1]);
});

test('a square of 2^200 cells costs only its pixels', () => {
  const builder = new TreeBuilder(1);
  builder.rows.fill(0xffff);
  let node = builder.leaf();
  for (let level = 5; level <= 100; level++) node = builder.branch(node, node, node, node);
  const area = rect(-(2n ** 99n), -(2n ** 99n), 2n ** 100n, 2n ** 100n);
  const viewport = { width: 100, height: 100 };
  const dots = rasterise(
    builder.finish(node, 100),
    rasterOf({ viewport, camera: fitted(area, viewport) }, area),
  );
  expect(dots).toEqual(new Uint8ClampedArray(64 * 64).fill(255));
});

test.each([PLANE, { kind: 'torus', width: 1024, height: 1024 }])(
  'from far out, density is shaded and a speck stays solid on %j',
  (topology) => {
    const opacities = (world, shrink) => {
      const raster = { x: 0n, y: 0n, columns: 1024 >> shrink, rows: 1024 >> shrink, shrink };
      return [...opacitiesOf(rasterise(cellsOf(world), raster), raster)];
    };
    const mean = (density) => {
      const all = opacities(randomWorld(LIFE, topology, { seed: 1, density, width: 1024, height: 1024 }), 5);
      return all.reduce((sum, opacity) => sum + opacity) / all.length;
    };
    // A denser soup is darker.
    expect(mean(0.03)).toBeLessThan(mean(0.2) - 40);
    expect(mean(0.2)).toBeLessThan(mean(0.6) - 40);

    // A lone glider is solid, even where it lies across several dots.
    const glider = worldOf('.O./..O/OOO', `Life${topologySuffix(topology)}`, 511, 511);
    for (const shrink of [1, 2, 3, 4, 5, 7])
      expect(new Set(opacities(glider, shrink))).toEqual(new Set([255]));
  },
);

test('a dot is shaded only if there are others two dots away, both across and down', () => {
  check(
    fc.property(
      fc.integer({ min: 1, max: 9 }),
      fc.array(fc.constantFrom(0, 0, 1, 128, 254), { size: 'medium' }),
      (columns, shares) => {
        const isAmid = (at) =>
          (shares[at - 2] || shares[at + 2]) && (shares[at - 2 * columns] || shares[at + 2 * columns]);
        const shaded = [...opacitiesOf(Uint8ClampedArray.from(shares), { columns })].map(
          (opacity) => opacity < 255,
        );
        expect(shaded).toEqual(shares.map((share, at) => Boolean(share && isAmid(at))));
      },
    ),
  );
});

test('dots age while they live, leave a fading trail, and keep their age when the view moves', () => {
  const raster = { x: 0n, y: 0n, columns: 3, rows: 1, shrink: 0 };
  const first = aged(undefined, raster, 0n, Uint8Array.of(1, 1, 0));
  let ages = aged(first, raster, 5n, Uint8Array.of(0, 1, 1));
  expect([...ages.shades]).toEqual([OLDEST + 1, 6, 1]);
  expect([...aged(ages, { ...raster, x: 1n }, 5n, Uint8Array.of(1, 1, 1)).shades]).toEqual([6, 1, 1]);
  expect([...aged(ages, raster, 4n, Uint8Array.of(0, 1, 1)).shades]).toEqual([0, 1, 1]);
  for (let i = 0; i < TRAIL_LENGTH; i++)
    ages = aged(ages, raster, ages.generation + 9n, Uint8Array.of(0, 1, 0));
  expect([...ages.shades]).toEqual([0, OLDEST, OLDEST + TRAIL_LENGTH]);
});
