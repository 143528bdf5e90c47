import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerCells } from '../../../domain/arena/state/arena.ts';
import { massOf } from '../../../domain/arena/state/cell.ts';
import { distance } from '../../../domain/arena/state/geometry.ts';
import { indexOf } from '../../../domain/arena/state/nearby.ts';
import { check } from '../../support/worlds.ts';
import { cellsOf, move, pelletCount, run, scene, SPLIT, step, totalMass } from './scene.ts';

const SIZE = 1600;
const coordinate = fc.integer({ min: 0, max: SIZE });
const player = fc.integer({ min: 0, max: 3 });
const wild = fc.oneof(coordinate, fc.double());
const action = fc.oneof(
  fc.record({ type: fc.constant('move'), player, x: wild, y: wild }),
  fc.record({ type: fc.constantFrom('split', 'eject', 'point at a centre'), player }),
  fc.record({ type: fc.constant('join'), player, name: fc.string() }),
);
const match = fc.record({
  bodies: fc.array(fc.tuple(coordinate, coordinate, fc.integer({ min: 10, max: 900 })), {
    minLength: 4,
    maxLength: 4,
  }),
  script: fc.array(fc.array(action, { maxLength: 3 }), { minLength: 80, maxLength: 80 }),
});

/** Plays random matches in a crowded arena, and shows each tick to `inspect`. */
function everyTick(settings, inspect) {
  const property = fc.property(match, ({ bodies, script }) => {
    const viruses = [
      [400, 400],
      [1200, 500],
      [800, 1200],
    ];
    let arena = scene(
      bodies.map((body) => [body]),
      { size: SIZE, pellets: 300, mergeDelay: 1, viruses, ...settings },
    );
    for (const actions of script) {
      const messages = actions.map((asked) => {
        const cell = cellsOf(arena, asked.player)[0] ?? { x: 0, y: 0 };
        return asked.type === 'point at a centre' ? move(cell.x, cell.y, asked.player) : asked;
      });
      const next = step(arena, ...messages);
      inspect(next, arena, messages);
      arena = next;
    }
  });
  check(property, 25);
}

const spawnedMass = (after) =>
  after.players.all.filter(({ bornAt }) => bornAt === after.tick).length * after.settings.startMass;

test('mass is conserved apart from spawning and the cost of ejecting', () => {
  everyTick({ sowingsPerTick: 0, ejectCost: 0 }, (after, before) => {
    expect(totalMass(after)).toBeCloseTo(totalMass(before) + spawnedMass(after), 6);
  });
  everyTick({ sowingsPerTick: 0, viruses: [], maxCells: 1 }, (after, before) => {
    // With no splits and no viruses, every new id is a spawned cell or an ejected one.
    const ejections = after.nextId - before.nextId - spawnedMass(after) / after.settings.startMass;
    const cost = ejections * after.settings.ejectCost;
    expect(totalMass(after)).toBeCloseTo(totalMass(before) + spawnedMass(after) - cost, 6);
  });
});

test('food and decay change the mass by no more than their rates', () => {
  everyTick({ decay: 0.001, ejectCost: 0 }, (after, before) => {
    const { sowingsPerTick, decay, decayStep, ticksPerSecond, pellets } = after.settings;
    const change = totalMass(after) - totalMass(before) - spawnedMass(after);
    const held = massOf(playerCells(after)) + 1;
    expect(change).toBeLessThanOrEqual(sowingsPerTick + 1e-6);
    expect(change).toBeGreaterThan((-1.01 * held * decay * (1 + held / decayStep)) / ticksPerSecond);
    expect(pelletCount(after)).toBeLessThanOrEqual(pellets);
  });
});

test('no number is NaN and nothing leaves the world', () => {
  everyTick({}, (arena) => {
    const cells = [...playerCells(arena), ...arena.ejected];
    const points = arena.players.all.flatMap(({ pointer, averagePoint }) => [pointer, averagePoint]);
    const places = [...cells, ...cells.map((cell) => cell.directionPoint), ...arena.viruses, ...points];
    expect(places.filter(({ x, y }) => !(x >= 0 && x <= SIZE && y >= 0 && y <= SIZE))).toEqual([]);
    expect(cells.filter(({ mass }) => !(mass > 0))).toEqual([]);
  });
});

test('the number of viruses is constant, and nobody passes the cap on cells', () => {
  everyTick({ maxCells: 5 }, (arena) => {
    expect(arena.viruses).toHaveLength(3);
    expect(Math.max(...arena.players.all.map(({ cells }) => cells.length))).toBeLessThanOrEqual(5);
  });
});

test('rapid splitting stops at the cap, even with the pointer exactly on the centre', () => {
  const property = fc.property(
    fc.integer({ min: 1000, max: 20_000 }),
    fc.integer({ min: 1, max: 9 }),
    (mass, burst) => {
      const arena = run(scene([[[3000, 3000, mass]]]), 30, () => [
        move(3000, 3000),
        ...Array(burst).fill(SPLIT),
      ]);
      expect(cellsOf(arena)).toHaveLength(16);
      expect(massOf(cellsOf(arena))).toBe(mass);
      expect(cellsOf(arena).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    },
  );
  check(property, 20);
});

test('a tick leaves the state before it untouched', () => {
  const snapshot = (arena) =>
    JSON.stringify([arena.players.all, arena.ejected, arena.viruses, [...arena.food.grid.words]]);
  const taken = new WeakMap();
  everyTick({}, (after, before) => {
    if (taken.has(before)) expect(snapshot(before)).toBe(taken.get(before));
    taken.set(after, snapshot(after));
  });
});

test('the spatial index finds what a plain search finds', () => {
  const place = fc.record({ x: coordinate, y: coordinate });
  const property = fc.property(fc.array(place, { size: 'medium' }), place, coordinate, (items, at, reach) => {
    const found = [];
    indexOf(items, SIZE)(at, reach, (item) => found.push(item));
    expect(found.filter(({ x, y }) => Math.abs(x - at.x) > reach || Math.abs(y - at.y) > reach)).toEqual([]);
    expect(new Set(found).size).toBe(found.length);
    expect(items.filter((item) => distance(item, at) <= reach && !found.includes(item))).toEqual([]);
  });
  check(property);
});

test('the mechanics use only arithmetic that every engine does alike', () => {
  const folder = new URL('../../../domain/arena/', import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('\n');
  const exact = ['floor', 'ceil', 'round', 'min', 'max', 'abs', 'imul', 'sqrt'];
  expect(source.match(/(?<=Math\.)\w+/g).filter((name) => !exact.includes(name))).toEqual([]);
  expect(source).not.toMatch(/ \*\*=? /);
});
