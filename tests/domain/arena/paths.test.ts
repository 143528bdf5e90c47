import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tracePaths } from '../../../domain/arena/mechanics/paths.ts';
import { centreOf } from '../../../domain/arena/state/cell.ts';
import { direction } from '../../../domain/arena/state/geometry.ts';
import { check } from '../../support/worlds.ts';
import { cellsOf, EJECT, move, run, scene, SPLIT, step } from './scene.ts';

const splitEast = (arena) => run(step(arena, move(6000, 3000), SPLIT), 10);

describe('a half in flight', () => {
  const catches = (prey, settings) =>
    splitEast(scene([[[2000, 3000, 36.5]], [prey]], settings)).players.get(1).death !== null;

  test('eats prey that it passes over between two ticks, though not in version 1', () => {
    expect(catches([2222, 3018, 10])).toBe(true);
    expect(catches([2222, 3018, 10], { sweptContact: false })).toBe(false);
  });

  test('eats all along its way, and only within eating distance', () => {
    // 42.7 less 0.3 of 31.6 is 33.2.
    for (let x = 2100; x < 2380; x += 7) {
      expect([catches([x, 3033, 10]), catches([x, 3034, 10])]).toEqual([true, false]);
    }
  });

  test('bursts a virus that it only grazes', () => {
    const bursts = (settings) => {
      const arena = scene([[[2000, 3000, 242]]], { viruses: [[2222, 3209]], ...settings });
      return cellsOf(splitEast(arena)).length > 2;
    };
    expect([bursts({}), bursts({ sweptContact: false })]).toEqual([true, false]);
  });
});

test('the closest approach is that of two bodies moving at the same time', () => {
  const point = fc.record({ x: fc.integer({ min: 0, max: 100 }), y: fc.integer({ min: 0, max: 100 }) });
  const property = fc.property(point, point, point, point, (a, aEnd, b, bEnd) => {
    const arena = scene([[[a.x, a.y, 10]], [[b.x, b.y, 10]]]);
    const [first, second] = [cellsOf(arena, 0)[0], cellsOf(arena, 1)[0]];
    const paths = tracePaths(arena, () => [Object.assign(first, aEnd), Object.assign(second, bEnd)]);
    const gapAt = (t) =>
      Math.hypot(...['x', 'y'].map((k) => (1 - t) * (a[k] - b[k]) + t * (aEnd[k] - bEnd[k])));
    const sampled = Math.min(...Array.from({ length: 1001 }, (_, i) => gapAt(i / 1000)));
    expect(Math.abs(paths.closest(first, second) - sampled)).toBeLessThan(0.15);
  });
  check(property);
});

describe('with the pointer at rest among split cells', () => {
  function launched(message, settings) {
    const pair = [
      [2800, 3000, 80],
      [3200, 3000, 80],
    ];
    const travelled = step(scene([pair], settings), move(3000, 0));
    const { x, y } = centreOf(cellsOf(travelled));
    const arena = step(travelled, move(x, y), message);
    const flying = [...arena.ejected, ...cellsOf(arena).slice(2)];
    return flying.map((cell) => direction(cell, cell.directionPoint).y);
  }

  test.each([EJECT, SPLIT])('$type goes the way that the player last travelled', (message) => {
    expect(launched(message)).toEqual([expect.closeTo(-1), expect.closeTo(-1)]);
  });

  test('version 1 aims them at each other', () => {
    expect(launched(EJECT, { aimAheadAtRest: false })).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  });
});
