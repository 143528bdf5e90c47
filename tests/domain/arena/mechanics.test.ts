import { describe, expect, test } from 'vitest';
import { paintInOrder } from '../../../domain/arena/mechanics/layers.ts';
import { post } from '../../../domain/arena/mechanics/messages.ts';
import { tick } from '../../../domain/arena/mechanics/tick.ts';
import { leaderboard, playerCells } from '../../../domain/arena/state/arena.ts';
import { centreOf, radiusOf, speedOf } from '../../../domain/arena/state/cell.ts';
import { distance } from '../../../domain/arena/state/geometry.ts';
import { DEFAULT_SETTINGS as S } from '../../../domain/arena/state/settings.ts';
import { cellsOf, EJECT, massesOf, move, pelletCount, run, scene, SPLIT, step } from './scene.ts';

const alone = (mass, settings) => scene([[[3000, 3000, mass]]], settings);
const EAST = move(6000, 3000);
const SOUTH = move(3000, 6000);

test('1. a cell’s kind decides where its direction point comes from', () => {
  const launched = step(alone(400), EAST, EJECT, SPLIT);
  const turned = step(launched, SOUTH);
  const [usual, splitted] = cellsOf(turned);
  expect([usual.kind, splitted.kind, turned.ejected[0].kind]).toEqual(['usual', 'splitted', 'ejected']);
  expect(usual.directionPoint).toEqual(turned.players.get(0).averagePoint);
  expect(usual.directionPoint).not.toEqual(cellsOf(launched)[0].directionPoint);
  expect(splitted.directionPoint).toEqual(cellsOf(launched)[1].directionPoint);
  expect(turned.ejected[0].directionPoint).toEqual(launched.ejected[0].directionPoint);
});

describe('2. the average point', () => {
  const lead = S.lead + 2 * radiusOf(100, S);
  const scattered = () =>
    scene([
      [
        [1000, 2000, 50],
        [1000, 4000, 50],
      ],
    ]);

  test('moves toward the pointer first, and the usual cells then move toward it', () => {
    const next = step(scattered(), move(6000, 3000));
    const point = next.players.get(0).averagePoint;
    expect(point).toEqual({ x: 1000 + lead, y: 3000 });
    const [cell] = cellsOf(next);
    expect((cell.x - 1000) / (cell.y - 2000)).toBeCloseTo(lead / 1000);
  });

  test('is kept from tick to tick', () => {
    const turned = step(
      run(alone(100), 5, () => [EAST]),
      SOUTH,
    );
    expect(turned.players.get(0).averagePoint.x - cellsOf(turned)[0].x).toBeGreaterThan(lead / 3);
  });

  test('leads by a bounded distance, so a scattered group travels', () => {
    let arena = step(scattered(), move(6000, 3000));
    for (let i = 0; i < 200; i++) {
      const centre = centreOf(cellsOf(arena));
      arena = step(arena);
      expect(distance(centre, arena.players.get(0).averagePoint)).toBeLessThan(lead + 1e-6);
    }
    expect(centreOf(cellsOf(arena)).x).toBeGreaterThan(2500);
  });
});

test('3. ejected mass travels to the point that it was given, and stops', () => {
  const thrown = step(alone(100), EAST, EJECT);
  const { directionPoint } = thrown.ejected[0];
  expect(directionPoint).toEqual({ x: 3000 + radiusOf(85, S) + S.ejectDistance, y: 3000 });
  const landed = run(thrown, 40, () => [move(0, 0)]);
  expect(landed.ejected).toMatchObject([{ ...directionPoint, directionPoint, kind: 'ejected', mass: 12 }]);
  expect(run(landed, 10).ejected).toEqual(landed.ejected);
});

test.each([40, 4000])(
  '4. half of a mass of %i flies faster than ejected mass, then becomes usual',
  (mass) => {
    const thrown = step(alone(mass), EAST, EJECT);
    const ejectedSpeed = step(thrown).ejected[0].x - thrown.ejected[0].x;
    let arena = step(alone(mass), EAST, SPLIT);
    const half = () => cellsOf(arena)[1];
    const { directionPoint, x } = half();
    expect((x - 3000) / ejectedSpeed).toBeCloseTo(S.splitSpeedFactor / S.ejectSpeedFactor);
    expect(x - 3000).toBeGreaterThan(ejectedSpeed);
    for (let i = 0; i < 50 && half().kind === 'splitted'; i++) {
      expect(half()).toMatchObject({ y: 3000, directionPoint });
      arena = step(arena, move(0, 3000));
    }
    expect(half()).toMatchObject({ kind: 'usual', ...directionPoint });
  },
);

describe('5. every cell that is not a virus is food', () => {
  test('another player’s cell', () => {
    expect(massesOf(step(scene([[[3000, 3000, 100]], [[3020, 3000, 50]]])))).toEqual([150]);
  });

  test('a cell in the flight of a split', () => {
    const after = run(step(scene([[[3000, 3000, 40]], [[3300, 3000, 100]]]), EAST, SPLIT), 6);
    expect([massesOf(after, 0), massesOf(after, 1)]).toEqual([[20], [120]]);
  });

  test('ejected mass, for another player or for its owner', () => {
    const fed = run(step(scene([[[3000, 3000, 100]], [[3400, 3000, 50]]]), EAST, EJECT), 12);
    expect(massesOf(fed, 1)).toEqual([62]);
    expect(massesOf(run(step(alone(100), EAST, EJECT), 80))).toEqual([97]);
  });

  test('but a virus gives no mass', () => {
    expect(massesOf(step(alone(1000, { viruses: [[3000, 3000]] })))).toEqual([500, 500]);
  });
});

