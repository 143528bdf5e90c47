import { describe, expect, it } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { collisionsOf } from '../../../../domain/fate/collisions/collisions.ts';
import { identify } from '../../../../domain/fate/identify/identify.ts';
import { population } from '../../../../domain/world/world.ts';
import { cellsOf, GLIDER, worldOf } from '../../../support/worlds.ts';

const all = (ship, target, everyDirection = true) =>
  [...collisionsOf({ ship: worldOf(ship), target, everyDirection })].filter(Boolean);
const leaves = (code) => (collision) =>
  collision.objects.map(({ count, apgcode }) => `${count} ${apgcode}`).join() === code;

describe('two gliders', () => {
  const collisions = all(GLIDER, worldOf(GLIDER));

  it('have 71 distinct collisions, all of which end', () => {
    expect(collisions).toHaveLength(71);
    expect(collisions.filter(({ verdict }) => verdict.kind === 'extinct')).toHaveLength(28);
    expect(collisions.filter(({ verdict }) => verdict.kind === 'stable')).toHaveLength(43);
  });

  it('start as two whole gliders, with the target where it was', () => {
    for (const { setup } of collisions) {
      expect(population(setup)).toBe(10n);
      expect(cellsOf(setup)).toEqual(expect.arrayContaining(cellsOf(worldOf(GLIDER))));
    }
  });

  it('make a pond, which a third glider turns into a ship', () => {
    const pond = collisions.find(leaves('1 xs8_6996'));
    const { setup, verdict } = all(GLIDER, pond.setup).find(leaves('1 xs6_356'));
    expect(population(setup)).toBe(15n);
    expect(identify(advance(setup, verdict.since)).apgcode).toBe('xs6_356');
  });

  it('never meet when they fly the same way', () => {
    expect(all(GLIDER, worldOf(GLIDER), false)).toEqual([]);
  });
});

describe('a glider', () => {
  it('hits a block on twelve lanes, which are six and their mirror images', () => {
    const block = worldOf('OO/OO');
    expect(all(GLIDER, block, false).map(({ lane }) => lane)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
    expect(all(GLIDER, block)).toHaveLength(6);
  });

  it('meets a blinker in both of its phases', () => {
    expect(new Set(all(GLIDER, worldOf('OOO'), false).map(({ timing }) => timing))).toEqual(new Set([1, 2]));
  });

  it('is aimed at the cells of a finite board, on the plane', () => {
    const [{ setup }] = all(GLIDER, worldOf('OO/OO', 'B3/S23:T8,8', 3, 3));
    expect(setup.topology.kind).toBe('plane');
  });
});

it('refuses what is no ship, and a target that does not last', () => {
  expect(() => all('OO/OO', worldOf(GLIDER))).toThrow('Only a spaceship');
  expect(() => all(GLIDER, worldOf('O'))).toThrow('nothing to aim at');
});
