import { describe, expect, test, vi } from 'vitest';
import { createArenaStore } from '../../../../hooks/store/arena/store.ts';

function playing(options) {
  const store = createArenaStore({ newSeed: () => 7, ...options });
  const now = () => store.getState();
  const ticks = (count) => {
    for (let i = 0; i < count; i++) now().elapse(40);
  };
  const you = () => now().arena.players.get(0);
  now().play();
  /** Swaps the mass of the player's cell, outside the recording. */
  const weigh = (mass) => {
    const players = now().arena.players.map((player) =>
      player.id === 0 ? { ...player, cells: [{ ...player.cells[0], mass }] } : player,
    );
    store.setState({ arena: { ...now().arena, players } });
  };
  return { now, ticks, you, weigh };
}

test('the tick is fixed whatever the frame rate, and a stall does not make the match leap', () => {
  const { now } = playing();
  const start = now().arena.tick;
  expect(now().elapse(10)).toBeCloseTo(0.25);
  for (let i = 0; i < 200; i++) now().elapse(5);
  expect(now().arena.tick - start).toBe(25);
  expect(now().previous.tick).toBe(now().arena.tick - 1);
  now().elapse(60_000);
  expect(now().arena.tick - start).toBe(30);
});

test('playing joins under the chosen name, and steering moves the cell', () => {
  const { now, ticks, you } = playing({ setup: { name: ' Ada ', difficulty: 'easy', livingFood: true } });
  expect(now()).toMatchObject({ mode: 'playing', followed: 0, arena: { settings: { livingFood: true } } });
  expect(now().standings).toContainEqual(expect.objectContaining({ player: 0, name: 'Ada' }));
  const { x } = you().cells[0];
  now().steer({ x: 300, y: 0 });
  ticks(10);
  expect(you().cells[0].x - x).toBeGreaterThan(100);
});

test('a pause stops the match and ignores commands', () => {
  const { now, ticks, you, weigh } = playing();
  weigh(90);
  const { arena } = now();
  now().setPaused(true);
  now().split();
  ticks(5);
  expect(now().arena).toBe(arena);
  now().setPaused(false);
  ticks(1);
  expect(you().cells).toHaveLength(1);
});

test('a tap ejects once, and holding keeps ejecting', () => {
  const ejectedAfter = (held) => {
    const { now, ticks, weigh } = playing();
    weigh(99);
    now().eject();
    now().keepEjecting(true);
    ticks(held);
    return now().arena.ejected.length;
  };
  expect([ejectedAfter(5), ejectedAfter(14)]).toEqual([1, 3]);
});

test('death gives a summary once, the camera follows the eater, and respawning rejoins the same match', () => {
  const onLifeEnd = vi.fn();
  const { now, ticks, you } = playing({
    onLifeEnd,
    setup: { name: '', difficulty: 'hard', livingFood: false },
  });
  for (let i = 0; i < 20_000 && now().mode === 'playing'; i++) ticks(1);
  const { summary, followed, arena } = now();
  expect(followed).toBe(you().death.eatenBy);
  expect(summary).toMatchObject({
    name: 'Paramecium',
    eatenBy: arena.players.get(followed).name,
    score: Math.floor(you().peakScore),
    seconds: Math.floor((arena.tick - you().bornAt) / 25),
  });
  ticks(5);
  now().respawn();
  expect(now()).toMatchObject({ mode: 'playing', followed: 0, arena: { tick: arena.tick + 6 } });
  expect(onLifeEnd.mock.calls).toEqual([[summary]]);
});

test('leaving a match reports the life, and a spectator walks the leaderboard', () => {
  const onLifeEnd = vi.fn();
  const { now } = playing({ onLifeEnd });
  now().openLobby();
  expect(onLifeEnd.mock.calls).toMatchObject([[{ eatenBy: null }]]);
  now().spectate();
  const order = now().standings.map(({ player }) => player);
  const visited = [1, -1, -1].map((step) => (now().followNext(step), now().followed));
  expect(visited).toEqual([order[1], order[0], order.at(-1)]);
});

describe('watching a replay', () => {
  function watching(tamper = (replay) => replay) {
    const game = playing();
    game.now().steer({ x: 100, y: -200 });
    game.ticks(200);
    const midway = game.now().arena;
    game.ticks(700);
    const end = game.now().arena;
    game.now().watch(tamper(game.now().replay()));
    return { ...game, midway, end };
  }

  test('follows the player, and pauses in the state that the match reached', () => {
    const { now, ticks, end } = watching();
    now().setSpeed(8);
    ticks(1);
    expect(now()).toMatchObject({ followed: 0, arena: { tick: 9 } });
    ticks(200);
    expect(now()).toMatchObject({ paused: true, replayStatus: { diverged: false } });
    expect(now().arena).toEqual(end);
    now().setPaused(false);
    ticks(2);
    expect(now().arena.tick).toBe(8);
  });

  test('winds forward and back to exact states', () => {
    const { now, ticks, midway, end } = watching();
    now().setPaused(true);
    for (const goal of [end, midway, end]) {
      now().seek(goal.tick);
      ticks(5);
      expect(now().arena).toEqual(goal);
    }
  });

  test('says so if it ends differently', () => {
    const { now, ticks } = watching((replay) => ({ ...replay, seed: 8 }));
    now().seek(Infinity);
    ticks(5);
    expect(now().replayStatus.diverged).toBe(true);
  });
});
