import { describe, expect, test } from 'vitest';
import { botMessages, DIFFICULTIES } from '../../../domain/arena/match/bots.ts';
import { createArena } from '../../../domain/arena/mechanics/tick.ts';
import { massOf } from '../../../domain/arena/state/cell.ts';
import { distance } from '../../../domain/arena/state/geometry.ts';
import { DEFAULT_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { cellsOf, firstBots, run, runBots, scene, step } from './scene.ts';

// Player 0 stands still, and player 1 is the bot.
const FAR_AWAY = [[100, 5900, 10]];

describe.each(DIFFICULTIES)('a bot on %s', (difficulty) => {
  test('joins and grazes', () => {
    const arena = runBots(createArena(3, DEFAULT_SETTINGS), 250, difficulty, 1);
    expect(massOf(cellsOf(arena, 1))).toBeGreaterThan(20);
  });

  test('flees from a cell that could eat it', () => {
    // Left alone, it would head for the middle, through the hunter.
    const arena = runBots(scene([[[2300, 3000, 400]], [[2000, 3000, 20]]]), 16, difficulty, 1);
    expect(cellsOf(arena, 1)[0].x).toBeLessThan(2000);
  });

  test('hunts a cell that it can eat', () => {
    const arena = runBots(scene([[[2100, 2700, 50]], [[2000, 3000, 90]]]), 120, difficulty, 1);
    expect(arena.players.get(0).death).toMatchObject({ eatenBy: 1 });
  });

  test('leaves a small newcomer alone at first', () => {
    const arena = scene([[[2100, 2750, 20]], [[2000, 3000, 45]]]);
    expect(runBots(arena, 120, difficulty, 1).players.get(0).death).toBeNull();
    expect(runBots({ ...arena, tick: 1000 }, 120, difficulty, 1).players.get(0).death).not.toBeNull();
  });

  test('goes round a virus that would split it', () => {
    const before = scene([FAR_AWAY, [[1500, 3000, 400]]], { viruses: [[2200, 3000]] });
    const after = runBots(before, 400, difficulty, 1);
    expect(after.viruses).toEqual(before.viruses);
    expect(distance(cellsOf(after, 1)[0], { x: 3000, y: 3000 })).toBeLessThan(400);
  });

  test('joins again a little after it is eaten', () => {
    const eaten = step(scene([[[3000, 3000, 400]], [[3000, 3000, 20]]]));
    expect(runBots(eaten, 25, difficulty, 1).players.get(1).death).not.toBeNull();
    expect(runBots(eaten, 100, difficulty, 1).players.get(1).death).toBeNull();
  });
});

test('a bot splits to attack, but only if each half could eat the prey', () => {
  const splits = (mass) => {
    const said = [];
    run(scene([[[2400, 3000, 40]], [[2000, 3000, mass]]]), 40, (arena) => {
      const messages = botMessages(arena, 'hard', firstBots(1));
      said.push(...messages.map(({ type }) => type));
      return messages;
    });
    return said.includes('split');
  };
  expect([splits(200), splits(100)]).toEqual([true, false]);
});

test('only on hard does a bot pass over a nearer bot to hunt the person', () => {
  const arena = scene([[[2000, 2600, 50]], [[2000, 3000, 90]], [[2000, 3300, 50]]]);
  const hunter = (difficulty) => (now) =>
    botMessages(now, difficulty, firstBots(2)).filter(({ player }) => player === 1);
  const goesNorth = (difficulty) => cellsOf(run(arena, 12, hunter(difficulty)), 1)[0].y < 3000;
  expect(['normal', 'hard'].map(goesNorth)).toEqual([false, true]);
});

test('in one arena, harder bots win more of their fights', () => {
  const balance = [0, 0, 0];
  for (const seed of [1, 2, 3]) {
    run(createArena(seed, { ...DEFAULT_SETTINGS, size: 4000, startMass: 36 }), 1500, (now) => {
      for (const { id, death } of now.players.all) {
        if (death?.tick !== now.tick) continue;
        balance[id % 3]--;
        balance[death.eatenBy % 3]++;
      }
      return DIFFICULTIES.flatMap((difficulty, i) =>
        botMessages(now, difficulty, firstBots(24)).filter(({ player }) => player % 3 === i),
      );
    });
  }
  expect(balance[1]).toBeGreaterThan(balance[0]);
  expect(balance[2]).toBeGreaterThan(balance[1]);
});
