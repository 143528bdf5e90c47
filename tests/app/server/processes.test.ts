import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { REFUSALS } from '../../../domain/arena/online/protocol.ts';
import { readReplay } from '../../../domain/arena/replay/replay-file.ts';
import { isPosix } from '../../support/posix.ts';
import { comeBack, enter, newRoomName, refusalOf, until } from './clients.ts';
import { deploy, freePort, hasRedis, serve, startRedis } from './processes.ts';

const PATIENTLY = { interval: 200, timeout: 40_000 };
let folder;

beforeAll(async () => void (folder = await deploy()), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

async function started(env) {
  const settings = { ARENA_PLACES: '3', MAX_CONNECTIONS_PER_ADDRESS: '1000', ...env };
  const server = await serve(settings, `${folder}/server/main.js`);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

const replayStatus = async (url, { room }) =>
  (await fetch(`${url}/replays/${room.roomId}/${room.sessionId}`)).status;

async function expectOrderlyStop(server, players) {
  expect(await server.stop()).toBe(0);
  for (const player of players) {
    expect(await until(() => player.closedWith)).toBe(REFUSALS.closing.code);
    const { start, ticks } = readReplay(player.replayFile).value;
    expect(start.tick + ticks).toBe(player.report.arena.tick);
  }
}

test.runIf(isPosix)(
  'on SIGTERM the players are told and sent their replays, and the process ends cleanly',
  async () => {
    const server = await started();
    const players = [await enter(server.url), await enter(server.url)];
    await expectOrderlyStop(server, [...players, await enter(server.url, { room: newRoomName() })]);
    expect(server.output.match(/: closed$/gm)).toHaveLength(2);
  },
);

test('a port that is taken gives one line', async () => {
  const { port } = new URL((await started()).url);
  await expect(started({ PORT: port })).rejects.toThrow(
    /Exited with 1: .*Petri cannot start: .*already in use/s,
  );
});

describe.runIf(isPosix && (hasRedis() || process.env.CI))(
  'two processes on one Redis',
  { timeout: 120_000 },
  () => {
    /** Passes connections on to Redis. `strand` silences the open ones for good, as when Redis moves to another machine. */
    async function relayTo(port) {
      const pairs = [];
      const relay = createServer((near) => {
        const far = connect(port, '127.0.0.1');
        for (const socket of [near, far]) socket.on('error', () => {});
        near.pipe(far).pipe(near);
        pairs.push([near, far]);
      }).listen(0, '127.0.0.1');
      await once(relay, 'listening');
      onTestFinished(() => void relay.close());
      const strand = () => pairs.forEach(([near, far]) => (near.unpipe(), far.unpipe()));
      return { port: relay.address().port, strand };
    }

    /** Each process has a private room with a player in it. */
    async function startCluster({ throughRelay } = {}) {
      const [port, data] = [await freePort(), mkdtempSync(`${folder}/redis-`)];
      const cluster = { restartRedis: async () => void (cluster.redis = await startRedis(port, data)) };
      await cluster.restartRedis();
      onTestFinished(() => cluster.redis.stop('SIGKILL'));
      const relay = throughRelay ? await relayTo(port) : undefined;
      const REDIS_URL = `redis://127.0.0.1:${relay?.port ?? port}`;
      const servers = [];
      for (let i = 0; i < 2; i++) servers.push(await started({ REDIS_URL, PORT: String(await freePort()) }));

      async function openRoom() {
        const invitation = newRoomName();
        const player = await enter(servers[0].url, { room: invitation });
        const home = servers.find(({ url }) => new URL(url).port === new URL(player.socket.url).port);
        return Object.assign(player, { invitation, home, other: servers.find((server) => server !== home) });
      }
      const players = [await openRoom()];
      // A new room goes to the process with the fewest, by a count that may be a moment old.
      const openOnOther = async () => (players[1] = await openRoom()).home !== players[0].home;
      await expect.poll(openOnOther, PATIENTLY).toBe(true);

      const statuses = () =>
        Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/health`)).status));
      const healthBecomes = (status) => expect.poll(statuses, PATIENTLY).toEqual([status, status]);
      return Object.assign(cluster, { servers, players, relay, openRoom, healthBecomes });
    }

    /** The server's lines about anything but its rooms, without their times. */
    const newsOf = ({ output }) =>
      output
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.replace(/^\d\S+Z /, ''))
        .filter((line) => !line.startsWith('room '));

    /** Tries the link until it is let in, so a second room of the same name would show. */
    async function expectReachable(player) {
      const { other, invitation, room } = player;
      const roomBehindLink = () => enter(other.url, { room: invitation }).catch(() => undefined);
      expect((await until(roomBehindLink)).room.roomId).toBe(room.roomId);
      expect(await replayStatus(other.url, player)).toBe(200);
      await player.room.leave(false);
      expect((await comeBack(other.url, player)).you).toBe(player.you);
    }

    test('share their rooms, and when one is killed its players join again while the others play on', async () => {
      const [ada, eve] = (await startCluster()).players;
      const [doomed, survivor] = [ada.home, ada.other];
      const bob = await enter(survivor.url, { room: ada.invitation, headers: { origin: survivor.url } });
      await until(() => ada.people().length === 2);
      const policy = (await fetch(`${survivor.url}/arena`)).headers.get('content-security-policy');
      expect(policy).toContain(doomed.url.replace('http', 'ws'));
      expect(await replayStatus(survivor.url, bob)).toBe(200);

      await doomed.stop('SIGKILL');
      expect(await until(() => bob.closedWith)).toBe(1006);
      await expect.poll(() => refusalOf(comeBack(survivor.url, bob)), PATIENTLY).toBe('roomGone');
      const again = await enter(survivor.url, { room: ada.invitation });
      expect(again.socket.url).toContain(new URL(survivor.url).host);
      await eve.ticks(5);
      expect(eve.closedWith).toBeUndefined();
    });

    test.each([
      [
        'killed and restarted empty',
        /ECONNREFUSED/,
        ({ redis }) => redis.stop('SIGKILL'),
        (cluster) => cluster.restartRedis(),
      ],
      ['paused', /no answer/, ({ redis }) => redis.signal('SIGSTOP'), ({ redis }) => redis.signal('SIGCONT')],
      [
        'refusing commands',
        /NOPERM/,
        ({ redis }) => redis.command('ACL', 'SETUSER', 'default', '-hgetall'),
        ({ redis }) => redis.command('ACL', 'SETUSER', 'default', '+hgetall'),
      ],
    ])(
      'play on while Redis is %s, and find each other’s rooms after it',
      async (_, cause, breakRedis, mendRedis) => {
        const cluster = await startCluster();
        const [ada, eve] = cluster.players;
        await breakRedis(cluster);
        // The first may come before the process has noticed.
        expect(await refusalOf(enter(ada.other.url, { room: ada.invitation }))).toBe('outage');
        await cluster.healthBecomes(503);
        expect(await refusalOf(enter(ada.home.url, { room: newRoomName() }))).toBe('outage');
        await expect.poll(ada.home.health, PATIENTLY).toMatchObject({ cause: expect.stringMatching(cause) });

        // A room's own process needs no Redis for it.
        const guest = await enter(ada.home.url, { room: ada.invitation });
        expect(guest.room.roomId).toBe(ada.room.roomId);
        expect(await replayStatus(ada.home.url, guest)).toBe(200);
        await guest.room.leave(false);
        await (await comeBack(ada.home.url, guest)).room.leave();
        await until(() => ada.people().length === 1);
        await eve.ticks(5);

        await mendRedis(cluster);
        for (const player of cluster.players) await expectReachable(player);
        await cluster.healthBecomes(200);
        await cluster.openRoom();
        for (const server of cluster.servers)
          expect(newsOf(server)).toEqual([expect.stringMatching(/^Redis is lost: /), 'Redis is back']);
      },
    );

    test('forget a room that closed after the data that Redis comes back with', async () => {
      const cluster = await startCluster();
      const [ada, eve] = cluster.players;
      cluster.redis.command('SAVE');
      await eve.room.leave();
      await until(() => eve.home.output.includes(`${eve.room.roomId}: closed`));
      await cluster.redis.stop('SIGKILL');
      await cluster.healthBecomes(503);
      await cluster.restartRedis();
      await expectReachable(ada);
      await cluster.healthBecomes(200);
      expect((await enter(eve.other.url, { room: eve.invitation })).room.roomId).not.toBe(eve.room.roomId);
    });

    test('give up connections that have fallen silent', async () => {
      const cluster = await startCluster({ throughRelay: true });
      cluster.relay.strand();
      for (const player of cluster.players) await expectReachable(player);
    });

    test('stop in order while Redis is down, and do not start', async () => {
      const { redis, players } = await startCluster();
      await redis.stop('SIGKILL');
      await expectOrderlyStop(players[0].home, [players[0]]);
      await until(() => players[1].home.output.includes('Redis is lost'));
      await expectOrderlyStop(players[1].home, [players[1]]);
      expect(newsOf(players[1].home)).toEqual([
        expect.stringMatching(/^Redis is lost: /),
        'SIGTERM: closing the rooms',
        'stopped',
      ]);
      await expect(started({ REDIS_URL: `redis://127.0.0.1:${await freePort()}` })).rejects.toThrow(
        /^Exited with 1: Petri cannot start: .*REDIS_URL.*ECONNREFUSED.*\n$/,
      );
    });
  },
);
