import { test, expect } from '@playwright/test';
import { serveArticle } from './support/article.ts';
import { DESKTOP, expectAccessible, PHONE, test as onTheSite } from './support/test.ts';

const generationOf = (board) => board.evaluate((element) => Number(element.getWorld().generation));

async function expectExplained(page) {
  const marks = ['Block', 'A glider', 'The gun'];
  await expect(page.locator('petri-board')).toHaveCount(marks.length);
  for (const [index, mark] of marks.entries()) {
    const board = page.locator('petri-board').nth(index);
    await board.scrollIntoViewIfNeeded();
    await expect.poll(() => generationOf(board)).toBeGreaterThan(0);
    await expect(board).toContainText(mark);
    await expect(board.getByRole('alert')).toHaveCount(0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: { ...PHONE, colorScheme: 'dark' } })) {
  test.describe(size, () => {
    test.use(device);

    test('the article’s three boards play from another origin, and axe finds nothing', async ({
      page,
      baseURL,
    }) => {
      const site = await serveArticle(baseURL);
      await page.goto(site.url);
      await expectExplained(page);
      await expectAccessible(page);
      site.close();
    });
  });
}

onTheSite('the article also runs on the site itself, under its policy', async ({ page }) => {
  await page.goto('/examples/gosper-gun');
  await expectExplained(page);
});

onTheSite('the three React examples run on the site, and axe finds nothing', async ({ page }) => {
  await page.goto('/examples');
  await expect(page.locator('canvas')).toHaveCount(3);
  await expect(page.getByRole('status')).toContainText('settles at generation 0');
  await page.getByText('The whole source').first().click();
  await expect(page.getByText('export function Header')).toBeVisible();
  await expectAccessible(page);
});
