import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, expectAccessible, inEveryLook, PHONE, test } from './support/test.ts';

const fixture = (name) => fileURLToPath(new URL(`../domain/arena/fixtures/${name}`, import.meta.url));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const picture = (page) => page.locator('canvas[role=application]').evaluate((canvas) => canvas.toDataURL());
const summary = (page) => page.getByRole('region', { name: /^Eaten by/ });
const score = async (page) =>
  Number(await page.getByRole('region', { name: 'Score' }).locator('p').nth(1).innerText());

/** Opens the arena with a fixed seed, and with a clock that only `pass` moves, so that every run is the same match. */
async function openArena(page) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(5);
    const waiting = new Map();
    let [requests, now] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.showFrame = () => {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += 200;
      for (const callback of callbacks) callback(now);
    };
    addEventListener('pointermove', ({ clientX, clientY }) => (window.pointerAt = [clientX, clientY]));
  });
  await page.goto('/arena');
  await expect(button(page, 'Play')).toBeVisible();
}

const pass = (page, seconds) =>
  page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) window.showFrame();
  }, seconds * 5);

/** Chromium holds a move back until its next real frame, which `pass` could otherwise outrun. */
const pointerReaches = (page, x, y) =>
  expect.poll(() => page.evaluate(() => window.pointerAt?.map(Math.round))).toEqual([x, y]);

async function moveMouse(page, x, y) {
  await page.mouse.move(x, y);
  await pointerReaches(page, x, y);
}

async function choose(page, item) {
  await button(page, 'Arena menu').click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Steers round a square, a side at a time, until the cell is heavy enough to eject and then split. */
async function graze(page, steer) {
  const sides = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  for (let side = 0; side < 60 && (await score(page)) < 54; side++) {
    await steer(...sides[side % 4]);
    await pass(page, 2 + (side % 3));
    if (await summary(page).isVisible()) await button(page, 'Play again').press('Enter');
  }
  expect(await score(page)).toBeGreaterThanOrEqual(54);
}

async function ejectThenSplit(page, eject, split) {
  const grown = await score(page);
  await eject();
  await pass(page, 0.2);
  const lighter = await score(page);
  expect(lighter).toBeLessThan(grown - 10);
  await expect(button(page, 'Split')).toBeEnabled();
  await split();
  await pass(page, 0.2);
  // The mass is all there, but in halves too light to split again.
  expect(await score(page)).toBeGreaterThanOrEqual(lighter - 1);
  await expect(button(page, 'Split')).toBeDisabled();
}

async function waitToBeEaten(page) {
  for (let i = 0; i < 60 && !(await summary(page).isVisible()); i++) await pass(page, 10);
  await expect(summary(page)).toBeFocused();
}

test('the header leads to a running arena, whose code is fetched only then', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/');
  const link = page.getByRole('link', { name: 'Arena' });
  await expect(link).toBeVisible();
  expect(fetched.filter((url) => url.includes('arena'))).toEqual([]);
  await link.click();
  await button(page, 'Spectate').click();
  await expect.poll(() => score(page)).toBeGreaterThan(12);
});

test('with a mouse: join, eat, eject and split; the name stays text and the score is kept', async ({
  page,
}) => {
  await openArena(page);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await page.getByLabel('Easy').check();
  await button(page, 'Play').click();
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('<b>Ada</b>');
  await graze(page, (x, y) => moveMouse(page, 640 + 200 * x, 424 + 200 * y));
  await ejectThenSplit(
    page,
    () => page.keyboard.press('w'),
    () => page.keyboard.press('Space'),
  );

  await page.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('<b>Ada</b>');
  await choose(page, 'Best scores');
  await expect(page.getByRole('table', { name: 'Easy' })).toContainText('<b>Ada</b>');
});

