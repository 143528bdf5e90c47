import { button, chooseFromMenu, clickCell, dragCells, openLife, verdict } from './support/life.ts';
import { expect, expectAccessible, inEveryLook, test } from './support/test.ts';

/** Everything that can be pressed lies within the window. */
async function expectNothingCutOff(page) {
  const outside = await page
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (element) =>
            element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > innerWidth,
        )
        .map((element) => element.ariaLabel ?? element.textContent),
    );
  expect(outside).toEqual([]);
}

inEveryLook(({ phone }) => {
  test('the page, its popovers and its dialogs pass axe and fit the window', async ({ page }) => {
    test.slow();
    const check = async () => {
      await expectAccessible(page);
      await expectNothingCutOff(page);
      await page.keyboard.press('Escape');
    };
    await openLife(page);
    await check();
    for (const name of [
      'Settings',
      'Menu',
      /^Rule/,
      /^Size and edges/,
      'Density',
      /^Generation \d/,
      ...(phone ? ['Speed'] : []),
    ]) {
      await button(page, name).click();
      await expect(page.getByRole('dialog')).not.toBeEmpty();
      await check();
    }
    for (const name of ['Keyboard shortcuts', 'Make an animated GIF']) {
      await chooseFromMenu(page, name);
      await expect(page.getByRole('dialog', { name })).toBeVisible();
      await check();
    }
    await button(page, 'Select').click();
    await dragCells(page, [5, 5], [9, 9]);
    await check();
    await button(page, 'Inspect a cell').click();
    await clickCell(page, 5, 5);
    await check();
    if (phone) await button(page, /^Stats/).click();
    await expect(verdict(page)).toContainText('generation');
    await check();
  });
});
