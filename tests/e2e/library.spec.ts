import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, figure, openLife, paintedCells, verdict } from './support/life.ts';
import { expect, expectAccessible, inEveryLook, test } from './support/test.ts';

const library = (page) => page.getByRole('group', { name: 'Pattern library' });
const card = (page, name) => library(page).getByRole('button', { name });

async function openLibrary(page) {
  await openLife(page);
  await button(page, 'Library').click();
  await expect(library(page).getByRole('searchbox')).toBeVisible();
}

/** How many different pictures a card shows within a second or so. */
const framesOf = (tile) =>
  tile.locator('canvas').evaluate(async (canvas) => {
    const frames = new Set();
    for (let i = 0; i < 12; i++) {
      frames.add(canvas.toDataURL());
      await new Promise((later) => setTimeout(later, 70));
    }
    return frames.size;
  });

async function expectPlaying(tile) {
  const frames = new Set();
  const look = async () =>
    frames.add(await tile.locator('canvas').evaluate((canvas) => canvas.toDataURL())).size;
  await expect.poll(look, { intervals: [70] }).toBeGreaterThan(2);
}

const isDrawn = (tile) =>
  tile.locator('canvas').evaluate((canvas) => canvas.getContext('2d').getImageData(1, 1, 1, 1).data[3] > 0);

test('a picture plays under the pointer and with the focus, and is otherwise still', async ({ page }) => {
  await openLibrary(page);
  const [glider, pulsar] = [card(page, /^Glider c/), card(page, /^Pulsar/)];
  await expect.poll(() => isDrawn(glider)).toBe(true);
  expect(await framesOf(glider)).toBe(1);
  await glider.hover();
  await expectPlaying(glider);
  await pulsar.focus();
  await expectPlaying(pulsar);
});

test('under reduced motion it stays still', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLibrary(page);
  const glider = card(page, /^Glider c/);
  await expect.poll(() => isDrawn(glider)).toBe(true);
  await glider.hover();
  expect(await framesOf(glider)).toBe(1);
});

test('pictures are drawn only as they come into sight', async ({ page }) => {
  await openLibrary(page);
  await card(page, 'Oscillators').click();
  await expect.poll(() => isDrawn(card(page, /^Blinker/))).toBe(true);
  const last = card(page, /^Karel/);
  expect(await isDrawn(last)).toBe(false);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => isDrawn(last)).toBe(true);
});

test('a pattern is found, chosen and placed at typed coordinates by keyboard', async ({ page }) => {
  await openLibrary(page);
  await button(page, 'Clear').click();
  await library(page).getByRole('searchbox').focus();
  await page.keyboard.type('glider');
  const first = card(page, /^Glider c/);
  for (let i = 0; i < 15 && !(await first.evaluate((tile) => tile.matches(':focus'))); i++)
    await page.keyboard.press('Tab');
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  const bar = page.getByRole('form', { name: 'Placing a pattern' });
  await bar.getByLabel('x', { exact: true }).fill('5');
  await bar.getByLabel('y', { exact: true }).fill('8');
  await page.keyboard.press('Enter');
  await expect.poll(() => paintedCells(page)).toBe('6,8 7,9 5,10 6,10 7,10');
});

test('a pattern that is too large for the board says so, and opens alone', async ({ page }) => {
  await openLibrary(page);
  await library(page).getByRole('searchbox').fill('breeder 1');
  await card(page, /^Breeder 1/).click();
  await card(page, 'Place').click();
  await expect(page.getByText('This 749×338 pattern does not fit on the board.')).toBeVisible();
  await card(page, /^Open$/).click();
  await expect(figure(page, 'Population')).toHaveText('4,060');
});

test('an opened gun grows for ever', async ({ page }) => {
  await openLibrary(page);
  await card(page, /^Gosper glider gun/).click();
  await card(page, /^Open$/).click();
  await expect(verdict(page)).toContainText('5 cells every 30 generations');
});

test('a first visit fetches none of the library, and a link only its own pattern’s part', async ({
  page,
}) => {
  const scripts = [];
  page
    .context()
    .on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const fetched = async (text) =>
    (await Promise.all(scripts)).filter((script) => script.includes(text)).length;
  const [name, listing, cells] = ['xp5_3pmwmp3zx11', '"Hebdarole"', /(?:[bo$]\d*){400}!/];
  await page.goto('/#pattern=glider');
  await expect(verdict(page)).toContainText('c/4');
  expect([await fetched(name), await fetched(listing)]).toEqual([0, 0]);

  scripts.length = 0;
  await page.goto('/#pattern=cribbage');
  await expect(page.getByRole('button', { name: /^cribbage/i })).toBeVisible();
  expect((await Promise.all(scripts)).filter((script) => cells.test(script))).toHaveLength(1);
});

test('a folder is kept as a shelf, which is still there after a reload', async ({ page }) => {
  await openLibrary(page);
  await card(page, 'My patterns').click();
  const choosing = page.waitForEvent('filechooser');
  await card(page, 'From a folder…').click();
  const folder = test.info().outputPath('Finds');
  mkdirSync(join(folder, 'ships'), { recursive: true });
  writeFileSync(join(folder, 'ships/walker.rle'), 'bo$2bo$3o!');
  await (await choosing).setFiles(folder);
  await button(page, 'Keep').click();
  await expect(card(page, 'Finds')).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await button(page, 'Library').click();
  await library(page).getByRole('searchbox').fill('walker');
  await card(page, /^walker/).click();
  await card(page, /^Open$/).click();
  await expect(verdict(page)).toContainText('c/4');
});

inEveryLook(() => {
  test('the library is accessible, and a chosen card’s buttons come into sight', async ({ page }) => {
    await openLibrary(page);
    await card(page, 'Other rules').click();
    await card(page, /^Duoplet/).click();
    await expect(card(page, /^Open$/)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await card(page, 'Guns').click();
    await card(page, /^Gosper/).click();
    await card(page, 'What is a gun?').click();
    await expect(button(page, 'Open the example')).toBeEnabled();
    await expectAccessible(page);
  });
});
