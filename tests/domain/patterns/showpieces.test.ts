import { expect, test } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { findEntry } from '../../../domain/patterns/catalogue.ts';
import { worldOfEntry } from '../../../domain/patterns/opening.ts';
import { boundingBox, cellAt, liveCells, population } from '../../../domain/world/world.ts';

const HEAD = 1;
const worldOf = (id) => worldOfEntry(findEntry(id));

/** The generations, of the first so many, at which an electron is in a cell. */
function pulsesAt(start, x, y, generations) {
  const pulses = [];
  for (let world = start; world.generation < generations; world = advance(world)) {
    if (cellAt(world, x, y).state === HEAD) pulses.push(Number(world.generation));
  }
  return pulses;
}

test('the clock sends an electron every ten generations', () => {
  expect(pulsesAt(worldOf('wireworld-clock'), 21, 1, 40)).toEqual([9, 19, 29, 39]);
});

test('both diodes are sent the same electrons, and only the upper one passes them on', () => {
  const pulses = (x, y) => pulsesAt(worldOf('wireworld-diode'), x, y, 32);
  expect(pulses(8, 6)).toEqual(pulses(8, 1));
  expect([pulses(8, 1).length, pulses(22, 1).length, pulses(22, 6).length]).toEqual([4, 4, 0]);
});

test('the adder adds every pair of bits', () => {
  const pulses = (x, y) => pulsesAt(worldOf('wireworld-adder'), x, y, 72);
  const [a, b, twos, ones] = [pulses(18, 5), pulses(18, 11), pulses(41, 3), pulses(41, 8)];
  const sums = [0, 1, 2, 3].map((turn) => {
    const at = a[0] + 8 * turn;
    const [x, y] = [Number(a.includes(at)), Number(b.includes(at))];
    return `${x}+${y}=${2 * twos.includes(at + 26) + ones.includes(at + 23)}`;
  });
  expect(sums.sort()).toEqual(['0+0=0', '0+1=1', '1+0=1', '1+1=2']);
});

test('the ant wanders, and then moves two cells diagonally every 104 steps', () => {
  const antIn = (world) => [...liveCells(world)].find(({ state }) => state > 1);
  const strides = (from) => {
    const ants = [0, 1, 2, 3].map((lap) => antIn(advance(from, 104 * lap)));
    return new Set(ants.slice(1).map(({ x, y }, i) => `${x - ants[i].x},${y - ants[i].y}`));
  };
  const wandering = advance(worldOf('langtons-ant'), 9000);
  expect(strides(wandering).size).toBeGreaterThan(1);
  expect([...strides(advance(wandering, 1000))]).toEqual([expect.stringMatching(/^-?2,-?2$/)]);
});

test('Bosco is somewhere else half way round', () => {
  const [start, half] = [0, 83].map((generation) => advance(worldOf('bosco'), generation));
  expect(population(half)).toBe(population(start));
  expect(boundingBox(half)).not.toEqual(boundingBox(start));
});

test('after one lap of the Klein bottle, the glider is its mirror image', () => {
  const start = worldOf('klein-bottle-glider');
  const lap = advance(start, 80);
  expect(population(lap)).toBe(5n);
  for (const { x, y } of liveCells(start)) expect(cellAt(lap, 19n - x, y).state).toBe(1);
});
