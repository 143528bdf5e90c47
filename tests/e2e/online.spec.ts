import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream';
import { chromium } from '@playwright/test';
import { freePort, serve, startRedis } from '../app/server/processes.ts';
import { chromiumPath } from './support/chromium.ts';
import { expect, expectAccessible, PHONE, test as base } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scorePanel = (page) => page.getByRole('region', { name: 'Score' });
const score = async (page) => Number(await scorePanel(page).locator('p').nth(1).innerText());

/** Passes a browser's connections on to a server, and can cut them as a failing network does. */
async function relayTo(url) {
  const sockets = new Set();
  const relay = { target: url, isDown: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const server = createServer((near) => {
    if (relay.isDown) return void near.destroy();
    const far = connect(new URL(relay.target).port, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket);
    pipeline(near, far, near, () => {});
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(relay, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  });
}

const test = base.extend({
  serverSettings: [{}, { option: true }],
  server: async ({ serverSettings }, run) => {
    const server = await serve(serverSettings);
    const relay = await relayTo(server.url);
    await run(Object.assign(server, { relay }));
    await server.stop();
    relay.cut();
    relay.close();
  },
  baseURL: ({ server }, run) => run(server.relay.url),
});

test.describe('in a small room without bots', () => {
  // The 300 pellets are never replaced, so whoever has eaten 190 can eat anyone who comes later.
  const settings = { size: 800, speed: 40, pellets: 300, sowingsPerTick: 0, viruses: 0, decay: 0 };
  test.use({ serverSettings: { ARENA_PLACES: '0', ARENA_SETTINGS: JSON.stringify(settings) } });

  test('two browsers, one of them a phone, meet through an invitation and one eats the other', async ({
    page,
  }) => {
    test.slow();
    await page.goto('/arena');
    await page.getByLabel('Your name').fill('<b>Ada</b>');
    await button(page, 'Invite').click();
    const link = await page.getByLabel('Invitation link').inputValue();
    expect(link).toMatch(/\/arena\?room=normal-\w+$/);
    await expect(page).toHaveURL(link);
    await page.getByRole('dialog').getByRole('button', { name: 'Join the match' }).click();
    let angle = 0;
    await expect(async () => {
      angle += 2.4;
      await page.mouse.move(640 + 300 * Math.cos(angle), 424 + 300 * Math.sin(angle));
      expect(await score(page)).toBeGreaterThanOrEqual(200);
    }).toPass({ intervals: [1500], timeout: 60_000 });
    await page.mouse.move(340, 124);

    const second = await chromium.launch({ executablePath: chromiumPath() });
    try {
      const context = await second.newContext({ ...PHONE, locale: 'en-GB', serviceWorkers: 'block' });
      const phone = await context.newPage();
      await phone.goto(link);
      await phone.getByLabel('Your name').fill('Bob');
      await expectAccessible(phone);
      await button(phone, 'Join the match').tap();
      await expect(button(page, 'Room: 2 people')).toBeVisible();
      // Both make for the same corner.
      const touch = await context.newCDPSession(phone);
      const eaten = phone.getByRole('region', { name: 'Eaten by <b>Ada</b>' });
      await expect(button(phone, 'Room: 2 people')).toBeVisible();
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 30, y: 244 }] });
      await expect(eaten).toBeVisible({ timeout: 60_000 });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });

      const file = await savedReplay(phone, button(phone, 'Save replay'));
      expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ version: 2, player: 1 });
      await button(phone, 'Spectate').tap();
      await expect(scorePanel(phone)).toContainText('<b>Ada</b>');
      await button(phone, 'Room: 2 people').tap();
      const people = phone.getByRole('list', { name: 'People' }).getByRole('listitem');
      await expect(people).toHaveText([/^<b>Ada<\/b>\d+$/, 'BobWatching']);
      await expectAccessible(phone);

      await page.locator('input[type=file]').setInputFiles(file);
      await button(page, 'End it and watch').click();
      await expect(people).toHaveText(['BobWatching']);
      await page.getByRole('slider', { name: 'Replay' }).press('End');
      await expect(button(page, 'Resume')).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    } finally {
      await second.close();
    }
  });
});

// Nobody eats or is eaten, and an eject leaves a score of 25, which a new cell never has.
const STILL = { ARENA_SETTINGS: '{"pellets": 0, "decay": 0, "startMass": 40, "eatRatio": 10}' };
const NETWORK_ERRORS = [[/net::ERR_|WebSocket connection/], { scope: 'test' }];
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 320 } };

const notice = (page) => page.getByText('The connection has dropped.');
const ending = (page) => page.getByRole('region', { name: 'Your match has ended' });

async function playAndEject(page, entry = 'Play online') {
  await button(page, entry).click();
  await expect(button(page, 'Split')).toBeEnabled();
  await button(page, 'Eject').click();
  await expect.poll(() => score(page)).toBe(25);
}

async function expectSameCells(page) {
  await expect(button(page, 'Split')).toBeVisible();
  await expect(notice(page)).toBeHidden();
  await expect(button(page, 'Room: 1 person')).toBeVisible();
  await expect.poll(() => score(page)).toBe(25);
}

async function savedReplay(page, save) {
  const saving = page.waitForEvent('download');
  await save.click();
  return (await saving).path();
}

