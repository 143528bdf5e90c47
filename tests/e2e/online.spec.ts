import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { chromium } from '@playwright/test';
import { serve } from '../app/server/processes.ts';
import { chromiumPath } from './support/chromium.ts';
import { expect, expectAccessible, PHONE, test as base } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scorePanel = (page) => page.getByRole('region', { name: 'Score' });
const score = async (page) => Number(await scorePanel(page).locator('p').nth(1).innerText());

/** Passes a browser's connections on to a server, and can cut them as a failing network does. */
async function relayTo(url) {
  const sockets = new Set();
  const relay = { isDown: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const server = createServer((near) => {
    if (relay.isDown) return void near.destroy();
    const far = connect(new URL(url).port, '127.0.0.1');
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

      const saving = phone.waitForEvent('download');
      await button(phone, 'Save replay').tap();
      const file = await (await saving).path();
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

test.describe('in a public room', () => {
  test.use({
    serverSettings: { ARENA_SETTINGS: '{"pellets": 0, "decay": 0, "startMass": 40, "eatRatio": 10}' },
    expectedErrors: [[/net::ERR_|WebSocket connection/], { scope: 'test' }],
  });

  test('a menu does not pause, a dropped connection keeps its cells, and a closing server says so', async ({
    page,
    server,
  }) => {
    await page.goto('/arena');
    await button(page, 'Play online').click();
    await expect(button(page, 'Split')).toBeEnabled();
    await page.keyboard.press('w');
    await expect.poll(() => score(page)).toBe(25);
    await page.keyboard.press('p');
    await expect(page.getByRole('region', { name: 'The match goes on' })).toBeVisible();
    await button(page, 'Room: 1 person').click();
    await expect(page.getByRole('list', { name: 'Bots' }).getByRole('listitem')).toHaveCount(29);
    await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();

    server.relay.isDown = true;
    server.relay.cut();
    const notice = page.getByText('The connection has dropped.');
    await expect(notice).toBeVisible();
    server.relay.isDown = false;
    await expect(notice).toBeHidden();
    expect(server.output).toContain('"Paramecium" reconnected');
    expect(await score(page)).toBe(25);

    await server.stop();
    await expect(page.getByRole('alert')).toContainText('The server has closed this room.');
    await button(page, 'Play online').click();
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached.');
    await button(page, 'Play').click();
    await expect(scorePanel(page)).toBeVisible();
  });
});

base('without a server, an invitation says so and the game against bots remains', async ({ page }) => {
  await page.goto('/arena?room=easy-0123456789');
  await expect(page.getByRole('alert')).toHaveText('This site has no server for online play.');
  await button(page, 'Play against bots instead').click();
  await expect(page).toHaveURL('/arena');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Play online')).toHaveCount(0);
});
