import {
  button,
  chooseFromMenu,
  clickCell,
  dragCells,
  goToGeneration,
  GOSPER_GUN,
  openLife,
  rle,
  verdict,
} from './support/life.ts';
import { expect, expectAccessible, inEveryLook, PHONE, test } from './support/test.ts';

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

test('a window that shrinks closes the panels that no longer fit', async ({ page }) => {
  await openLife(page);
  await button(page, 'Library').click();
  await page.setViewportSize({ width: 740, height: 600 });
  await expect(page.getByRole('region', { name: 'Library' })).toBeHidden();
  await expect(verdict(page)).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(button(page, 'Start')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the ending of a gun on a torus is seen without opening the stats', async ({ page }) => {
    await openLife(page, rle(GOSPER_GUN, 'B3/S23:T40,40'));
    await expect(button(page, /^Stats: Will settle at generation/)).toBeVisible();
  });

  test('no tooltip stays up after typing', async ({ page }) => {
    await page.clock.install();
    await openLife(page);
    await goToGeneration(page, '3');
    await expect(button(page, 'Generation 3')).toBeFocused();
    await page.clock.runFor(1000);
    await expect(page.getByRole('tooltip')).toHaveCount(0);
  });
});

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
      await expect(page.getByRole(name === 'Menu' ? 'menu' : 'dialog')).not.toBeEmpty();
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
