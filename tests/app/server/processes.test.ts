import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { REFUSALS } from '../../../domain/arena/protocol.ts';
import { comeBack, enter, newRoomName, until } from './clients.ts';
import { freePort, serve, start } from './processes.ts';

const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
/** To stay within the server's limits on requests. */
const SLOWLY = { interval: 1000, timeout: 40_000 };
let folder;

beforeAll(async () => {
  // Inside the project, where the server finds its libraries.
  mkdirSync('dist', { recursive: true });
  folder = mkdtempSync('dist/test-server-');
  cpSync('app/web/arena.html', `${folder}/page/arena.html`);
  await build({ mode: 'server', logLevel: 'error', build: { outDir: `${folder}/server` } });
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

async function started(env) {
  const server = await serve({ ARENA_PLACES: '3', ...env }, `${folder}/server/main.js`);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

test('on SIGTERM the players are told, and the process ends cleanly', async () => {
  const server = await started();
  const players = [await enter(server.url), await enter(server.url, { room: newRoomName() })];
  expect(await server.stop()).toBe(0);
  for (const player of players) expect(await until(() => player.closedWith)).toBe(REFUSALS.closing.code);
  expect(server.output.match(/: closed$/gm)).toHaveLength(2);
});

test('a port that is taken gives one line', async () => {
  const { port } = new URL((await started()).url);
  await expect(started({ PORT: port })).rejects.toThrow(
    /Exited with 1: .*Petri cannot start: .*already in use/s,
  );
});

test.skipIf(!hasRedis && !process.env.CI)(
  'two processes share their rooms, and when one is killed its players join again while the others play on',
  { timeout: 120_000 },
  async () => {
    const port = await freePort();
    const redis = await start(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', String(port), '--save', ''],
      /Ready to accept/,
    );
    onTestFinished(() => redis.stop('SIGKILL'));
    const inCluster = async () =>
      started({ REDIS_URL: `redis://127.0.0.1:${port}`, PORT: String(await freePort()) });
    const servers = [await inCluster(), await inCluster()];
    const homeOf = (player) =>
      servers.find(({ url }) => new URL(url).port === new URL(player.socket.url).port);

    const room = newRoomName();
    const ada = await enter(servers[0].url, { room });
    const doomed = homeOf(ada);
    const survivor = servers.find((server) => server !== doomed);
    const bob = await enter(survivor.url, { room, name: 'Bob', headers: { origin: survivor.url } });
    await until(() => ada.people().length === 2);
    const policy = (await fetch(`${survivor.url}/arena`)).headers.get('content-security-policy');
    expect(policy).toContain(doomed.url.replace('http', 'ws'));
    expect((await fetch(`${survivor.url}/replays/${bob.room.roomId}/${bob.room.sessionId}`)).status).toBe(
      200,
    );

    // A new room goes to the process with the fewest, by a count that may be a second old.
    let eve;
    const enterNewRoom = async () => {
      eve = await enter(survivor.url, { room: newRoomName(), name: 'Eve' });
      return homeOf(eve) === survivor;
    };
    await expect.poll(enterNewRoom, SLOWLY).toBe(true);

    await doomed.stop('SIGKILL');
    expect(await until(() => bob.closedWith)).toBe(1006);
    const refusalCode = () => comeBack(survivor.url, bob).catch(({ code }) => code);
    await expect.poll(refusalCode, SLOWLY).toBe(REFUSALS.roomGone.code);
    const again = await enter(survivor.url, { room, name: 'Bob' });
    expect(homeOf(again)).toBe(survivor);
    await eve.ticks(5);
    expect(eve.closedWith).toBeUndefined();
  },
);
