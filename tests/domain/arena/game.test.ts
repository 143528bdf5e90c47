import { describe, expect, test } from 'vitest';
import { createArena } from '../../../domain/arena/mechanics/tick.ts';
import { radiusOf } from '../../../domain/arena/state/cell.ts';
import { distance } from '../../../domain/arena/state/geometry.ts';
import { pelletAt } from '../../../domain/arena/state/pellets.ts';
import { leaderboard } from '../../../domain/arena/state/arena.ts';
import { DEFAULT_SETTINGS as S, LIVING_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { advance } from '../../../domain/engine/advance.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { sameCells } from '../../../domain/world/world.ts';
import { cellsOf, EJECT, massesOf, move, pelletCount, run, scene, SPLIT, step } from './scene.ts';

test.each([
  ['enough mass and overlap', 130, 80, [230]],
  ['too small a margin of mass', 129, 0, [129]],
  ['too little overlap', 130, 90, [130]],
])('eating with %s', (_, mass, apart, expected) => {
  expect(massesOf(step(scene([[[3000, 3000, mass]], [[3000 + apart, 3000, 100]]])))).toEqual(expected);
});

test('a cell eats the pellets under it and no others', () => {
  const bare = scene([[[3020, 3020, 81]]]);
  const sites = [
    { x: 75, y: 75 },
    { x: 74, y: 76 },
    { x: 77, y: 77 },
  ];
  const arena = { ...bare, food: setCells(bare.food, sites) };
  expect(distance(pelletAt(arena, 77, 77), { x: 3020, y: 3020 })).toBeGreaterThan(92);
  const after = step(arena);
  expect([massesOf(after), pelletCount(after), after.players.get(0).pelletsEaten]).toEqual([[83], 1, 2]);
});

test('splitting and ejecting need enough mass', () => {
  expect(massesOf(step(scene([[[3000, 3000, 35.9]]]), SPLIT))).toEqual([35.9]);
  expect(massesOf(step(scene([[[3000, 3000, 36]]]), SPLIT))).toEqual([18, 18]);
  expect(step(scene([[[3000, 3000, 31]]]), EJECT).ejected).toEqual([]);
});

test('a player who stands still splits the way it last went', () => {
  const stopped = run(step(scene([[[3000, 3000, 100]]]), move(3000, 2900)), 30);
  expect(cellsOf(step(stopped, SPLIT))[1].directionPoint).toMatchObject({
    x: 3000,
    y: expect.closeTo(2449, 0),
  });
});

test('a player’s cells push apart, then merge after the delay with no loss', () => {
  const split = step(scene([[[3000, 3000, 200]]]), SPLIT);
  const waiting = run(split, S.mergeDelay * S.ticksPerSecond - 1);
  expect(distance(...cellsOf(waiting))).toBeCloseTo(200);
  expect(massesOf(run(waiting, 25))).toEqual([200]);
});

test('a small cell merges with a large one even while they travel', () => {
  const apart = scene([
    [
      [500, 3000, 1000],
      [900, 3000, 20],
    ],
  ]);
  const player = apart.players.get(0);
  const cells = player.cells.map((cell) => ({ ...cell, mergeAt: 0 }));
  const ready = { ...apart, players: apart.players.map(() => ({ ...player, cells })) };
  expect(massesOf(run(ready, 100, () => [move(6000, 3000)]))).toEqual([1020]);
});

test('decay is slow, faster for a leader, and stops at the start mass', () => {
  const afterASecond = (mass) => massesOf(run(scene([[[3000, 3000, mass]]], { decay: S.decay }), 25))[0];
  expect(1 - afterASecond(20) / 20).toBeCloseTo(0.0011, 4);
  expect(1 - afterASecond(2000) / 2000).toBeGreaterThan(0.005);
  expect(afterASecond(10)).toBe(10);
});

test('a corner does not shelter a small cell', () => {
  const arena = scene([[[900, 900, 2000]], [[100, 100, 10]]]);
  expect(run(arena, 300, () => [move(0, 0), move(0, 0, 1)]).players.get(1).death).not.toBeNull();
});

describe('death', () => {
  const eaten = () => step(scene([[[3000, 3000, 20]], [[3000, 3000, 5000]]]));
  const join = { type: 'join', player: 0, name: 'Ada' };

  test('is recorded, and takes the player off the leaderboard', () => {
    const arena = step(eaten(), SPLIT, EJECT, move(1, 1));
    expect(arena.players.get(0)).toMatchObject({ cells: [], death: { tick: 2, eatenBy: 1 } });
    expect(arena.players.get(1).cellsEaten).toBe(1);
    expect(leaderboard(arena).map(({ player }) => player)).toEqual([1]);
  });

  test('is followed by a fresh start at a safe distance', () => {
    for (let random = 0; random < 50; random++) {
      const arena = step({ ...eaten(), random }, join);
      expect(arena.players.get(0)).toMatchObject({ death: null, name: 'Ada', cells: [{ mass: 10 }] });
      expect(distance(cellsOf(arena)[0], cellsOf(arena, 1)[0])).toBeGreaterThan(
        radiusOf(5020, S) + S.safeDistance,
      );
    }
  });

  test('cannot be skipped: a living player’s join is ignored', () => {
    expect(massesOf(step(scene([[[3000, 3000, 77]]]), join))).toEqual([77]);
  });
});

test('viruses keep apart', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { viruses } = createArena(seed, { ...S, pellets: 0 });
    expect(viruses.filter((a) => viruses.some((b) => a !== b && distance(a, b) < 200))).toEqual([]);
  }
});

test('ordinary food grows back to its number and no further', () => {
  expect(pelletCount(run(createArena(5, S), 20))).toBe(S.pellets);
});

describe('living food', () => {
  const SMALL = { ...LIVING_SETTINGS, size: 1800, pellets: 120, viruses: 0 };

  test('evolves by the Life engine, a generation every few ticks', () => {
    const start = createArena(5, { ...SMALL, sowingsPerTick: 0 });
    const resting = run(start, SMALL.ticksPerGeneration - 1);
    expect(sameCells(resting.food, start.food)).toBe(true);
    const later = run(resting, 3 * SMALL.ticksPerGeneration);
    expect(sameCells(later.food, start.food)).toBe(false);
    expect(sameCells(later.food, advance(start.food, 3))).toBe(true);
  });

  test('is sown again once it has been grazed', () => {
    const bare = { ...createArena(5, { ...SMALL, pellets: 0 }), settings: SMALL };
    expect(pelletCount(run(bare, 100))).toBeGreaterThan(100);
  });
});
