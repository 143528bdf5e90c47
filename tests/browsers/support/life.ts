import { expect } from '@playwright/test';
import { cellPosition, expectOpened, paintedCells } from '../../e2e/support/life.ts';

/** The board in the shape of a Playwright page, so that the Chromium tests' geometry is written once. */
const asPlaywright = (page) => ({
  getByRole: (role) => ({
    boundingBox: async () => (await page.find(role)).getRect(),
    evaluate: async (script, argument) => page.driver.executeScript(script, await page.find(role), argument),
  }),
});

export const placeOf = (page, x, y) => cellPosition(asPlaywright(page), x, y);
export const expectCells = (page, cells) => expect.poll(() => paintedCells(asPlaywright(page))).toBe(cells);

export async function openLife(page, address = '/') {
  await page.goto(address);
  await expectOpened(asPlaywright(page));
}

export const BLINKER = '10,12 11,12 12,12';

export async function drawBlinker(page) {
  await openLife(page);
  await page.click('button', 'Clear');
  await expectCells(page, '');
  await page.drag(await placeOf(page, 10, 12), await placeOf(page, 12, 12));
  await expectCells(page, BLINKER);
}