test('by keyboard alone: join, eat, pause, be eaten and play again', async ({ page }) => {
  await openArena(page);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Wasp ?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  let held = 'ArrowUp';
  await graze(page, async (x, y) => {
    await page.keyboard.up(held);
    held = x ? (x > 0 ? 'ArrowRight' : 'ArrowLeft') : y > 0 ? 'ArrowDown' : 'ArrowUp';
    await page.keyboard.down(held);
  });
  await page.keyboard.up(held);

  await page.keyboard.press('p');
  const leaders = page.getByRole('list', { name: 'Leaderboard' });
  const before = await leaders.textContent();
  await pass(page, 3);
  await expect(leaders).toHaveText(before);
  await page.keyboard.press('p');

  await waitToBeEaten(page);
  await page.keyboard.press('Space');
  await expect(page.getByText('Your best yet')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(leaders).toContainText('Wasp ?');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger steers while another ejects and splits', async ({ page }) => {
    await openArena(page);
    await page.getByLabel('Easy').tap();
    await button(page, 'Play').tap();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    let thumb = { id: 0, x: 180, y: 394 };
    await touch('touchStart', thumb);
    await graze(page, async (x, y) => {
      thumb = { id: 0, x: 180 + 100 * x, y: 394 + 100 * y };
      await touch('touchMove', thumb);
      await pointerReaches(page, thumb.x, thumb.y);
    });
    const tap = (name) => async () => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      const finger = { id: 1, x: x + width / 2, y: y + height / 2 };
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
    };
    await ejectThenSplit(page, tap('Eject'), tap('Split'));
  });
});

test('a saved replay shows the same match, and a damaged one gets a message', async ({ page }) => {
  await openArena(page);
  await page.getByLabel('Living food').check();
  await button(page, 'Play').click();
  await moveMouse(page, 900, 300);
  await pass(page, 8);
  const saving = page.waitForEvent('download');
  await choose(page, 'Save replay');
  const saved = readFileSync(await (await saving).path());
  const open = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'match.json', mimeType: '', buffer });

  await open(saved.subarray(0, 1500));
  await expect(page.getByRole('alert')).toHaveText(/^match.json: This replay is damaged: it is cut short/);
  await expect(button(page, 'Leave the match')).toBeVisible();

  await open(saved);
  await page.getByRole('dialog', { name: 'End this match?' }).getByRole('button', { name: 'Cancel' }).click();
  await expect(button(page, 'Leave the match')).toBeVisible();

  await open(saved);
  await button(page, 'End it and watch').click();
  await expect(page.getByRole('slider', { name: 'Replay' })).toBeVisible();
  await pass(page, 10);
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Paramecium');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a replay recorded in Node ends the same in the browser', async ({ page }) => {
  await openArena(page);
  await page.locator('input[type=file]').setInputFiles(fixture('replay-v1.json'));
  await page.getByRole('slider', { name: 'Replay' }).press('End');
  await pass(page, 1);
  const { ordinary } = JSON.parse(readFileSync(fixture('endings-v1.json'), 'utf8'));
  const rows = ordinary.map(
    ({ rank, name, score }) => `${rank}${name}${Math.floor(score).toLocaleString('en')}`,
  );
  await expect(page.getByRole('listitem')).toHaveText(rows);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('reduced motion keeps the lobby still', async ({ page }) => {
  await openArena(page);
  const moves = async () => {
    await pass(page, 6);
    const before = await picture(page);
    await pass(page, 1);
    return (await picture(page)) !== before;
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moves()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await moves()).toBe(true);
});

inEveryLook(() => {
  test('every state of the arena is accessible', async ({ page }) => {
    test.slow();
    await openArena(page);
    await expectAccessible(page);
    await page.getByLabel('Hard').check();
    await button(page, 'Play').click();
    await expectAccessible(page);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await expectAccessible(page);
    await page.getByRole('region', { name: 'Paused' }).getByRole('button', { name: 'Resume' }).click();
    await waitToBeEaten(page);
    await expectAccessible(page);
    await button(page, 'Spectate').click();
    await button(page, 'Arena menu').click();
    await expect(page.getByRole('menu')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('menuitem', { name: 'Best scores' }).click();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await choose(page, 'End the match and watch it');
    await expectAccessible(page);
  });
});
