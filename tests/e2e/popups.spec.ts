import { button, cellPosition, chooseFromMenu, openLife, paintedCells } from './support/life.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

test('the menu is worked by arrows and letters, which the board does not hear', async ({ page }) => {
  await openLife(page);
  const cells = await paintedCells(page);
  const items = page.getByRole('menuitem');
  await button(page, 'Menu').press('Enter');
  await expect(items.first()).toBeFocused();
  for (const [key, item] of [
    ['ArrowDown', items.nth(1)],
    ['Home', items.first()],
    ['ArrowUp', items.last()],
    ['c', items.filter({ hasText: /^Copy/ })],
  ]) {
    await page.keyboard.press(key);
    await expect(item).toBeFocused();
  }
  await page.keyboard.press('Tab');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(button(page, 'Menu')).toBeFocused();
  expect(await paintedCells(page)).toBe(cells);
});

for (const [name, role] of [
  ['Menu', 'menu'],
  ['Settings', 'dialog'],
]) {
  test(`${name} closes by its button, by Escape and by a press outside, which does not draw`, async ({
    page,
  }) => {
    await openLife(page);
    const cells = await paintedCells(page);
    for (const close of [
      () => button(page, name).click(),
      () => page.keyboard.press('Escape'),
      () => button(page, 'Zoom in').focus(),
      async () => page.mouse.click(...(await cellPosition(page, 5, 20))),
    ]) {
      await button(page, name).click();
      await expect(page.getByRole(role, { name })).toBeInViewport({ ratio: 1 });
      await close();
      await expect(page.getByRole(role, { name })).toBeHidden();
    }
    expect(await paintedCells(page)).toBe(cells);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tall form opens on the side that has room for it', async ({ page }) => {
    await openLife(page);
    await button(page, /^Rule/).tap();
    await expect(page.getByRole('textbox', { name: 'Rule string' })).toBeInViewport({ ratio: 1 });
  });
});

test('Space plays after a command has been chosen with the mouse, and does not open the menu again', async ({
  page,
}) => {
  await openLife(page);
  await chooseFromMenu(page, 'Identify the object');
  await expect(button(page, 'Menu')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(page.getByRole('menu')).toBeHidden();
});

test('a tooltip shows the shortcut to the pointer and the keyboard, until Escape', async ({ page }) => {
  await openLife(page);
  await button(page, 'Clear').hover();
  await expect(page.getByRole('tooltip')).toHaveText(/· +C$/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await button(page, 'Step').focus();
  await expect(page.getByRole('tooltip')).toHaveText(/^Step +· +\.$/);
  await expect(button(page, 'Step')).toBeFocused();
});

test('a dialog closes by Escape, its button and its backdrop, but not by a drag out of it', async ({
  page,
}) => {
  await openLife(page);
  const dialog = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Close').click(),
    () => page.mouse.click(5, 5),
  ]) {
    await chooseFromMenu(page, 'Keyboard shortcuts');
    await dialog.getByRole('heading').first().hover();
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    await expect(dialog).toBeVisible();
    await expect(dialog).not.toHaveAttribute('closedby');
    await close();
    await expect(dialog).toBeHidden();
    await expect(button(page, 'Menu')).toBeFocused();
  }
});

test('the arrows move between the tabs of the Share dialog', async ({ page }) => {
  await openLife(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('tab').first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('tabpanel')).toHaveCount(1);
});
