import { createArena, tick } from '../../domain/arena/arena.ts';
import { botMessages, BOTS } from '../../domain/arena/bots.ts';
import { post } from '../../domain/arena/messages.ts';
import { DEFAULT_SETTINGS, LIVING_SETTINGS } from '../../domain/arena/settings.ts';
import { playerCells } from '../../domain/arena/state.ts';
import { population } from '../../domain/life/world.ts';
import { createArenaStore } from '../../hooks/arena/store.ts';
import { median } from './timing.ts';

const WARM_UP_TICKS = 400;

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
  const step = () => (arena = tick(post(arena, botMessages(arena, 'hard', bots))));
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
  for (let round = 0; round < 25; round++) {
    for (const { bots, step, times } of Object.values(matches))
      times.push(timeOfATick(step, bots > 1000 ? 15 : 150));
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

/** Through the store, with the recording on and a player who turns at every tick. */
function memoryOverAnHour() {
  const store = createArenaStore({
    newSeed: () => 1,
    setup: { name: '', difficulty: 'hard', livingFood: false },
  });
  const { play, respawn, steer, elapse, replay } = store.getState();
  play();
  const readings = [];
  for (let ticks = 1; ticks <= 25 * 3600; ticks++) {
    if (store.getState().mode === 'dead') respawn();
    steer({ x: 300 * Math.cos(ticks / 40), y: 300 * Math.sin(ticks / 55) });
    elapse(40);
    if (ticks % (25 * 600) !== 0) continue;
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    readings.push(((heapUsed + arrayBuffers) / 2 ** 20).toFixed(2));
  }
  const { ticks, tape } = replay();
  console.log(`Memory after each ten minutes of an hour's play: ${readings.join(', ')} MiB.`);
  console.log(`Its replay holds ${ticks} ticks in ${(tape.length / 2 ** 20).toFixed(2)} MiB.`);
}

export default function arena() {
  tickTimes();
  memoryOverAnHour();
}
