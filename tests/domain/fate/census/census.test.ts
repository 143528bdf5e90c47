import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { placesOf } from '../../../../domain/fate/census/census.ts';
import { fateOf } from '../../../../domain/fate/fate.ts';
import { COMMON_NAMES, commonName } from '../../../../domain/fate/census/names.ts';
import { readPattern } from '../../../../domain/formats/read.ts';
import { contains, rect } from '../../../../domain/cells/geometry.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { liveCells } from '../../../../domain/world/world.ts';
import { unwrap } from '../../../../domain/text/problem.ts';
import { check } from '../../../support/worlds.ts';
import * as is from '../patterns.ts';

const { life, scene } = is;
const rowsOf = (world) => fateOf(world, { onPlane: false }).census.rows;
const listed = (world) =>
  rowsOf(world).map(
    ({ count, name, apgcode, kind, escaping }) =>
      `${count} ${escaping ? 'escaping ' : ''}${name ?? apgcode ?? kind}`,
  );

describe('the census', () => {
  it('counts what the R-pentomino leaves', () => {
    expect(listed(life(is.R_PENTOMINO)).sort()).toEqual(
      ['8 block', '6 escaping glider', '4 beehive', '4 blinker', '1 boat', '1 loaf', '1 ship'].sort(),
    );
    expect(rowsOf(life(is.R_PENTOMINO)).map(({ count }) => count)).toEqual([8, 6, 4, 4, 1, 1, 1]);
  });

  it.each([
    ['a traffic light', '3o$bo!', ['4 blinker']],
    ['a honey farm', '7o!', ['4 beehive']],
    ['a bi-block', '2ob2o$2ob2o!', ['2 block']],
    ['a block on a table, which needs it', '2o$2o2$4o$o2bo!', ['1 xs10_32qr']],
    ['a lone glider', is.GLIDER, ['1 glider']],
  ])('separates %s', (_, body, expected) => {
    expect(listed(life(body))).toEqual(expected);
  });

  it.each(Object.keys(COMMON_NAMES))('finds %s to be one object with that very code', (apgcode) => {
    const { world } = unwrap(readPattern(apgcode));
    expect(rowsOf(world)).toMatchObject([{ apgcode, count: 1, name: COMMON_NAMES[apgcode].template }]);
  });

  it('keeps a shuttled glider with its reflectors', () => {
    expect(rowsOf(life(is.P246_GLIDER_SHUTTLE))).toMatchObject([
      { kind: 'oscillator', period: 246, count: 1 },
    ]);
  });

  it('draws the smallest phase', () => {
    const [{ picture }] = rowsOf(life('2o$2o$2b2o$2b2o!'));
    expect(picture).toMatchObject({ width: 4, height: 4 });
    expect(picture.cells.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '1,0', '0,1', '3,2', '2,3', '3,3']);
  });

  it('names an object only where it runs as in Life', () => {
    expect(listed(scene('B36/S23', is.GLIDER))).toEqual(['1 glider']);
    expect(listed(scene('B3/S012345678', is.BLOCK))).toEqual(['1 block']);
    const phases = [[0, 1, 2].map((x) => ({ x, y: 0, state: 1, part: 0 }))];
    expect(commonName('xp2_7', { phases }, ruleOf('B36/S23'))).toBeDefined();
    expect(commonName('xp2_7', { phases }, ruleOf('B3/S123'))).toBeUndefined();
  });

  it('gives an object with dying cells a code of several layers', () => {
    const [row] = rowsOf(scene('/2/3', '2A$2B!'));
    expect(row).toMatchObject({ kind: 'spaceship', period: 1, count: 1 });
    expect(row.apgcode).toBe('xq1_03_3');
    expect(row.picture.cells.map(({ state }) => state)).toEqual([1, 1, 2, 2]);
  });
});

describe('on a finite board', () => {
  it('joins an object across the seams of a torus', () => {
    const [row] = rowsOf(scene('B3/S23:T10,10', 'o8bo9$o8bo!'));
    expect(row).toMatchObject({ apgcode: 'xs4_33', count: 1 });
    expect(placesOf(row, 7n, { kind: 'torus', width: 10, height: 10 })).toEqual([
      rect(9, 9, 1, 1),
      rect(9, 0, 1, 1),
      rect(0, 9, 1, 1),
      rect(0, 0, 1, 1),
    ]);
  });

  it('finds a glider that circles a torus', () => {
    expect(listed(scene('B3/S23:T40,40', is.GLIDER, [is.BLOCK, 20, 0])).sort()).toEqual([
      '1 block',
      '1 glider',
    ]);
  });

  it('gives no apgcode to what needs the edges', () => {
    expect(listed(scene('B3/S23:T6,4', '6o2$6o!'))).toEqual(['1 still life']);
    expect(listed(scene('B3/S23:P8,8', '4o$o2bo!'))).toEqual(['1 still life']);
    expect(listed(scene('B3/S23:P8,8', is.BLOCK))).toEqual(['1 block']);
  });
});

describe('places', () => {
  it('cover every live cell at any later generation', () => {
    const topologies = [
      { kind: 'plane' },
      { kind: 'torus', width: 24, height: 24 },
      { kind: 'walls', width: 24, height: 20 },
    ];
    check(
      fc.property(fc.constantFrom(...topologies), fc.nat(), fc.nat(5000), (topology, seed, later) => {
        const start = randomWorld(ruleOf('B3/S23'), topology, { seed, density: 0.4, width: 12, height: 12 });
        const { verdict, census } = fateOf(start, { onPlane: false });
        fc.pre(verdict.kind === 'stable');
        const world = advance(start, census.generation + BigInt(later));
        const places = census.rows.flatMap((row) => placesOf(row, world.generation, topology));
        const cells = [...liveCells(world)];
        expect(cells.filter((cell) => !places.some((place) => contains(place, cell)))).toEqual([]);
        if (topology.kind === 'torus') return;
        expect(places.filter((place) => !cells.some((cell) => contains(place, cell)))).toEqual([]);
      }),
      60,
    );
  });
});
