import { botMessages } from '../../../domain/arena/match/bots.ts';
import { post } from '../../../domain/arena/mechanics/messages.ts';
import { createArena, tick } from '../../../domain/arena/mechanics/tick.ts';
import { playerCells } from '../../../domain/arena/state/arena.ts';
import { centreOf, massOf } from '../../../domain/arena/state/cell.ts';
import { DEFAULT_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { population } from '../../../domain/world/world.ts';

/** Nothing grows, decays or stands in the way. */
const BARE = { ...DEFAULT_SETTINGS, pellets: 0, viruses: 0, decay: 0 };

/** An arena in which player n has the nth list of `[x, y, mass]` cells and points at their centre. */
export function scene(bodies, { viruses = [], ...settings } = {}) {
  const empty = createArena(1, { ...BARE, ...settings, viruses: viruses.length });
  const joined = step(empty, ...bodies.map((_, player) => ({ type: 'join', player, name: `P${player}` })));
  let nextId = joined.nextId;
  const players = joined.players.map((player) => {
    const cells = bodies[player.id].map(([x, y, mass]) => ({
      ...player.cells[0],
      id: nextId++,
      x,
      y,
      mass,
      mergeAt: 1e9,
    }));
    return { ...player, cells, pointer: centreOf(cells), averagePoint: centreOf(cells) };
  });
  return {
    ...joined,
    players,
    viruses: viruses.map(([x, y]) => ({ id: nextId++, x, y })),
    nextId,
  };
}

export const step = (arena, ...messages) => tick(post(arena, messages));

export function run(arena, ticks, messagesFor = () => []) {
  for (let i = 0; i < ticks; i++) arena = step(arena, ...messagesFor(arena));
  return arena;
}

/** Players 1 to `count` as bots. */
export const firstBots = (count = 29) =>
  new Map(Array.from({ length: count }, (_, i) => [i + 1, `B${i + 1}`]));

export const runBots = (arena, ticks, difficulty, count) =>
  run(arena, ticks, (now) => botMessages(now, difficulty, firstBots(count)));

export const move = (x, y, player = 0) => ({ type: 'move', player, x, y });
export const SPLIT = { type: 'split', player: 0 };
export const EJECT = { type: 'eject', player: 0 };

export const cellsOf = (arena, player = 0) => arena.players.get(player).cells;
export const massesOf = (arena, player = 0) => cellsOf(arena, player).map((cell) => cell.mass);
export const pelletCount = (arena) => Number(population(arena.food));
export const totalMass = (arena) =>
  massOf(playerCells(arena)) + massOf(arena.ejected) + pelletCount(arena) * arena.settings.pelletMass;
