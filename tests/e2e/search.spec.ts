import { readFileSync } from 'node:fs';
import { button, chooseFromMenu, openLife } from './support/life.ts';
import { exportedHaul, importFile, searchUntil, soupsShown } from './support/search.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

/** What `petri search --seed page --soups 300` wrote. It is also the stored form, in version 1. */
const HAUL = readFileSync(new URL('../app/web/search/fixtures/haul-v1.json', import.meta.url), 'utf8');

const card = (page, name) => page.getByRole('listitem').getByRole('button', { name });
const stillLifes = (page) => page.getByRole('region', { name: 'Still lifes' }).getByRole('listitem');

async function openWithHaul(page) {
  await page.goto('/search');
  await importFile(page, HAUL);
  await expect(page.getByText('Added 300 soups to the search.')).toBeVisible();
  await button(page, 'Dismiss').click();
}

test('Start fills the gallery, and the search survives a reload', async ({ page }) => {
  await openLife(page);
  await page.getByRole('link', { name: 'Search' }).click();
  await expect(page.getByRole('heading', { name: 'What comes out of random cells?' })).toBeVisible();
  await expectAccessible(page);
  await searchUntil(page, 50);
  await expect(card(page, /^block /)).toBeVisible();
  const shown = await soupsShown(page);

  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await soupsShown(page)).toBeGreaterThanOrEqual(shown);
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('two tabs add to one search, and count no soup twice', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('/search');
  for (const tab of [page, other]) await button(tab, /^(Start|Resume)$/).click();
  const seedsIn = ({ ranges }) => new Set(ranges.map(({ seed }) => seed)).size;
  const cores = parseInt(await button(page, /^\d+ cores?$/).textContent());
  await expect.poll(() => soupsShown(page)).toBeGreaterThan(0);
  await expect.poll(async () => seedsIn(await exportedHaul(page)), { timeout: 60_000 }).toBe(2 * cores);
  for (const tab of [other, page]) await button(tab, 'Pause').click();

  const haul = await exportedHaul(page);
  // Each seed's soups run from 0 without a gap, so no batch was lost.
  expect(haul.ranges.map(({ from }) => from)).toEqual(Array(2 * cores).fill(0));
  expect(haul.soups).toBe(haul.ranges.reduce((sum, { soups }) => sum + soups, 0));
});

test('a file that overlaps the search is searched on, or replaces it, and pauses nothing', async ({
  page,
}) => {
  const from = (first) =>
    JSON.stringify({ ...JSON.parse(HAUL), ranges: [{ seed: 'page', from: first, soups: 300 }] });
  await openWithHaul(page);
  await importFile(page, from(201));
  await expect(page.getByRole('dialog')).toContainText(/99 soups.*201 more/);
  await expectAccessible(page);
  await button(page, 'Search the other soups').click();
  await expect(page.getByText('Added 201 soups')).toBeVisible();
  expect((await exportedHaul(page)).ranges).toEqual([{ seed: 'page', from: 0, soups: 501 }]);

  await button(page, 'Resume').click();
  await importFile(page, from(500));
  await button(page, 'Replace the search…').click();
  await expect(button(page, 'Pause')).toBeAttached();
  await button(page, 'Replace').click();
  await expect(page.getByText('Added 300 soups')).toBeVisible();
  await button(page, 'Pause').click();
  expect((await exportedHaul(page)).ranges).toContainEqual({ seed: 'page', from: 500, soups: 300 });
});

test('the browser is asked to keep a search, and its refusal is passed on', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await page.goto('/search');
  await searchUntil(page, 1);
  await expect(page.getByText('This browser may clear the search')).toBeVisible();
});