test.describe('when things go wrong', () => {
  test.use({ serverSettings: STILL, expectedErrors: NETWORK_ERRORS });

  test('a menu, a dropped connection, a reload and a visit to another page all keep the cells', async ({
    page,
    server,
  }) => {
    await page.goto('/arena');
    await playAndEject(page);
    await page.keyboard.press('p');
    await expect(page.getByRole('region', { name: 'The match goes on' })).toBeVisible();
    await button(page, 'Room: 1 person').click();
    await expect(page.getByRole('list', { name: 'Bots' }).getByRole('listitem')).toHaveCount(29);
    await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();

    const cutOff = async () => {
      server.relay.isDown = true;
      server.relay.cut();
      await expect(notice(page)).toBeVisible();
    };
    await cutOff();
    server.relay.isDown = false;
    await expectSameCells(page);

    await page.reload();
    await expectSameCells(page);
    await page.goto('/embed');
    await page.goBack();
    await expectSameCells(page);

    await page.route('**/matchmake/reconnect/*', (route) => route.abort());
    await cutOff();
    server.relay.isDown = false;
    await page.reload();
    await expect(notice(page)).toBeVisible();
    await page.unrouteAll();
    await expectSameCells(page);
    expect(server.output.match(/ entered$/gm)).toHaveLength(1);

    // Leaving without a connection gives the seat up as soon as there is one.
    await cutOff();
    await button(page, 'Room: 1 person').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Leave the match' }).click();
    server.relay.isDown = false;
    await expect.poll(() => server.output).toMatch(/reconnected\n.*"Paramecium" left/);
  });

  test('offline the lobby says so, and a server that dies is not blamed on the connection', async ({
    page,
    server,
  }) => {
    await page.clock.install();
    await page.goto('/arena');
    await page.context().setOffline(true);
    await expect(page.getByText('You are offline.')).toBeVisible();
    for (const name of ['Play online', 'Invite']) await expect(button(page, name)).toBeDisabled();
    await page.context().setOffline(false);
    await playAndEject(page);

    await server.stop('SIGKILL');
    await expect(notice(page)).toBeVisible();
    await page.clock.fastForward(30_000);
    await expect(ending(page).getByRole('alert')).toContainText('The server stopped answering.');
    await expect(ending(page)).toContainText('Highest score40');
    await expect(button(page, 'Save replay')).toHaveCount(0);
  });

  test.describe('on a phone held sideways', () => {
    test.use(SIDEWAYS);

    test('a server that stops leaves its reason, the summary, the replay and the invitation', async ({
      page,
      server,
    }) => {
      const link = '/arena?room=easy-0123456789';
      await page.goto(link);
      await playAndEject(page, 'Join the match');
      await server.stop();
      await expect(page.getByText('The server has closed this room.')).toBeInViewport({ ratio: 1 });
      await expect(ending(page)).toContainText('Highest score40');
      await expect(button(page, 'Join again')).toBeDisabled();
      await expectAccessible(page);
      const file = await savedReplay(page, button(page, 'Save replay'));
      await page.locator('input[type=file]').setInputFiles(file);
      await button(page, 'End it and watch').click();
      await expect(scorePanel(page)).toContainText('Paramecium');
      await expect(page.getByRole('img', { name: 'Person' })).toBeVisible();
      await expect(button(page, 'Close the replay')).toBeInViewport({ ratio: 1 });
      await button(page, 'Close the replay').click();
      await expect(page).toHaveURL(link);
      await expect(button(page, 'Join the match')).toBeDisabled();

      const next = await serve(STILL);
      try {
        server.relay.target = next.url;
        await expect(page.getByText('The server cannot be reached.')).toBeHidden();
        await playAndEject(page, 'Join the match');
      } finally {
        await next.stop();
      }
    });
  });

  test.describe('with its service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('a site that gains a server offers it on the next visit', async ({ page, server }, { project }) => {
      test.slow();
      server.relay.target = project.use.baseURL;
      await page.goto('/arena');
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      await expect(button(page, 'Play online')).toHaveCount(0);
      server.relay.target = server.url;
      server.relay.cut();
      await page.reload();
      await playAndEject(page);
    });
  });
});

base(
  'without Redis, a page reloads into its room on another process and saves the replay, and a lobby waits',
  async ({ context }) => {
    const port = await freePort();
    const programs = [await startRedis(port, tmpdir())];
    try {
      for (let i = 0; i < 2; i++)
        programs.push(
          await serve({ ...STILL, REDIS_URL: `redis://127.0.0.1:${port}`, PORT: await freePort() }),
        );
      const [redis, ...servers] = programs;
      const link = '/arena?room=easy-0123456789';
      const opener = await context.newPage();
      await opener.goto(servers[0].url + link);
      await button(opener, 'Join the match').click();
      await expect(button(opener, 'Split')).toBeVisible();
      const page = await context.newPage();
      await page.goto(servers.find(({ output }) => !output.includes('opened')).url + link);
      await playAndEject(page, 'Join the match');
      await opener.close();

      await redis.stop('SIGKILL');
      await page.reload();
      await expect.poll(() => score(page)).toBe(25);
      await button(page, 'Arena menu').click();
      const file = await savedReplay(page, page.getByRole('menuitem', { name: 'Save replay' }));
      expect(JSON.parse(readFileSync(file, 'utf8')).ticks).toBeGreaterThan(0);

      await page.close();
      const lobby = await context.newPage();
      await lobby.goto(`${servers[0].url}/arena`);
      await button(lobby, 'Play online').click();
      await expect(lobby.getByRole('alert')).toContainText('cannot look for your room');
      programs.push(await startRedis(port, tmpdir()));
      await expect(lobby.getByRole('alert')).toBeHidden({ timeout: 30_000 });
    } finally {
      await Promise.all(programs.map((program) => program.stop('SIGKILL')));
    }
  },
);

base('without a server, an invitation says so and the game against bots remains', async ({ page }) => {
  await page.goto('/arena?room=easy-0123456789');
  await expect(page.getByRole('alert')).toHaveText('This site has no server for online play.');
  await button(page, 'Play against bots instead').click();
  await expect(page).toHaveURL('/arena');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Play online')).toHaveCount(0);
});