test('6. z is 0 while a cell touches a heavier one, and 1 otherwise', () => {
  const priorities = (arena) => playerCells(arena).map((cell) => cell.z);
  const touching = step(
    scene([[[3000, 3000, 100]], [[3189, 3000, 81]], [[2801, 3000, 100]], [[3000, 3191, 81]]]),
  );
  expect(priorities(touching)).toEqual([1, 0, 1, 1]);
  expect(priorities(step(touching, move(6000, 3000, 1)))).toEqual([1, 1, 1, 1]);
});

describe('7. touching a virus', () => {
  test.each([40, 100])('does nothing to a cell of mass %i', (mass) => {
    const before = alone(mass, { viruses: [[3010, 3000]] });
    const after = run(before, 5);
    expect(cellsOf(after)).toMatchObject([{ x: 3000, y: 3000, mass }]);
    expect(after.viruses).toEqual(before.viruses);
  });

  test('performs Split for a heavier cell, and the virus disappears', () => {
    const before = alone(121, {
      viruses: [
        [3209, 3000],
        [2789, 3000],
      ],
    });
    const after = step(before);
    expect(cellsOf(after)).toMatchObject([
      { kind: 'usual', mass: 60.5 },
      { kind: 'splitted', mass: 60.5 },
    ]);
    expect(after.viruses).not.toContainEqual(before.viruses[0]);
    expect(after.viruses).toContainEqual(before.viruses[1]);
  });

  test('at the cap on cells, only removes the virus', () => {
    const before = alone(400, { maxCells: 1, viruses: [[3100, 3000]] });
    const after = step(before);
    expect(massesOf(after)).toEqual([400]);
    expect(after.viruses).not.toContainEqual(before.viruses[0]);
  });
});

test('8. food is drawn first; then cells, z = 0 first and by ascending mass; then viruses', () => {
  const arena = step(scene([[[3000, 3000, 100]], [[3100, 3000, 90]], [[500, 500, 20]], [[2900, 3000, 85]]]));
  const drawn = [];
  paintInOrder(playerCells(arena), {
    food: () => drawn.push('food'),
    cell: ({ mass }) => drawn.push(mass),
    viruses: () => drawn.push('viruses'),
  });
  expect(drawn).toEqual(['food', 85, 90, 20, 100, 'viruses']);
});

test('9. a score is the mass of a player’s own cells, and the leaderboard follows it', () => {
  const arena = scene([
    [
      [1000, 1000, 80],
      [1000, 2000, 20],
    ],
    [[4000, 4000, 90]],
  ]);
  expect(leaderboard(arena)).toEqual([
    { player: 0, name: 'P0', score: 100, rank: 1 },
    { player: 1, name: 'P1', score: 90, rank: 2 },
  ]);
  expect(leaderboard(step(arena, EAST, EJECT))).toMatchObject([
    { player: 1, score: 90, rank: 1 },
    { player: 0, score: 85, rank: 2 },
  ]);
});

describe('10. the queue', () => {
  const hungry = () => {
    const arena = scene([]);
    return { ...arena, settings: { ...arena.settings, pellets: 1000 } };
  };

  test('gets one food message from every tick', () => {
    expect([1, 2, 7].map((ticks) => pelletCount(run(hungry(), ticks)) / S.sowingsPerTick)).toEqual([1, 2, 7]);
    expect(pelletCount(step(hungry(), { type: 'food' }))).toBe(2 * S.sowingsPerTick);
  });

  test('holds messages until the tick, which empties it', () => {
    const waiting = post(post(alone(100), [EAST]), [SPLIT]);
    expect(waiting.queue).toEqual([EAST, SPLIT]);
    expect(massesOf(waiting)).toEqual([100]);
    expect(tick(waiting).queue).toEqual([]);
  });

  test('is handled strictly in order', () => {
    expect(massesOf(step(alone(40), SPLIT, EJECT))).toEqual([20, 20]);
    expect(massesOf(step(alone(40), EJECT, SPLIT))).toEqual([25]);
    expect(cellsOf(step(alone(40), SOUTH, SPLIT, EAST))[1].directionPoint.x).toBe(3000);
    const join = { type: 'join', player: 0, name: 'Ada' };
    expect(step(scene([]), join, EAST).players.get(0).pointer).toEqual({ x: 6000, y: 3000 });
    expect(step(scene([]), EAST, join).players.get(0).pointer).not.toEqual({ x: 6000, y: 3000 });
  });
});

test('11. a new virus appears for each that disappears, never inside a player', () => {
  // The giant leaves room only near the corners.
  const crowded = scene([[[1000, 1000, 11_000]]], {
    size: 2000,
    maxCells: 1,
    viruses: [
      [900, 900],
      [1200, 1000],
    ],
  });
  for (let random = 0; random < 100; random++) {
    const after = step({ ...crowded, random });
    expect(after.viruses).toHaveLength(2);
    for (const virus of after.viruses)
      expect(distance(virus, cellsOf(after)[0])).toBeGreaterThanOrEqual(
        radiusOf(11_000, S) + radiusOf(100, S),
      );
  }
});

test('speed falls as radius to the power of −0.44', () => {
  for (const mass of [10, 40, 1000, 20_000]) {
    const travelled = cellsOf(step(alone(mass), EAST))[0].x - 3000;
    expect(travelled).toBeCloseTo(speedOf(mass, S));
    expect(travelled / (S.speed * Math.sqrt(mass / 10) ** -0.44)).toBeCloseTo(1, 2);
  }
});