test('the terminal’s file comes back whole, and is added only once', async ({ page }) => {
  await openWithHaul(page);
  await importFile(page, HAUL);
  await expect(page.getByText('The search already holds all these soups')).toBeVisible();
  expect(await exportedHaul(page)).toMatchObject({ ...JSON.parse(HAUL), version: 2 });

  for (const [text, cause] of [
    ['x = 3, y = 1\n3o!', 'This file is not a soup search that Petri saved.'],
    [HAUL.slice(0, 500), 'it is cut short'],
    [HAUL.replace('"version":1', '"version":3'), 'saved by a newer Petri'],
  ]) {
    await importFile(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await soupsShown(page)).toBe(300);

  await chooseFromMenu(page, 'Delete this search…');
  await button(page, 'Delete').click();
  await expect(page.getByText('Press Start.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Press Start.')).toBeVisible();
});

test('an object opens with its card, and its soup with the place marked', async ({ page, context }) => {
  await openWithHaul(page);
  await expect(stillLifes(page).first()).toContainText('block');
  await button(page, 'Rarest first').click();
  await expect(stillLifes(page).first()).toContainText('1 in 300 soups');
  await expectAccessible(page);

  await card(page, /^toad /).click();
  const dialog = page.getByRole('dialog', { name: 'Toad' });
  await expect(dialog.getByRole('group', { name: 'Object' })).toContainText('xp2_7e');
  await button(page, 'Soup 1').click();
  await expect(dialog.getByRole('list', { name: 'Marks on the board' })).toContainText('Toad');
  await expect(dialog.getByText('Generation 0', { exact: true })).toBeVisible();
  await expectAccessible(page);
  const skip = button(page, /^Skip to generation/);
  const [generation] = /[\d,]+/.exec(await skip.textContent());
  await skip.click();
  await expect(dialog.getByText(`Generation ${generation}`, { exact: true })).toBeVisible();

  const opening = context.waitForEvent('page');
  await dialog.getByRole('link', { name: 'Open on the Life page' }).click();
  await expect((await opening).getByRole('list', { name: 'Marks on the board' })).toContainText('Toad');
});

test('the first sighting of a rare object is announced, and opens', async ({ page }) => {
  // After a thousand soups that left only blocks, almost any soup brings something new.
  const { census, ...rest } = JSON.parse(HAUL);
  const ranges = [{ seed: 'page', from: 0, soups: 1000 }];
  await page.goto('/search');
  await importFile(page, JSON.stringify({ ...rest, soups: 1000, ranges, census: census.slice(0, 1) }));
  const find = page.getByRole('status', { name: 'Rare find' });
  await expect(find).toContainText('it appears here');
  await button(page, 'Resume').click();
  await expect(find).toContainText('First seen after', { timeout: 60_000 });
  await button(page, 'Pause').click();
  await expect(card(page, / New$/).first()).toBeVisible();
  await find.getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText(/Found [\d,]+ time/);
});

test('a rule that cannot be searched is refused with the reason', async ({ page }) => {
  await page.goto('/search#rule=B03/S23');
  await expect(page.getByRole('alert')).toContainText('under B0 empty space comes alive');
  await button(page, 'Dismiss').click();

  await button(page, /^Rule: Life/).click();
  await page.getByLabel('Rule string').fill('Bosco');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('Choose a two-state rule');
  await page.getByLabel('Rule string').fill('Seeds');
  await button(page, 'Apply').click();
  await page.keyboard.press('Escape');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('The rule B2/S is explosive');
  await expect(page).toHaveURL(/#rule=B2\/S$/);
});

test('with full storage the search goes on, and is stored once there is room', async ({ page }) => {
  await page.addInitScript(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...values) {
      if (!sessionStorage.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await page.goto('/search');
  await searchUntil(page, 1);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const { soups } = await exportedHaul(page);

  await page.evaluate(() => {
    sessionStorage.hasRoom = true;
    dispatchEvent(new Event('focus'));
  });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect.poll(() => soupsShown(page)).toBe(soups);
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark', contextOptions: { reducedMotion: 'reduce' } });

  test('the rule menu shows what lives in the rule, and leads to the search', async ({ page }) => {
    await page.goto('/#rle=3o!&rule=HighLife');
    await button(page, /^Rule: HighLife/).click();
    await button(page, 'What lives in this rule?').click();
    await expect(page.getByText(/^From [\d,]+ random soups$/)).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole('img', { name: /^At a density of \d0%: Settle/ })).toHaveCount(9);
    const download = page.waitForEvent('download');
    await button(page, 'Export as CSV').last().click();
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
      /^rule,width,.*\nB36\/S23,16,16,plane,0\.1,0,/,
    );
    await expectAccessible(page);

    await card(page, /^block /).click();
    await expect(page.getByRole('dialog', { name: 'Block' })).toContainText('xs4_33');
    await page.keyboard.press('Escape');
    await button(page, 'Search for rarer objects').click();
    await expect(page).toHaveURL(/\/search#rule=B36\/S23$/);
    await expect(button(page, 'Rule: HighLife B36/S23')).toBeVisible();
    await expectAccessible(page);
  });
});
