import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  board,
  button,
  chooseFromMenu,
  clickCell,
  expectGeneration,
  openLife,
  paintedCells,
  verdict,
} from './support/life.ts';
import { searchUntil } from './support/search.ts';
import { test as base, expect } from './support/test.ts';

/** The next release: every asset has a new address, and every page is marked. */
const republished = (text) =>
  text
    .replaceAll('assets/', 'assets/next/')
    .replaceAll('revision:"', 'revision:"next')
    .replace('<html', '<html data-next');

const test = base.extend({
  /** The site behind a server that can go away, or start to serve a new release. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  site: async ({}, run, { project }) => {
    let isNext = false;
    async function answer({ url }, response) {
      if (isNext && /^\/assets\/(?!next)/.test(url)) return response.writeHead(404).end();
      const original = await fetch(project.use.baseURL + url.replace('assets/next/', 'assets/'), {
        redirect: 'manual',
      });
      for (const [name, value] of original.headers) {
        if (/^content-type|-policy$|^cache-control|^location/.test(name)) response.setHeader(name, value);
      }
      const body = Buffer.from(await original.arrayBuffer());
      response
        .writeHead(original.status)
        .end(isNext && !url.endsWith('.png') ? republished(String(body)) : body);
    }
    const server = createServer(
      (request, response) => void answer(request, response).catch(() => response.destroy()),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const close = () => server.close().closeAllConnections();
    await run({ url: `http://127.0.0.1:${server.address().port}`, close, release: () => (isNext = true) });
    close();
  },
  baseURL: ({ site }, run) => run(site.url),
});

async function openAndStore(page) {
  // The service worker fetches the site's files one at a time, and so does each update.
  test.slow();
  await openLife(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

async function drawThreeCells(page) {
  await button(page, 'Clear').click();
  for (const x of [10, 12, 14]) await clickCell(page, x, 20);
  expect(await paintedCells(page)).toBe('10,20 12,20 14,20');
}

async function publishUpdate(page, site) {
  site.release();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.getByText('A new version of Petri is ready.')).toBeVisible({ timeout: 120_000 });
}

const isNext = (page) => page.locator('html[data-next]');

test.describe('with its service worker', () => {
  // The whole site is stored, and for an update twice. The limit is there to end a test that hangs.
  test.describe.configure({ timeout: 600_000 });
  test.use({ serviceWorkers: 'allow' });

  test('the page can be installed', async ({ page }) => {
    await openAndStore(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { icons } = JSON.parse((await session.send('Page.getAppManifest')).data);
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    for (const { src, type } of icons)
      expect((await page.request.get(src)).headers()['content-type']).toBe(type);
    await expect(page.getByText('A new version')).toBeHidden();
  });

  test('after one visit, every page, part and language works offline', async ({ page, site }) => {
    await openAndStore(page);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    site.close();

    await page.goto('/?from=elsewhere');
    await button(page, 'Step').click();
    await expectGeneration(page, '1');
    await expect(verdict(page)).toContainText(/generation/i);
    await button(page, 'Library').click();
    await expect(page.getByRole('button', { name: /Glider/ }).first()).toBeVisible();

    await page.goto('/#pattern=cribbage');
    await expect(verdict(page)).toContainText('19 generations');
    await button(page, 'What is an oscillator?').click();
    await expect(page.getByRole('dialog', { name: 'Glossary' })).toContainText('Pulsar');

    await page.goto('/examples/gosper-gun');
    await expect(board(page).first()).toBeVisible();
    await expect(page.getByRole('list', { name: 'Marks on the board' }).first()).toBeAttached();
    await page.goto('/embed');
    await expect(board(page)).toBeVisible();
    await page.goto('/find');
    await button(page, /moves 1 cell diagonally/).click();
    await expect(page.getByRole('heading', { name: 'Glider' })).toBeVisible();
    await page.goto('/search');
    await searchUntil(page, 1);
    await page.goto('/arena');
    await expect(button(page, 'Spectate')).toBeVisible();
    await button(page, 'Settings').click();
    for (const language of ['es', 'ru']) {
      await page.locator('select:has([value=ru])').selectOption(language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
    }
  });

  test('an update waits for Reload, and keeps the board', async ({ page, site }) => {
    await openAndStore(page);
    await publishUpdate(page, site);
    // The old release's parts are gone from the server, and still work.
    await chooseFromMenu(page, /shortcuts/);
    await expect(page.getByRole('dialog', { name: /shortcuts/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(isNext(page)).toHaveCount(0);

    await drawThreeCells(page);
    await button(page, 'Reload').click();
    await expect(isNext(page)).toHaveCount(1);
    await expect.poll(() => paintedCells(page)).toBe('10,20 12,20 14,20');
    await expect(page.getByText('A new version')).toBeHidden();
    // No tab is left that could need the old release.
    expect(await page.evaluate(() => caches.has('earlier-releases'))).toBe(false);
  });

  test('an update taken in one tab leaves another whole, with the same offer', async ({ page, site }) => {
    await openAndStore(page);
    await drawThreeCells(page);
    const other = await page.context().newPage();
    await other.goto('/arena');
    await publishUpdate(other, site);
    await button(other, 'Reload').click();
    await expect(isNext(other)).toHaveCount(1);

    await page.bringToFront();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await chooseFromMenu(page, 'How it works');
    await expect(page.getByRole('dialog', { name: 'How it works' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(isNext(page)).toHaveCount(0);
    await button(page, 'Reload').click();
    await expect(isNext(page)).toHaveCount(1);
    await expect.poll(() => paintedCells(page)).toBe('10,20 12,20 14,20');
  });

  test('an update asks first when the board cannot be saved', async ({ page, site }) => {
    await openAndStore(page);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await drawThreeCells(page);
    await publishUpdate(page, site);
    await button(page, 'Reload').click();
    await expect(page.getByText('reloading would lose it')).toBeVisible();
    await expect(isNext(page)).toHaveCount(0);
    await button(page, 'Reload anyway').click();
    await expect(isNext(page)).toHaveCount(1);
  });
});

test.describe('without it', () => {
  test.use({ expectedErrors: [[/404|Failed to fetch/], { scope: 'test' }] });

  test('a part that cannot be fetched gives a message, and Reload mends it', async ({ page, site }) => {
    await openLife(page);
    await drawThreeCells(page);
    site.release();
    await chooseFromMenu(page, 'How it works');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expect(board(page)).toBeVisible();

    await button(page, 'Reload').click();
    await expect(isNext(page)).toHaveCount(1);
    await expect.poll(() => paintedCells(page)).toBe('10,20 12,20 14,20');
    await chooseFromMenu(page, 'How it works');
    await expect(page.getByRole('dialog', { name: 'How it works' })).toBeVisible();
  });
});
