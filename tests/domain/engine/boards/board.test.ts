import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, advanceWhile, cacheSize, trace } from '../../../../domain/engine/advance.ts';
import { readPattern } from '../../../../domain/formats/read.ts';
import { LIFE, ruleOf } from '../../../../domain/rules/notation.ts';
import { withRule } from '../../../../domain/world/edit.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { population, sameCells } from '../../../../domain/world/world.ts';
import { byReference, rules, soupOf, withoutWebAssembly } from '../../../support/engines.ts';
import { check, GLIDER, worldOf } from '../../../support/worlds.ts';

const widths = fc.constantFrom(1, 2, 3, 31, 32, 33, 40, 64, 96, 127, 128, 129, 256, 257);
const boards = (heights) =>
  fc
    .tuple(rules(0), fc.constantFrom('torus', 'walls'), widths, heights, fc.nat())
    .map(([rule, kind, width, height, seed]) => soupOf(rule, { kind, width, height }, seed, width, height));
const torus = (side, seed) => soupOf(LIFE, { kind: 'torus', width: side, height: side }, seed, side, side);

describe('a finite board', () => {
  it('steps as the reference does, on the kernel and the fallback, and leaves its input alone', () => {
    check(
      fc.property(
        boards(fc.integer({ min: 1, max: 7 })),
        fc.integer({ min: 1, max: 5 }),
        (world, generations) => {
          const before = world.grid.words.slice();
          const expected = byReference(world, generations);
          expect(advance(world, generations)).toEqual(expected);
          expect(withoutWebAssembly(() => advance(world, generations))).toEqual(expected);
          expect(world.grid.words).toEqual(before);
        },
      ),
      110,
    );
  });

  it('traces the same on the kernel and the fallback, across their bands of rows', () => {
    check(
      fc.property(boards(fc.constantFrom(63, 64, 65, 130)), (world) => {
        const traced = trace(world, 12);
        expect(withoutWebAssembly(() => trace(world, 12))).toEqual(traced);
        expect(sameCells(traced.world, advance(world, 12))).toBe(true);
        expect(traced.populations[6]).toBe(Number(population(advance(world, 7))));
      }),
      25,
    );
  });

  it.each([
    ['B3/S23', 'torus', 16_384, 1027],
    ['B3/S23', 'walls', 4099, 4101],
    ['B0123/S4', 'torus', 4100, 4160],
    ['23/3/256', 'torus', 16_383, 129],
    ['23/3/256', 'walls', 16_001, 135],
  ])('takes many generations a pass as it takes one: %s, %s, %i×%i', (rule, kind, width, height) => {
    const world = randomWorld(
      ruleOf(rule),
      { kind, width, height },
      { seed: 1, density: 0.4, width, height },
    );
    expect(world.grid.words.byteLength).toBeGreaterThan(2 ** 21);
    expect(sameCells(advance(world, 13), trace(world, 13).world)).toBe(true);
  });

  it('makes a far jump on a board that takes many generations a pass', () => {
    const pulsar =
      '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!';
    const { world } = readPattern(`x = 13, y = 13, rule = B3/S23:T4200,4200\n${pulsar}`).value;
    expect(sameCells(advance(world, 10n ** 30n), advance(world, 1))).toBe(true);
  });

  it('is right at the greatest width', () => {
    const world = soupOf(LIFE, { kind: 'torus', width: 16_384, height: 3 }, 1, 16_384, 3);
    const expected = byReference(world, 1);
    expect(sameCells(advance(world), expected)).toBe(true);
    expect(
      sameCells(
        withoutWebAssembly(() => advance(world)),
        expected,
      ),
    ).toBe(true);
  });

  it('gives equal hashes to equal generations only', () => {
    const { hashes } = trace(worldOf(GLIDER, 'B3/S23:T40,40'), 5000);
    expect(new Set(hashes).size).toBe(160);
    expect(hashes.slice(160)).toEqual(hashes.slice(0, -160));
  });

  it('advances by a then b as by a + b, with or without skipping cycles', () => {
    check(
      fc.property(boards(fc.integer({ min: 1, max: 12 })), fc.nat(900), fc.nat(900), (world, a, b) => {
        const expected = trace(world, a + b).world;
        expect(advance(world, a + b)).toEqual(expected);
        expect(advance(advance(world, a), b)).toEqual(expected);
      }),
      50,
    );
  });

  it('makes a far jump once it cycles', () => {
    const glider = worldOf(GLIDER, 'B3/S23:T40,41');
    const far = 10n ** 30n + 7n;
    const expected = { ...trace(glider, Number(far % (4n * 40n * 41n))).world, generation: far };
    expect(advance(glider, far)).toEqual(expected);
    expect(withoutWebAssembly(() => advance(glider, far))).toEqual(expected);
  });

  it('finds a cycle that is longer than a slice', () => {
    const glider = worldOf(GLIDER, 'B3/S23:T100,101');
    let [world, slices] = [glider, 0];
    for (; world.generation < 2n ** 40n && slices < 1000; slices++) {
      world = advanceWhile(world, 2n ** 40n - world.generation, () => false);
    }
    expect(slices).toBeGreaterThan(10);
    expect(world.generation).toBe(2n ** 40n);
    expect(sameCells(world, trace(glider, 2 ** 40 % 40_400).world)).toBe(true);
  });

  it('forgets a cycle when the rule changes', () => {
    const settled = withRule(advance(torus(20, 3), 1e6), ruleOf('B2/S'));
    expect(advance(settled, 1001)).toEqual(trace(settled, 1001).world);
  });

  it('takes no more memory as it goes on', () => {
    let world = advance(torus(40, 1), 1000);
    const before = cacheSize();
    for (let i = 0; i < 1000; i++) world = advance(world, 100);
    expect(cacheSize()).toBe(before);
  });
});
