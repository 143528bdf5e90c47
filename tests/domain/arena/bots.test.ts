import { describe, expect, test } from 'vitest';
import { createArena } from '../../../domain/arena/arena.ts';
import { botMessages, DIFFICULTIES } from '../../../domain/arena/bots.ts';
import { massOf } from '../../../domain/arena/cell.ts';
import { distance } from '../../../domain/arena/geometry.ts';
import { DEFAULT_SETTINGS } from '../../../domain/arena/settings.ts';
import { cellsOf, run, runBots, scene, step } from './scene.ts';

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
    const arena = runBots(scene([[[1700, 3000, 50]], [[2000, 3000, 90]]]), 120, difficulty, 1);
    expect(arena.players.get(0).death).toMatchObject({ eatenBy: 1 });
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
      const messages = botMessages(arena, 'hard', 1);
      said.push(...messages.map(({ type }) => type));
      return messages;
    });
    return said.includes('split');
  };
  expect([splits(200), splits(100)]).toEqual([true, false]);
});

test('harder bots outgrow easier ones in the same arena', () => {
  const totals = [0, 0, 0];
  for (const seed of [1, 2, 3]) {
    const arena = run(createArena(seed, DEFAULT_SETTINGS), 1200, (now) =>
      DIFFICULTIES.flatMap((difficulty, i) =>
        botMessages(now, difficulty).filter(({ player }) => player % 3 === i),
      ),
    );
    for (const { id, cells } of arena.players.values()) totals[id % 3] += massOf(cells);
  }
  expect(totals[1]).toBeGreaterThan(totals[0]);
  expect(totals[2]).toBeGreaterThan(totals[1]);
});
