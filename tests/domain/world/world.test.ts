import { describe, expect, test } from 'vitest';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { clearArea, copyArea, stamp } from '../../../domain/world/areas.ts';
import { setCells, withRule, withTopology } from '../../../domain/world/edit.ts';
import { parseGeneration } from '../../../domain/world/generation.ts';
import { point, rect } from '../../../domain/cells/geometry.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { finiteTopology, PLANE } from '../../../domain/world/topology.ts';
import {
  boundingBox,
  cellAt,
  population,
  sameCells,
  treeOf,
  emptyWorld,
} from '../../../domain/world/world.ts';
import { GLIDER, pictureOf, worldOf } from '../../support/worlds.ts';

describe('the reference step', () => {
  test.each([
    ['a blinker turns', 'OOO', 'B3/S23', 'O/O/O'],
    ['a torus wraps', '.OOO', 'B3/S23:T5,4', '..O../..O../...../..O..'],
    ['walls do not', '.OOO', 'B3/S23:P5,4', '..O../..O../...../.....'],
    ['the cell of a 1×1 torus is all of its own neighbours', 'O', 'B/S8:T1,1', 'O'],
    ['B0 fills a finite board', '', 'B0/S:P2,2', 'OO/OO'],
    ['dying cells fade', 'OO', '/2/3', 'OO/22/OO'],
  ])('%s', (_, before, rule, after) => expect(pictureOf(referenceStep(worldOf(before, rule)))).toBe(after));

  test('a glider moves one cell diagonally in four generations, far beyond 2^53', () => {
    const far = 2n ** 60n;
    const later = [1, 2, 3, 4].reduce(referenceStep, worldOf(GLIDER, 'Life', far, -far));
    expect(later.generation).toBe(4n);
    expect(sameCells(later, worldOf(GLIDER, 'Life', far + 1n, 1n - far))).toBe(true);
  });
});

describe.each(['B3/S23:T70,20', 'B3/S23'])('editing under %s', (rule) => {
  const world = worldOf(GLIDER, rule, 30, 14);

  test('cells are set and cleared', () => {
    expect(cellAt(setCells(world, [{ x: 69, y: 0 }]), 69, 0)).toEqual({ x: 69n, y: 0n, state: 1 });
    expect(population(setCells(world, [{ x: 31, y: 14 }], 0))).toBe(4n);
    expect(boundingBox(clearArea(world, rect(31, 0, 99, 99)))).toEqual(rect(30, 16, 1, 1));
  });

  test('an area is copied and stamped elsewhere', () => {
    const area = rect(29, 13, 5, 5);
    const moved = stamp(clearArea(world, area), copyArea(world, area), point(2, 3));
    expect(sameCells(moved, worldOf(GLIDER, rule, 3, 4))).toBe(true);
  });

  test('no operation changes its input', () => {
    const before = structuredClone(world);
    setCells(world, [{ x: 1, y: 1 }]);
    clearArea(world, rect(0, 0, 70, 20));
    stamp(world, treeOf(world), point(1, 1));
    withRule(world, ruleOf('/2/3'));
    withTopology(world, finiteTopology('walls', 4, 4));
    referenceStep(world);
    expect(world).toEqual(before);
  });
});

