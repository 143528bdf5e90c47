import { once } from 'node:events';
import { matchMaker } from '@colyseus/core';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { readConfig } from '../../../app/server/config.ts';
import { startServer } from '../../../app/server/server.ts';
import { PROTOCOL, REFUSALS } from '../../../domain/arena/online/protocol.ts';
import { readReplay } from '../../../domain/arena/replay/replay-file.ts';
import vercel from '../../../vercel.json';
import { comeBack, enter, newRoomName, refusalOf, until } from './clients.ts';

const MOVE = { type: 'move', at: 1, x: 300, y: 0, aspect: 1 };
const logged = [];
let server;
let url;

beforeAll(async () => {
  vi.spyOn(console, 'log').mockImplementation((...parts) => logged.push(parts.join(' ')));
  const config = readConfig({
    PORT: '0',
    PROXIES: '1',
    ALLOWED_ORIGINS: 'https://petri.example',
    MAX_ROOMS: '3',
    MAX_CONNECTIONS_PER_ADDRESS: '101',
    ARENA_PLACES: '4',
    // Nobody can be eaten.
    ARENA_SETTINGS: '{"pellets": 0, "ticksPerSecond": 10}',
  });
  // The pages' sources stand in for their build.
  server = await startServer(config, 'app/web');
  url = server.url;
});
afterAll(() => server.close());

const health = async () => (await fetch(`${url}/health`)).json();
const from = (address) => ({ 'x-forwarded-for': address });

async function reserve(options, headers) {
  const body = JSON.stringify({ protocol: PROTOCOL, name: 'Raw', room: null, ...options });
  return (await fetch(`${url}/matchmake/joinOrCreate/arena`, { method: 'POST', body, headers })).json();
}

