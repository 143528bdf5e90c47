// Simulated players on real sockets, against the built server in a process of its own. docs/online.md has the method.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { startTicker } from '../../app/server/room.ts';
import { CHANNELS, PROTOCOL } from '../../domain/arena/online/protocol.ts';
import { createUpdateReader } from '../../domain/arena/online/update-reader.ts';
import { serve } from '../app/server/processes.ts';
import { sized } from './timing.ts';

const ROOMS = Number(process.env.ROOMS ?? 1);
const PLAYERS = Number(process.env.PLAYERS ?? sized(100, 3));
const DURATION = Number(process.env.DURATION ?? sized(30, 2));
const WINDOW_SECONDS = sized(5, 1);
const MEMORY_SPANS = 5;

const chance = (perSecond) => Math.random() < perSecond / 25;

/** It moves in every tick, wanders, splits and ejects at random, and joins again when it is eaten. */
async function enter(url, roomNumber) {
  const room = await new Client(url).joinOrCreate('arena', {
    protocol: PROTOCOL,
    name: 'Simulated',
    room: `normal-${roomNumber % 2 ? 'living-' : ''}${String(roomNumber).padStart(10, '0')}`,
  });
  const player = { room, roomNumber, bytes: 0, at: 0, angle: 7 * Math.random() };
  // With the header of the WebSocket frame.
  room.connection.transport.ws.addEventListener('message', ({ data }) => {
    player.bytes += data.byteLength + (data.byteLength < 126 ? 2 : 4);
  });
  room.onMessage('*', () => {});
  const send = (message) => room.sendBytes(CHANNELS.client, Buffer.from(JSON.stringify(message)));
  player.tick = () => {
    player.angle += (Math.random() - 0.5) * (chance(0.5) ? 6 : 0.3);
    const [x, y] = [Math.cos(player.angle), Math.sin(player.angle)].map((share) => Math.round(500 * share));
    send({ type: 'move', at: player.at++, x, y, aspect: 1.78 });
    if (player.at % 25 === 1) send({ type: 'join' });
    if (chance(0.05)) send({ type: 'split' });
    if (chance(0.1)) send({ type: 'eject' });
  };
  return player;
}

/** One player in each room stays throughout, and reads every update as a page does. */
function observe(player) {
  let read;
  player.room.onMessage(CHANNELS.welcome, (welcome) => (read = createUpdateReader(welcome)));
  player.room.onMessage(CHANNELS.update, (update) => (player.report = read(update)));
  return player;
}

function lowestPerSpan(samples, pick) {
  const length = Math.ceil(samples.length / MEMORY_SPANS);
  const spans = Array.from({ length: MEMORY_SPANS }, (_, i) => samples.slice(i * length, (i + 1) * length));
  return spans.filter((span) => span.length > 0).map((span) => Math.min(...span.map(pick)).toFixed(1));
}

/** How long this machine has run, and how long its host has kept it waiting. Only Linux tells. */
function processorTimes() {
  if (!existsSync('/proc/stat')) return null;
  const fields = readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1).map(Number);
  const [user, nice, system, , , interrupts, softInterrupts, stolen] = fields;
  return { busy: user + nice + system + interrupts + softInterrupts, stolen };
}

function reportStolenTime(before, after) {
  const stolen = after.stolen - before.stolen;
  const wanted = stolen + after.busy - before.busy;
  console.log(`Time that the machine's host took for others: ${((100 * stolen) / wanted).toFixed(0)}%`);
}