describe('changing the board', () => {
  test('resizing keeps the cells that fit', () => {
    expect(pictureOf(withTopology(worldOf(GLIDER, 'Life:T3,3'), finiteTopology('walls', 2, 4)))).toBe(
      '.O/../OO/..',
    );
  });

  test('a pattern from the plane is centred if it lies off the board', () => {
    expect(pictureOf(withTopology(worldOf('OOO', 'Life', -900, 50), finiteTopology('torus', 5, 3)))).toBe(
      '...../.OOO./.....',
    );
  });

  test('a rule with fewer states drops the dying cells', () => {
    expect(pictureOf(withRule(worldOf('O23O', '345/2/4'), LIFE))).toBe('O..O');
  });

  test.each([
    [() => finiteTopology('torus', 0, 4), /width must be at least 1, not 0/],
    [() => finiteTopology('torus', 4, -3), /height must be at least 1, not -3/],
    [() => finiteTopology('torus', 'ten', 4), /whole number.*“ten”/],
    [() => finiteTopology('torus', 16385, 4), /limit is 16,384/],
    [() => worldOf('.....O', 'Life:T5,4'), /cell 5,0 is off the board/],
    [() => worldOf('2'), /no state 2/],
    [
      () => stamp(worldOf('', 'Life:T2,9'), treeOf(worldOf(GLIDER)), point(0, 0)),
      /3×3 and does not fit on the 2×9/,
    ],
    [() => stamp(worldOf('', 'Life:T9,9'), treeOf(worldOf(GLIDER)), point(7, 0)), /does not fit at 7,0/],
  ])('refusal %#', (change, cause) => expect(change).toThrow(cause));
});

describe('a soup', () => {
  const soup = (seed, density, topology = finiteTopology('torus', 200, 200)) =>
    randomWorld(LIFE, topology, { seed, density, width: 200, height: 200 });

  test.each([0, 0.02, 0.35, 0.5, 1])('has a density of %d', (density) => {
    expect(Number(population(soup(7, density))) / 40_000).toBeCloseTo(density, 2);
  });

  test('depends on the seed and not on the topology', () => {
    expect(sameCells(soup(1, 0.35), soup(1, 0.35, PLANE))).toBe(true);
    expect(sameCells(soup(1, 0.35), soup(2, 0.35))).toBe(false);
  });

  test('refuses a density or seed out of range', () => {
    expect(() => soup(1, 1.5)).toThrow(/density/);
    expect(() => soup(-1, 0.5)).toThrow(/seed/);
  });
});

describe('a typed generation', () => {
  test.each([
    ['5206', 5206n],
    [' 1,000,000 ', 1_000_000n],
    ['1e12', 10n ** 12n],
    ['2.5E3', 2500n],
    ['2^70', 2n ** 70n],
  ])('%s', (text, count) => expect(parseGeneration(text)).toBe(count));

  test.each(['', '-1', '1.5', '1.25e1', '1,5', 'soon'])('“%s” is refused', (text) => {
    expect(() => parseGeneration(text)).toThrow(/not a generation/);
  });

  test.each(['1e201', '9^99999999999'])('%s is past the limit', (text) => {
    expect(() => parseGeneration(text)).toThrow(/limit is 1e200/);
  });
});

describe('setCells', () => {
  test('takes numbers and bigints, near and far, from any iterable', () => {
    const edge = 2 ** 50;
    const places = [0, -1, 17n, edge - 1, 1 - edge, edge, -edge, 2n ** 53n + 1n, -(10n ** 30n)];
    const cells = places.flatMap((x) => places.map((y) => ({ x, y })));
    const world = setCells(emptyWorld(ruleOf('WireWorld'), PLANE), cells.values(), 3);
    expect(population(world)).toBe(81n);
    expect(cells.map(({ x, y }) => cellAt(world, x, y).state)).toEqual(cells.map(() => 3));
    expect(population(setCells(world, cells.slice(1), 0))).toBe(1n);
  });

  test.each([PLANE, finiteTopology('torus', 9, 9)])('refuses part of a cell: $kind', (topology) => {
    expect(() => setCells(emptyWorld(LIFE, topology), [{ x: 1.5, y: 1 }])).toThrow(RangeError);
  });

  test('keeps the population right through a large edit of a board', () => {
    const board = emptyWorld(LIFE, finiteTopology('torus', 2048, 2048));
    const cells = Array.from({ length: 20_000 }, (_, i) => ({ x: i % 2000, y: Math.floor(i / 2000) * 200 }));
    expect(population(board)).toBe(0n);
    expect(population(setCells(board, cells))).toBe(20_000n);
  });
});
