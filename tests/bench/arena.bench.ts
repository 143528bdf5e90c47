import { decide, surroundingsOf } from '../../domain/arena/match/bot-strategy.ts';
import { botMessages, DIFFICULTIES } from '../../domain/arena/match/bots.ts';
import { post } from '../../domain/arena/mechanics/messages.ts';
import { createArena, tick } from '../../domain/arena/mechanics/tick.ts';
import { leaderboard, playerCells } from '../../domain/arena/state/arena.ts';
import { DEFAULT_SETTINGS, LIVING_SETTINGS } from '../../domain/arena/state/settings.ts';
import { scramble } from '../../domain/cells/random.ts';
import { population } from '../../domain/world/world.ts';
import { createArenaStore } from '../../hooks/store/arena/store.ts';
import { firstBots } from '../domain/arena/scene.ts';
import { median, sized } from './timing.ts';

const YOU = 0;
const BOTS = 29;
const WARM_UP_TICKS = sized(400, 1);

/** Processor time, the collector's threads included. On a busy machine the clock would count against long ticks. */
function timeOfATick(step, ticks) {
  const before = process.cpuUsage();
  for (let i = 0; i < ticks; i++) step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / ticks;
}

/** A match of hard bots. Each call of `step` runs one tick, their thinking included. */
function match(bots, settings) {
  let arena = createArena(1, settings);
  const names = firstBots(bots);
  const step = () => (arena = tick(post(arena, botMessages(arena, 'hard', names))));
  for (let i = 0; i < WARM_UP_TICKS; i++) step();
  return { bots, step, times: [] };
}

const crowd = (scale) =>
  match(500 * scale, {
    ...DEFAULT_SETTINGS,
    size: Math.round(12_000 * Math.sqrt(scale)),
    pellets: 5000 * scale,
    viruses: 60 * scale,
    sowingsPerTick: 100 * scale,
  });

function tickTimes() {
  const matches = {
    default: match(BOTS, DEFAULT_SETTINGS),
    'living food': match(BOTS, LIVING_SETTINGS),
    crowd: crowd(1),
    'ten times the crowd': crowd(10),
  };
  // In turns, so that a busy machine slows them all alike.
  for (let round = 0; round < sized(25, 1); round++) {
    for (const { bots, step, times } of Object.values(matches))
      times.push(timeOfATick(step, sized(bots > 1000 ? 15 : 150, 1)));
  }
  for (const [name, { bots, step, times }] of Object.entries(matches)) {
    const arena = step();
    console.log(
      `${name}: ${bots} bots, ${playerCells(arena).length} cells, ${population(arena.food)} pellets: ` +
        `${median(times).toFixed(2)} ms a tick`,
    );
  }
  const ratio = median(matches['ten times the crowd'].times) / median(matches.crowd.times);
  console.log(`Ten times the entities take ${ratio.toFixed(1)} times as long.`);
}

const SCRIPTED = {
  reactionTicks: 10,
  fleeRange: 160,
  huntRange: 300,
  leadTicks: 0,
  splitChance: 0.1,
  idleChance: 0.05,
  graceSeconds: 0,
  humanPreyWeight: 1,
};

/** How a middling player fares, who thinks as a bot does and joins again at once. */
function difficulties(matches = sized(10, 1), ticks = sized(25 * 180, 50)) {
  for (const difficulty of DIFFICULTIES) {
    const ranks = [];
    let deaths = 0;
    for (let seed = 1; seed <= matches; seed++) {
      for (let arena = createArena(seed, DEFAULT_SETTINGS); arena.tick < ticks;) {
        const messages = botMessages(arena, difficulty, firstBots());
        const you = arena.players.get(YOU);
        if (you?.death) deaths++;
        if (!you || you.death) messages.push({ type: 'join', player: YOU, name: '' });
        else if (arena.tick % SCRIPTED.reactionTicks === 0) {
          const { target, split } = decide(
            surroundingsOf(arena, (player) => player !== YOU),
            you,
            SCRIPTED,
            scramble(arena.tick) / 2 ** 32,
          );
          messages.push({ type: 'move', player: YOU, x: target.x, y: target.y });
          if (split) messages.push({ type: 'split', player: YOU });
          ranks.push(leaderboard(arena).find(({ player }) => player === YOU).rank);
        }
        arena = tick(post(arena, messages));
      }
    }
    console.log(
      `On ${difficulty}, a scripted player is eaten ${(deaths / matches).toFixed(1)} times in three minutes, ` +
        `and its median rank is ${median(ranks)}.`,
    );
  }
}

/** Through the store, with the recording on and a player who turns at every tick. */
function memoryOverAnHour() {
  const store = createArenaStore({
    newSeed: () => 1,
    setup: { name: '', difficulty: 'hard', livingFood: false },
  });
  const { play, respawn, steer, elapse, replay } = store.getState();
  play();
  const readings = [];
  const tenMinutes = sized(25 * 600, 10);
  for (let ticks = 1; ticks <= 6 * tenMinutes; ticks++) {
    if (store.getState().mode === 'dead') respawn();
    steer({ x: 300 * Math.cos(ticks / 40), y: 300 * Math.sin(ticks / 55) });
    elapse(40);
    if (ticks % tenMinutes !== 0) continue;
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    readings.push(((heapUsed + arrayBuffers) / 2 ** 20).toFixed(2));
  }
  const { ticks, log } = replay();
  console.log(`Memory after each ten minutes of an hour's play: ${readings.join(', ')} MiB.`);
  console.log(`Its replay holds ${ticks} ticks in ${(log.length / 2 ** 20).toFixed(2)} MiB.`);
}

export default function arena() {
  tickTimes();
  difficulties();
  memoryOverAnHour();
}