const socketFor = ({ room, sessionId }, options) =>
  new WebSocket(
    `${url.replace('http', 'ws')}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    options,
  );

test('the pages come with vercel.json’s headers and clean addresses, and the arena knows its server', async () => {
  const arena = await fetch(`${url}/arena?room=/matchmake/`);
  expect(await arena.text()).toContain('<meta name="arena-server" content="/"');
  for (const { key, value } of vercel.headers[0].headers) expect(arena.headers.get(key)).toBe(value);
  expect(arena.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect((await fetch(`${url}/embed`)).headers.get('content-security-policy')).not.toContain(
    'frame-ancestors',
  );
  const moved = await fetch(`${url}/arena.html?room=x`, { redirect: 'manual' });
  expect([moved.status, moved.headers.get('location')]).toEqual([308, '/arena?room=x']);
  for (const path of ['/nothing', '/%', '/..%2f..%2fpackage.json'])
    expect((await fetch(url + path)).status).toBe(404);
});

test('strangers share a public room, an invitation leads to a private one, and bots give way', async () => {
  const room = newRoomName();
  const [ada, bob] = await Promise.all([enter(url), enter(url, { name: 'Bob' })]);
  const [eve, ivy] = await Promise.all([enter(url, { room }), enter(url, { room })]);
  expect(bob.room.roomId).toBe(ada.room.roomId);
  expect(ivy.room.roomId).toBe(eve.room.roomId);
  expect(eve.room.roomId).not.toBe(ada.room.roomId);
  await until(() => ada.people().length === 2);
  expect(ada.report.members).toHaveLength(4);
  expect(await health()).toMatchObject({ status: 'ok', rooms: 2, people: 4 });
  await bob.room.leave();
  await until(() => ada.people().length === 1);
  expect(ada.report.members).toHaveLength(4);
});

test('a player joins, steers, saves the replay, drops, and gets the same cell back', async () => {
  const [ada, bob] = [await enter(url), await enter(url)];
  ada.send({ type: 'join' });
  const [born] = await until(() => ada.cells().length && ada.cells());
  ada.send(MOVE);
  await until(() => ada.cells()[0].x > born.x + 30);
  const replays = `${url}/replays/${ada.room.roomId}`;
  const replay = readReplay(await (await fetch(`${replays}/${ada.room.sessionId}`)).text());
  expect(replay.value.player).toBe(ada.you);
  expect((await fetch(`${replays}/stranger`)).status).toBe(404);
  await ada.room.leave(false);
  await until(() => bob.people().some(({ isAway }) => isAway));
  const back = await comeBack(url, ada);
  expect(back.cells()).toMatchObject([{ id: born.id, owner: ada.you }]);
  await until(() => bob.people().every(({ isAway }) => !isAway));
  back.sendText('{');
  expect(await until(() => back.closedWith)).toBe(REFUSALS.badMessage.code);
});

test('a player may come back before the server has noticed the drop, but not after leaving', async () => {
  const [ada, bob] = [await enter(url), await enter(url)];
  const back = await comeBack(url, ada);
  expect(back.you).toBe(ada.you);
  expect(await until(() => ada.closedWith)).toBe(1006);
  await back.room.leave();
  await until(() => bob.people().length === 1);
  expect(await refusalOf(comeBack(url, back))).toBe('seatGone');
});

test('a page that is reloaded in the middle of coming back keeps its seat', async () => {
  const ada = await enter(url);
  const [roomId, reconnectionToken] = ada.room.reconnectionToken.split(':');
  // Behind a proxy that leaves the path of PUBLIC_ADDRESS on.
  const answer = await fetch(`${url}/1/matchmake/reconnect/${roomId}`, {
    method: 'POST',
    body: JSON.stringify({ reconnectionToken }),
  });
  const seat = await answer.json();
  const socket = socketFor({
    ...seat,
    sessionId: `${seat.sessionId}&reconnectionToken=${reconnectionToken}`,
  });
  await once(socket, 'message');
  socket.terminate();
  expect((await comeBack(url, ada)).you).toBe(ada.you);
});

test('a name stays on its line in the log', async () => {
  await enter(url, { name: '%s\n"x"\u001b[2J\u2028\u202ey' });
  expect(logged.at(-1)).toMatch(/^\S+ room \S+ "%s \\"x\\" \[2J y" entered$/);
});

describe('a bad client is dropped, and the room plays on', () => {
  const text = (message) => (player) => player.sendText(message);
  const json = (message) => (player) => player.send(message);
  const frame =
    (...bytes) =>
    (player) =>
      player.socket.send(Uint8Array.from(bytes));
  const flood = (player) => Array.from({ length: 700 }, () => player.send(MOVE));

  test.each([
    ['NaN', text(JSON.stringify(MOVE).replace('300', 'NaN'))],
    ['infinity', text(JSON.stringify(MOVE).replace('300', '1e999'))],
    ['words for a number', json({ ...MOVE, x: '3' })],
    ['a message for another player', json({ type: 'split', player: 1 })],
    ['a message that only ticks send', json({ type: 'food' })],
    ['a screen that would show everything', json({ ...MOVE, aspect: 1000 })],
    ['null', json(null)],
    ['another channel', (player) => player.room.send('move', MOVE)],
    ['an empty frame', frame()],
    ['a frame that claims four gigabytes', frame(13, 0xdb, 255, 255, 255, 127)],
    ['an oversized message', text(' '.repeat(300)), 1009],
    ['a flood', flood, REFUSALS.tooManyMessages.code],
  ])('%s', async (_, misbehave, code = REFUSALS.badMessage.code) => {
    const [good, bad] = [await enter(url), await enter(url)];
    misbehave(bad);
    expect(await until(() => bad.closedWith)).toBe(code);
    await good.ticks(1);
    await until(() => good.people().length === 1);
  });
});

describe('refusals', () => {
  test.each([
    ['otherVersion', { protocol: 0 }],
    ['badRequest', { name: 7 }],
    ['badRequest', { name: 'x'.repeat(2000) }],
    ['badInvitation', { room: 'easy-123' }],
    ['badOrigin', { headers: { origin: 'https://other.example' } }],
  ])('%s', async (name, options) => {
    expect(await refusalOf(enter(url, options))).toBe(name);
  });

  test('only matchmaking that the page uses is open', async () => {
    expect(await refusalOf(new Client(url).create('arena', { protocol: PROTOCOL }))).toBe('badRequest');
    expect(await refusalOf(new Client(url).reconnect('no:such'))).toBe('roomGone');
  });

  test('a socket must come from an allowed origin too', async () => {
    const seat = await reserve({}, { origin: 'https://petri.example' });
    const [error] = await once(socketFor(seat, { origin: 'https://other.example' }), 'error');
    expect(error.message).toContain('403');
    const socket = socketFor(seat, { origin: url });
    await once(socket, 'message');
    socket.terminate();
  });

  test('the rooms of a process are limited', async () => {
    await until(async () => (await health()).rooms === 0);
    for (let i = 0; i < 3; i++) await enter(url, { room: newRoomName() });
    expect(await refusalOf(enter(url, { room: newRoomName() }))).toBe('tooManyRooms');
  });

  test('a room holds 100 people, and an address its own number of connections', async () => {
    const [room, headers] = [newRoomName(), from('crowd')];
    const first = await enter(url, { room, headers });
    await Promise.all(Array.from({ length: 99 }, () => enter(url, { room, headers })));
    await until(() => first.people().length === 100);
    expect(first.report.members).toHaveLength(100);
    expect(await refusalOf(enter(url, { room }))).toBe('roomFull');
    await enter(url, { headers });
    expect(await refusalOf(enter(url, { headers }))).toBe('tooManyConnections');
    expect(await refusalOf(enter(url, { headers: from('forged, crowd') }))).toBe('tooManyConnections');
    expect(await refusalOf(enter(url))).toBe('let in');
  });

  test('an address may ask only so often', async () => {
    const statuses = [];
    for (let i = 0; i < 27; i++)
      statuses.push((await fetch(`${url}/replays/a/b`, { headers: from('eager') })).status);
    expect(statuses.slice(-2)).toEqual([404, 429]);
  });

  test.each([
    ['an IPv6 /64', (i) => `2001:db8:0:1:${i}::${i}`, '2001:db8:0:2::1'],
    [
      'IPv4, however it is written',
      (i) => ['192.0.2.1', '::ffff:192.0.2.1', `192.0.2.1:${i}`][i % 3],
      '::ffff:192.0.2.2',
    ],
    ['IPv6 with a port', (i) => `[2001:DB8:0:3::${i}]:${i}`, '[2001:db8:0:4::1]:1'],
  ])('%s counts as one address', async (_, addressNumber, neighbour) => {
    const ask = async (address) => (await fetch(`${url}/replays/a/b`, { headers: from(address) })).status;
    for (let i = 0; i < 26; i++) await ask(addressNumber(i));
    expect([await ask(addressNumber(26)), await ask(neighbour)]).toEqual([429, 404]);
  });
});

test('a client that stops reading is dropped', async () => {
  const good = await enter(url);
  const socket = socketFor(await reserve({ name: 'Deaf' }));
  await once(socket, 'message');
  socket.send(Uint8Array.of(10));
  const { clients } = matchMaker.getLocalRoomById(good.room.roomId);
  await until(() => clients.length === 2);
  socket.pause();
  // Updates alone would take many minutes to fill the system's own buffers.
  const filler = Buffer.alloc(1 << 20);
  for (let i = 0; i < 30; i++) clients[1].raw(filler);
  await until(() => logged.some((line) => line.includes('"Deaf" was dropped: it has stopped reading')));
  await good.ticks(2);
  await until(() => good.people().length === 1);
  socket.terminate();
});
