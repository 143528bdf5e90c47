import { Client } from 'colyseus.js';
import { onTestFinished, vi } from 'vitest';
import { CHANNELS, PROTOCOL, REFUSALS } from '../../../domain/arena/online/protocol.ts';
import { createUpdateReader } from '../../../domain/arena/online/update-reader.ts';

export const until = (check) => vi.waitUntil(check, { timeout: 40_000, interval: 20 });

let rooms = 0;
export const newRoomName = () => `easy-${String(++rooms).padStart(10, '0')}`;

async function follow(room) {
  let read;
  const player = {
    room,
    socket: room.connection.transport.ws,
    send: (message) => player.sendText(JSON.stringify(message)),
    sendText: (text) => room.sendBytes(CHANNELS.client, Buffer.from(text)),
    people: () => player.report.members.filter(({ isBot }) => !isBot),
    cells: () => player.report.arena.players.get(player.you)?.cells ?? [],
    /** Resolves once the room has moved on. */
    ticks(count) {
      const goal = player.report.arena.tick + count;
      return until(() => player.report.arena.tick >= goal);
    },
  };
  room.onMessage(CHANNELS.welcome, (welcome) => {
    player.you = welcome.you;
    read = createUpdateReader(welcome);
  });
  room.onMessage(CHANNELS.update, (update) => (player.report = read(update)));
  room.onMessage(CHANNELS.closing, () => {});
  room.onMessage(CHANNELS.replay, (bytes) => (player.replayFile = Buffer.from(bytes).toString()));
  room.onLeave((code) => (player.closedWith = code));
  onTestFinished(async () => {
    if (room.connection.isOpen) await room.leave();
  });
  await until(() => player.report);
  return player;
}

/** A client that leaves when its test ends. */
export const enter = async (url, { headers, ...options } = {}) =>
  follow(
    await new Client(url, { headers }).joinOrCreate('arena', {
      protocol: PROTOCOL,
      name: 'Ada',
      room: null,
      ...options,
    }),
  );

export const comeBack = async (url, { room }) =>
  follow(await new Client(url).reconnect(room.reconnectionToken));

export const refusalOf = (promise) =>
  promise.then(
    () => 'let in',
    ({ code }) => Object.keys(REFUSALS).find((name) => REFUSALS[name].code === code) ?? code,
  );