async function measure(server) {
  const players = new Set();
  const totals = { replaced: 0, dropped: 0, bytes: 0, busiest: 0 };
  async function add(roomNumber) {
    const player = await enter(server.url, roomNumber);
    player.room.onLeave(() => players.delete(player) && totals.dropped++);
    players.add(player);
    return player;
  }
  const stopPlayers = startTicker(25, () => players.forEach((player) => player.tick()));
  const observers = [];
  for (let room = 0; room < ROOMS; room++) {
    observers.push(observe(await add(room)));
    await Promise.all(Array.from({ length: PLAYERS - 1 }, () => add(room)));
  }

  async function replaceSomeone() {
    const others = [...players].filter((player) => !observers.includes(player));
    const leaver = others[Math.floor(Math.random() * others.length)];
    if (!leaver) return;
    players.delete(leaver);
    await leaver.room.leave();
    await add(leaver.roomNumber);
    totals.replaced++;
  }

  const samples = [await server.health()];
  const start = performance.now();
  const rates = [];
  let window = { start, ticks: observers.map(({ report }) => report?.arena.tick ?? 0) };
  for (const player of players) player.bytes = 0;
  for (let second = 1; second <= DURATION; second++) {
    await Promise.all([
      replaceSomeone().then(replaceSomeone),
      sleep(start + 1000 * second - performance.now()),
    ]);
    samples.push(await server.health());
    const seconds = (performance.now() - window.start) / 1000;
    if (seconds < WINDOW_SECONDS - 0.5) continue;
    const ticks = observers.map(({ report }) => report.arena.tick);
    rates.push(...ticks.map((tick, i) => (tick - window.ticks[i]) / seconds));
    for (const player of players) {
      totals.busiest = Math.max(totals.busiest, player.bytes / seconds);
      totals.bytes += player.bytes;
      player.bytes = 0;
    }
    window = { start: performance.now(), ticks };
  }
  stopPlayers();
  const result = { ...totals, samples, rates, seconds: (performance.now() - start) / 1000 };
  const topScore = Math.max(
    ...observers.flatMap(({ report }) => report.members.map(({ life }) => life?.score ?? 0)),
  );
  return { ...result, topScore };
}

export default async function rooms() {
  const timesAtStart = processorTimes();
  const server = await serve({ MAX_CONNECTIONS_PER_ADDRESS: '10000', MAX_ROOMS: String(ROOMS) });
  const { samples, rates, seconds, replaced, dropped, bytes, busiest, topScore } = await measure(
    server,
  ).finally(() => server.stop());
  const [first, last] = [samples[0], samples.at(-1)];
  const ticks = last.ticks - first.ticks;
  const cpu = last.cpuSeconds - first.cpuSeconds;
  const times = ({ median, p99, max }) =>
    `median ${median.toFixed(2)} ms, 99th percentile ${p99.toFixed(2)} ms, longest ${max.toFixed(1)} ms`;
  console.log(
    `${ROOMS} × ${PLAYERS} players for ${seconds.toFixed(0)} s; ${replaced} left and were replaced, and ${dropped} were dropped`,
  );
  console.log(`The top score at the end: ${topScore}`);
  console.log(
    `Ticks a second in each room: ${(ticks / seconds / ROOMS).toFixed(2)}, and ${Math.min(...rates).toFixed(1)} in the worst ${WINDOW_SECONDS} s`,
  );
  console.log(`A tick with its sending, by the clock: ${times(last.tickMilliseconds)}`);
  console.log(`The same in processor time: ${times(last.tickCpuMilliseconds)}`);
  console.log(
    `All of the server's processor time: ${((1000 * cpu) / ticks).toFixed(2)} ms a tick, ${((100 * cpu) / seconds).toFixed(0)}% of a core`,
  );
  console.log(
    `Sent to a player: ${(bytes / seconds / ROOMS / PLAYERS / 1000).toFixed(1)} kB/s, and at most ${(busiest / 1000).toFixed(1)} kB/s over ${WINDOW_SECONDS} s`,
  );
  for (const kind of ['heap', 'buffers', 'resident'])
    console.log(
      `Lowest ${kind} memory in each fifth of the run: ${lowestPerSpan(samples, ({ megabytes }) => megabytes[kind]).join(', ')} MB`,
    );
  if (timesAtStart) reportStolenTime(timesAtStart, processorTimes());
}
