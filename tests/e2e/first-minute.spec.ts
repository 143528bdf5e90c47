import { button, chooseFromMenu, dragCells, figure, openLife, paintedCells, rle } from './support/life.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

test('a newcomer is told what this is, pokes the board as it plays, and gets the first board back', async ({
  page,
}) => {
  await openLife(page);
  await expect(page.getByText('cells live or die by their neighbours. Press Start.')).toBeVisible();
  const first = await paintedCells(page);
  await button(page, 'Start').click();
  await expect(figure(page, 'Generation')).not.toHaveText('0');
  await dragCells(page, [5, 20], [35, 20]);
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, 'Back to the first board').click();
  await expect.poll(() => paintedCells(page)).toBe(first);
});

test.describe('on the narrowest phone, in Russian', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 }, locale: 'ru' });

  test('a link tells of its pattern, and nothing in the header overlaps', async ({ page }) => {
    await openLife(page, '#pattern=glider');
    await expect(page.locator('p', { has: page.getByText('Glider', { exact: true }) })).toContainText(
      /[а-я]{4}/,
    );
    const boxes = await page
      .getByRole('banner')
      .locator('h1, button')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    expect(boxes.filter(({ right }, i) => right > (boxes[i + 1]?.left ?? 320))).toEqual([]);
  });
});

test('a task with an area is made by keyboard, and each step is accessible', async ({ page }) => {
  await openLife(page, rle('bo$2bo$3o!', 'B3/S23:T20,20'));
  await chooseFromMenu(page, 'Make a task…');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'What the player is to do' }).fill('Let it arrive.');
  await dialog.getByRole('combobox', { name: 'Goal' }).selectOption('reaches');
  await button(page, 'Next: solve it').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Drag out a box');
  for (const key of ['Enter', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter'])
    await dialog.getByRole('application').press(key);
  await button(page, 'The goal’s area').press('Enter');
  await expectAccessible(page);
  await button(page, 'Next: solve it').press('Enter');
  await button(page, 'Check').press('Enter');
  await expect(dialog.getByText('Solved!')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next: share it').press('Enter');
  await expect(dialog.getByText('the player has nothing to do')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Put it on my board').press('Enter');
  await expect(page.getByRole('region', { name: 'Task' })).toContainText('Let it arrive.');
});
