import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rect } from '../../../domain/life/geometry.ts';
import { referenceStep } from '../../../domain/life/reference.ts';
import { LIFE, ruleAndTopologyOf } from '../../../domain/life/rules/notation.ts';
import { randomWorld } from '../../../domain/life/soup.ts';
import { PLANE } from '../../../domain/life/topology.ts';
import { liveCells, worldOfTree } from '../../../domain/life/world.ts';
import { TreeBuilder } from '../../../domain/plane/tree-builder.ts';
import { aged, OLDEST, TRAIL_LENGTH } from '../../../domain/view/ages.ts';
import { fitted } from '../../../domain/view/camera.ts';
import { frameOf, rasterise } from '../../../domain/view/raster.ts';
import { check, worldOf } from '../../support/worlds.ts';

test.each(['B3/S23', 'B3/S23:T70,50', '345/2/4', '345/2/4:P70,50'])(
  'dots show the cells that they cover under %s',
  (notation) => {
    const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
    const world = referenceStep(
      randomWorld(rule, topology, { seed: 3, density: 0.12, width: 70, height: 50 }),
    );
    const frames = fc.record({
      x: fc.bigInt(-20n, 40n),
      y: fc.bigInt(-20n, 40n),
      columns: fc.integer({ min: 1, max: 80 }),
      rows: fc.integer({ min: 1, max: 60 }),
      shrink: fc.constantFrom(0, 0, 1, 2, 3, 4, 5, 6, 9, 70),
    });
    check(
      fc.property(frames, (frame) => {
        const expected = new Uint8Array(frame.columns * frame.rows);
        for (const { x, y, state } of liveCells(world)) {
          const [column, row] = [
            Number((x >> BigInt(frame.shrink)) - frame.x),
            Number((y >> BigInt(frame.shrink)) - frame.y),
          ];
          if (column >= 0 && column < frame.columns && row >= 0 && row < frame.rows) {
            expected[row * frame.columns + column] = frame.shrink ? 1 : state;
          }
        }
        expect(rasterise(world, frame).join('')).toBe(expected.join(''));
      }),
      200,
    );
  },
);

test('cells far beyond 2^53 are drawn in place', () => {
  const far = 2n ** 70n;
  expect([
    ...rasterise(worldOf('O.O', 'Life', far, -far), { x: far - 1n, y: -far, columns: 4, rows: 1, shrink: 0 }),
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
    worldOfTree(LIFE, PLANE, builder.finish(node, 100)),
    frameOf({ viewport, camera: fitted(area, viewport) }, area),
  );
  expect(dots).toEqual(new Uint8Array(128 * 128).fill(1));
});

test('dots age while they live, leave a fading trail, and keep their age when the view moves', () => {
  const frame = { x: 0n, y: 0n, columns: 3, rows: 1, shrink: 0 };
  const first = aged(undefined, frame, 0n, Uint8Array.of(1, 1, 0));
  let ages = aged(first, frame, 5n, Uint8Array.of(0, 1, 1));
  expect([...ages.shades]).toEqual([OLDEST + 1, 6, 1]);
  expect([...aged(ages, { ...frame, x: 1n }, 5n, Uint8Array.of(1, 1, 1)).shades]).toEqual([6, 1, 1]);
  expect([...aged(ages, frame, 4n, Uint8Array.of(0, 1, 1)).shades]).toEqual([0, 1, 1]);
  for (let i = 0; i < TRAIL_LENGTH; i++)
    ages = aged(ages, frame, ages.generation + 9n, Uint8Array.of(0, 1, 0));
  expect([...ages.shades]).toEqual([0, OLDEST, OLDEST + TRAIL_LENGTH]);
});
