import { expect, test } from '@playwright/test';
import { board, button, clickCell, figure, openLife, pointedCell, rle } from './support/life.ts';

async function chooseRule(page, name) {
  await button(page, /^Rule/).click();
  await page.getByRole('searchbox', { name: 'Find a rule' }).fill(name);
  await page.getByRole('list', { name: 'Rules found' }).getByRole('button').first().click();
  await button(page, /^Rule/).click();
}

test('a rule with many states gets a palette, and Inspect explains what was drawn', async ({ page }) => {
  await openLife(page);
  await button(page, 'Clear').click();
  await expect(page.getByRole('radiogroup', { name: 'State to draw' })).toBeHidden();
  await chooseRule(page, 'wire');
  await clickCell(page, 5, 5);
  await page.getByRole('radio', { name: 'Wire', exact: true }).check();
  await clickCell(page, 6, 5);
  await expect(figure(page, 'Population')).toHaveText('2');
  await button(page, 'Inspect a cell').click();
  await clickCell(page, 6, 5);
  await expect(page.getByRole('status', { name: 'Inspect a cell' })).toContainText(
    'from “Wire” to “Electron head”',
  );
});

test('on hexagons, the cell straight below another is two rows down and one column on', async ({ page }) => {
  await openLife(page);
  await button(page, 'Clear').click();
  await chooseRule(page, 'hexagonal');
  const { x, y, width, height } = await board(page).boundingBox();
  const cellAt = async (down) =>
    (await pointedCell(page, x + width / 2, y + height / 2 + down)).split(', ').map(Number);
  const [[fromX, fromY], [toX, toY]] = [await cellAt(-100), await cellAt(100)];
  expect(toY - fromY).toBeGreaterThan(8);
  expect(Math.abs(toX - fromX - (toY - fromY) / 2)).toBeLessThanOrEqual(1);
});

test('the keyboard browses the list of rules without changing the board, and Enter chooses', async ({
  page,
}) => {
  await openLife(page, rle('AB2C!', 'WireWorld'));
  await button(page, /^Rule: WireWorld/).click();
  const list = page.getByRole('combobox', { name: 'Named rules' });
  for (const key of ['ArrowUp', 'End', 'h']) await list.press(key);
  await expect(list).not.toHaveValue('WireWorld');
  await expect(page.getByText('Press Enter')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await list.press('Tab');
  await expect(list).toHaveValue('WireWorld');

  await list.press('Home');
  await list.press('Enter');
  await expect(page.getByRole('alert')).toContainText('3 cells would be deleted');
  await expect(button(page, /^Rule: WireWorld/)).toBeVisible();
});
